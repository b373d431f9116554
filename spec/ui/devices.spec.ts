// Input and UI with odd devices, and with the canvas in odd places.
import { expect } from 'chai';
import { openCanvas } from './page.js';

/** Runs in the page. Three buttons at x = 100 and y = 40, 100 and 160; `step(n)` runs frames. */
function start() {
  const context = canvas.getContext('2d');
  const ui = new Boing.UI(context);
  const clicks = [];
  let volume = 0.5;
  globalThis.pads = [];
  navigator.getGamepads = () => pads;
  Object.assign(globalThis, { ui, input: ui.input });
  globalThis.step = (count = 1) => {
    let focus = null;
    for (let i = 0; i < count; i++) {
      ui.update(0.11);
      for (const [row, label] of ['A', 'B', 'C'].entries()) {
        const state = ui.widget(label, Boing.boxAt(100, 40 + 60 * row, 120, 40));
        if (state.clicked) clicks.push(label);
        if (state.focused) focus = label;
      }
      volume = ui.slider('Volume', 200, 240, volume);
    }
    const { x, dx, dy, down, pressed, released } = input;
    return {
      clicks: clicks.join(''),
      focus,
      volume,
      captured: ui.captured,
      x,
      dx,
      dy,
      down,
      pressed,
      released,
    };
  };
  globalThis.send = (type, init) =>
    canvas.dispatchEvent(new PointerEvent(type, { bubbles: true, clientX: 100, clientY: 40, ...init }));
  globalThis.until = async (isDone) => {
    for (let i = 0; i < 1000 && !isDone(); i++) await new Promise((resolve) => setTimeout(resolve, 10));
    return isDone();
  };
  globalThis.warnings = [];
  console.warn = (text) => warnings.push(text);
  step();
}

