// A page that draws a menu from data, for the specs of covers, held input, the focus and nested lists.
import { openCanvas } from './page.js';

/** A part of a menu, centred on x, y. A `panel`, a `list`, a `clip` and a `scale` have parts `inside`. */
export const part = (kind, id, x, y, w = 100, h = 40, inside = []) => ({ kind, id, x, y, w, h, inside });

/** Runs in the page. `open(parts)` starts a menu, `used` lists each click or change, and `offsets` has each list's scroll. */
function start(backend) {
  const context = backend === 'a borrowed context' && canvas.getContext('2d');
  const g = context ? undefined : Boing.createGraphics(canvas, { backend });
  const scrolled = () => 0 - Math.round(g ? g.toWorld(0, 0).y : context.getTransform().f);
  const FIRST = { toggle: false, slider: 0.5, options: 1 };

  function draw({ kind, id, x, y, w, h, inside, disabled, modal }) {
    const options = { width: w, height: h, disabled };
    const drawInside = () => inside.forEach(draw);
    const value = values[id] ?? FIRST[kind];
    const keep = (next) => {
      if (next !== value) used.push(id);
      values[id] = next;
    };
    if (kind === 'panel') ui.panel(id, x, y, w, h, drawInside, { modal });
    else if (kind === 'clip') Boing.clipped(g, Boing.boxAt(x, y, w, h), drawInside);
    else if (kind === 'scale') {
      g.push(x, y, 0, w, h);
      drawInside();
      g.pop();
    } else if (kind === 'list') {
      const outer = scrolled();
      ui.scroll(id, x, y, w, h, () => {
        offsets[id] = Math.abs(scrolled() - outer);
        drawInside();
      });
    } else if (kind === 'toggle') keep(ui.toggle(id, x, y, value, options));
    else if (kind === 'slider') keep(ui.slider(id, x, y, value, options));
    else if (kind === 'options') keep(ui.options(id, x, y, ['S', 'M', 'L'], value, options));
    else if (ui.button(id, x, y, options)) used.push(id);
  }

  navigator.getGamepads = () => [pad];
  globalThis.step = (count = 1, dt = 0.11) => {
    for (let i = 0; i < count; i++) {
      ui.update(dt);
      g?.begin();
      parts.forEach(draw);
      g?.end();
    }
    return { used, values, offsets, focus: document.activeElement.ariaLabel };
  };
  globalThis.open = (parts) => {
    globalThis.ui?.dispose();
    const ui = new Boing.UI(g ?? context);
    const pad = { mapping: 'standard', buttons: [], axes: [0, 0] };
    Object.assign(globalThis, { ui, pad, parts, used: [], values: {}, offsets: {} });
    return step(2);
  };
  globalThis.twin = (id) => document.querySelector(`[aria-label="${id}"]`);
  const PAD_BUTTONS = { A: 0, Up: 12, Down: 13, Left: 14, Right: 15 };
  /** Holds a gamepad's button for some frames, and lets it go. */
  globalThis.hold = (name, frames = 1) => {
    pad.buttons[PAD_BUTTONS[name]] = { pressed: true };
    step(frames);
    pad.buttons[PAD_BUTTONS[name]] = { pressed: false };
    return step();
  };
  /** `type` is down, move or up. Every engine's driver can send these, where not all can send a second finger. */
  globalThis.finger = (type, pointerId, clientX, clientY) => {
    const [button, buttons] = [type === 'move' ? -1 : 0, +(type !== 'up')];
    const init = { pointerType: 'touch', pointerId, clientX, clientY, button, buttons, bubbles: true };
    canvas.dispatchEvent(new PointerEvent(`pointer${type}`, init));
    return step(1, 0);
  };
  globalThis.wheel = (clientX, clientY, deltaY) => {
    canvas.dispatchEvent(new WheelEvent('wheel', { clientX, clientY, deltaY, cancelable: true }));
    return step(3, 2);
  };
}

/** A canvas of 400 × 400, at the page's corner, between two fields that Tab can start and end at. */
export async function openMenuPage(backend = 'canvas2d') {
  const page = await openCanvas(
    `<input id="first" style="position: fixed; left: 500px"><canvas width="400" height="400"></canvas>
    <input id="last" style="position: fixed; left: 500px; top: 50px">`,
  );
  await page.evaluate(start, backend);
  return Object.assign(page, {
    open: (parts) => page.evaluate(`open(${JSON.stringify(parts)})`),
    /** Runs `code` and changes the menu, in the same frame. */
    show: (parts, code = '') => page.evaluate(`parts = ${JSON.stringify(parts)}; ${code}; step(2)`),
    focusOn: (id) => page.evaluate(`ui.focus('${id}'); step(2)`),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key).then(() => page.evaluate('step(), 0'));
      return page.evaluate('step()');
    },
  });
}