describe('Input and UI', () => {
  let page;
  const read = (code) => page.evaluate(code);
  const step = (count = 1) => read(`step(${count})`);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => step());
    return step();
  };
  /** Runs `code` in a real click, away from the widgets, and waits for its effect. */
  const inGesture = async (code, effect) => {
    await read(`canvas.addEventListener('click', () => ${code}, { once: true })`);
    await page.mouse.click(300, 100);
    expect(await read(`until(() => ${effect})`), effect).to.equal(true);
  };

  beforeEach(async () => {
    page = await openCanvas('<div><canvas width="400" height="300" style="display: block"></canvas></div>');
    await page.mouse.move(600, 500);
    await page.evaluate(start);
  });
  afterEach(async () => {
    await page.close();
    expect(page.errors).to.eql([]);
  });

  it("take a trackpad's tap, which reports no buttons", async () => {
    await read(
      "send('pointerdown', { button: 0, buttons: 0 }); send('pointermove', { button: -1, buttons: 0 })",
    );
    expect(await step()).to.include({ pressed: true, down: true });
    await read("send('pointerup', { button: 0, buttons: 0 })");
    expect(await step()).to.include({ released: true, clicks: 'A' });
  });

  it('ignore the bare events of autofill and scripts', async () => {
    await page.mouse.move(300, 100);
    await read(`for (const type of ['keydown', 'keyup', 'pointerdown', 'pointermove', 'pointerup'])
      canvas.dispatchEvent(new Event(type, { bubbles: true }))`);
    expect(await step()).to.include({ x: 300, pressed: false });
  });

  for (const [name, html] of [
    ['a text box', '<input>'],
    ['a text area', '<textarea></textarea>'],
    ['editable content', '<p contenteditable>text</p>'],
  ]) {
    it(`do not see typing in ${name}, but see releases and Escape`, async () => {
      const keys = () => read("step(), ['KeyA', 'KeyW', 'Escape'].filter((code) => input.key(code))");
      await page.keyboard.down('a');
      expect(await keys()).to.eql(['KeyA']);
      await read(`document.body.insertAdjacentHTML('beforeend', '${html}'); document.body.lastChild.focus()`);
      await page.keyboard.up('a');
      await page.keyboard.press('w');
      await page.keyboard.press('Escape');
      expect(await keys()).to.eql(['Escape']);
    });
  }

  it('see keys while a widget or a tick box has the focus', async () => {
    await read(`document.body.insertAdjacentHTML('beforeend', '<input type="checkbox">')`);
    for (const selector of ['button', '[type=range]', '[type=checkbox]']) {
      await read(`document.querySelector('${selector}').focus()`);
      await page.keyboard.press('w');
      expect(await read("step(), input.keyPressed('KeyW')"), selector).to.equal(true);
    }
  });

  it('warn once of a name that is not a code, with the right one', async () => {
    const slips = {
      Left: 'ArrowLeft',
      UP: 'ArrowUp',
      LeftArrow: 'ArrowLeft',
      KEY_DOWN: 'ArrowDown',
      ArowRight: 'ArrowRight',
      Esc: 'Escape',
      Return: 'Enter',
      Spacebar: 'Space',
      SPACE: 'Space',
      Shift: 'ShiftLeft',
      Ctrl: 'ControlLeft',
      Keyw: 'KeyW',
      KEY_W: 'KeyW',
      Key1: 'Digit1',
      Num1: 'Numpad1',
    };
    const codes = ['KeyW', 'Digit0', 'F12', 'Numpad5', 'NumpadEnter', 'IntlYen', 'MediaStop', 'PrintScreen'];
    const warnings = await page.evaluate(
      (names) => {
        for (const name of [...names, ...names]) input.key(name) || input.keyPressed(name);
        return globalThis.warnings;
      },
      [...Object.keys(slips), ...codes],
    );
    expect(warnings).to.eql(
      Object.entries(slips).map(
        ([slip, code]) => `Input: "${slip}" is not a KeyboardEvent.code; did you mean "${code}"?`,
      ),
    );
  });

  it("ignore an unknown device's axis while it rests at an end, and hear a second pad", async () => {
    await read(
      "pads = [{ mapping: '', buttons: [], axes: [0, -1] }, { mapping: 'standard', buttons: [], axes: [0, 0] }]",
    );
    expect(await step(9)).to.include({ focus: null });
    expect(await read('pads[1].axes[1] = 1, step(), pads[1].axes[1] = 0, step()')).to.include({ focus: 'A' });
    expect(await read('pads[0].axes[1] = 1, step()')).to.include({ focus: 'B' });
    expect(await read('pads[0].axes[1] = -1, step()')).to.include({ focus: 'A' });
    expect(await step(6)).to.include({ focus: 'A' });
  });

  it('take a tap while another finger rests, and leave the game its own finger', async () => {
    await read(`const finger = (type, pointerId, clientX, clientY) => send(type, {
      pointerType: 'touch', pointerId, clientX, clientY,
      button: type === 'pointermove' ? -1 : 0, buttons: +(type !== 'pointerup') });
      finger('pointerdown', 5, 300, 100);
      finger('pointerdown', 6, 100, 100);
      for (let i = 0; i <= 100; i++) finger('pointermove', 5, 200 + i, 100), finger('pointermove', 6, i, 100);
      finger('pointerup', 6, 100, 100)`);
    expect(await step()).to.include({ clicks: 'B', x: 300, down: true, released: false, captured: false });
  });

  it('follow two real fingers on two widgets', async () => {
    await page.touch('Start', [100, 40]);
    await page.touch('Start', [100, 40], [100, 160, 1]);
    await page.touch('End');
    expect([...(await step(3)).clicks].sort()).to.eql(['A', 'C']);
  });

  const HIDE = `let holder = document.body.firstChild;
    for (let i = 0; i < 2; i++) holder = holder.attachShadow({ mode: 'closed' }).appendChild(document.createElement('div'));
    holder.append(canvas); step()`;

  it('take a click and keys in a closed shadow root, and no click beside the canvas', async () => {
    await read(HIDE);
    await page.mouse.click(600, 100);
    expect(await step()).to.include({ pressed: false });
    await page.mouse.click(100, 100);
    expect(await step()).to.include({ pressed: true, clicks: 'B', captured: true });
    expect(await read("ui.focus('C'), step()")).to.include({ focus: 'C' });
    expect(await press('Enter')).to.include({ clicks: 'BC' });
  });

  it('take a touch in a closed shadow root', async () => {
    await read(HIDE);
    await page.touchscreen.tap(100, 100);
    expect(await step()).to.include({ pressed: true, clicks: 'B' });
  });

  it("work by keyboard in a web component's named slot", async () => {
    await read(`canvas.parentNode.attachShadow({ mode: 'open' }).innerHTML = '<slot name="game"></slot>';
      canvas.slot = 'game'; step()`);
    expect(await press('Tab', 'Enter')).to.include({ focus: 'A', clicks: 'A' });
  });

  // Drivers move a mouse to a place, which a locked pointer does not have, so the moves are made up.
  it('give the movement of a locked pointer, in logical pixels', async () => {
    await read("canvas.style.width = '800px'");
    await inGesture('canvas.requestPointerLock()', 'document.pointerLockElement === canvas');
    const moved = await read(`step(2);
      for (const movementX of [12, 8]) send('pointermove', { button: -1, movementX, movementY: -3 });
      step()`);
    await read('document.exitPointerLock()');
    expect(moved.dx).to.be.closeTo(10, 1e-9);
    expect(moved.dy).to.be.closeTo(-3, 1e-9);
  });

  it('work by keyboard and gamepad on a fullscreen canvas, and keep the focus going in and out', async () => {
    await read("canvas.addEventListener('mousedown', (event) => event.preventDefault())");
    expect(await press('Tab')).to.include({ focus: 'A' });
    await inGesture('canvas.requestFullscreen()', 'document.fullscreenElement === canvas');
    expect(await step(2)).to.include({ focus: 'A' });
    expect(await press('Tab', 'Enter', 'ArrowDown', 'Space')).to.include({ focus: 'C', clicks: 'BC' });
    expect(await press('Tab', 'ArrowLeft')).to.include({ volume: 0.45 });
    expect(await press('End')).to.include({ volume: 1 });
    await read("pads = [{ mapping: 'standard', buttons: [], axes: [0, -1] }]; step()");
    await read('pads[0].axes[1] = 0; pads[0].buttons[0] = { pressed: true }');
    expect(await step()).to.include({ focus: 'C', clicks: 'BCC' });
    await read('document.exitFullscreen()');
    expect(await step(2)).to.include({ focus: 'C' });
    expect(await read('canvas.childElementCount')).to.equal(0);
  });
});
