// Runs in a page: games in frames of their own, with and without `attach`.
import { expect } from 'chai';
import { virtualTime, watch } from './rig.ts';

export const [WIDTH, HEIGHT] = [240, 160];
export const CANVAS = `<canvas id="game" width="${WIDTH}" height="${HEIGHT}" style="position: absolute"></canvas>`;

let library;

export async function read(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

export function closeGames() {
  document.body.replaceChildren();
}

/** Opens a page with the library, runs `scripts` in it, and returns its window. */
export async function openGame(scripts = [], { body = CANVAS, realTime = false } = {}) {
  library ??= await read('/boing.attach.min.js');
  const frame = document.createElement('iframe');
  frame.style.cssText = `display:block;width:${WIDTH + 80}px;height:${HEIGHT + 80}px;border:0`;
  frame.srcdoc = `<!doctype html><body style="margin: 0; background: #111">${body}`;
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  const game = frame.contentWindow;
  game.run = (text) => {
    game.document.head.appendChild(game.document.createElement('script')).text = text;
  };
  game.evaluate = (expression) => new game.Function(`return ${expression}`)();
  for (const text of [`(${watch})()`, realTime ? '' : `(${virtualTime})()`, library, ...scripts])
    game.run(text);
  return game;
}

/** The first two of a game's three lines, and what its dry twin has instead. */
export const attached = (options = '') => `var juice = Boing.attach(${options});`;
const DRY = 'var juice = {play() {}, hitStop() {}};';

/**
 * The script of a game that is written as a function, which may use nothing of its module. It gets `canvas`, `ctx`,
 * `juice` and `loop(frame)`, and what it returns is the window's `state`.
 */
export const scriptOf = (game) => `var state = (${game})({
  juice: globalThis.juice,
  get canvas() { return document.getElementById('game'); },
  get ctx() { return this.canvas.getContext('2d'); },
  loop(frame) { requestAnimationFrame(function again(now) { frame(now); requestAnimationFrame(again); }); },
});`;

/** A game's canvases where they lie, Juice's own too, as 0xRRGGBB for each CSS pixel. */
export function pixelsOf(game) {
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext('2d', { willReadFrequently: true });
  context.fillStyle = game.document.body.style.backgroundColor;
  context.fillRect(0, 0, WIDTH, HEIGHT);
  for (const canvas of game.document.querySelectorAll('canvas')) {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    context.drawImage(canvas, x, y, width, height);
  }
  return colorsOf(context);
}

export function colorsOf(context) {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const colors = new Int32Array(data.length / 4);
  for (let i = 0; i < colors.length; i++)
    colors[i] = (data[4 * i] << 16) | (data[4 * i + 1] << 8) | data[4 * i + 2];
  return colors;
}

/** The most by which a channel of two colours differs. */
export const distance = (a, b) =>
  a === b ? 0 : Math.max(...[0, 8, 16].map((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255))));

/** The indexes of the pixels that pass a test. */
export function where(pixels, test) {
  const found = [];
  for (let i = 0; i < pixels.length; i++) if (test(pixels[i], i)) found.push(i);
  return found;
}

const changed = (one, other, tolerance = 0) =>
  where(one, (color, i) => distance(color, other[i]) > tolerance);

/** The left, top, right and bottom of some pixels. */
export function boundsOf(indexes) {
  const [xs, ys] = [indexes.map((i) => i % WIDTH), indexes.map((i) => Math.floor(i / WIDTH))];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs) + 1, Math.max(...ys) + 1];
}

export function expectBounds(indexes, bounds, slack = 1) {
  const found = boundsOf(indexes);
  const isNear = found.every((side, i) => Math.abs(side - bounds[i]) <= slack);
  expect(isNear, `pixels within ${found}, for ${bounds}`).to.equal(true);
}

export function expectQuiet(...games) {
  expect(games.flatMap((game) => [...game.errors, ...game.warnings].map(String))).to.eql([]);
}

export async function untilRest(game, tick = () => game.tick()) {
  for (let i = 0; game.juice.active; i++) {
    expect(i, 'frames of effects').to.be.below(400);
    await tick();
  }
}

export const click = (game) =>
  game.task(() =>
    game.document
      .getElementById('game')
      .dispatchEvent(new game.MouseEvent('click', { clientX: 120, clientY: 80 })),
  );

/** A colour that no game has, and recipes that show only what is being looked at. */
const MARK = 0xff00ff;
export const isMark = (color) => distance(color, MARK) < 12;
export const STOP = { do: 'hitStop', duration: 0.2 };
export const FLASH = { do: 'flash', color: '#ff00ff', duration: 1 };
export const KNOCK = { do: 'nudge', distance: 0.6 };
export const GHOST = { do: 'ghost', color: '#ff00ff', life: 0.2, swell: 0 };

/** A game and its dry twin, which waits out the other's hit-stops. */
export class Twins {
  /** The frames for which the juiced one has been held. */
  held = 0;

  /** `state` is an expression, and `steps` replace those of the recipe `crit`. */
  static async open(script, { options = '', state = 'state', steps = undefined, ...page } = {}) {
    const [dry, juiced] = await Promise.all(
      [DRY, attached(options)].map((first) => openGame([first, script], page)),
    );
    if (steps) juiced.juice.define('crit', { steps });
    return Object.assign(new Twins(), { dry, juiced, state });
  }

  /** One real frame. The dry twin is brought to the time that the other's clocks show. Returns whether that was held. */
  async tick() {
    const { dry, juiced } = this;
    const before = this.#stateOf(juiced);
    await juiced.tick();
    // A hold begins and ends as a frame begins, so the timers before that frame go by the last one.
    const isHeld = juiced.juice.frozen;
    if (isHeld) this.held++;
    if (!isHeld) await dry.tickTo(juiced.performance.now());
    else if (this.wasHeld) expect(this.#stateOf(juiced), 'in a hold').to.equal(before);
    else await dry.wait(16);
    this.wasHeld = isHeld;
    expect(this.#stateOf(juiced), `at ${dry.realNow()} ms`).to.equal(this.#stateOf(dry));
    return isHeld;
  }

  async ticks(count) {
    for (let i = 0; i < count; i++) await this.tick();
  }

  async untilHeld() {
    for (let i = 0; !(await this.tick()); i++) expect(i, 'frames with no hold').to.be.below(60);
  }

  async both(act) {
    for (const game of [this.dry, this.juiced]) await act(game);
  }

  /** Plays until the effects are over, when the two must look the same and have made no complaint. */
  async settle() {
    await untilRest(this.juiced, () => this.tick());
    expect(this.changed().length, 'pixels that differ at rest').to.equal(0);
    const [dry, juiced] = [this.dry, this.juiced].map((game) => game.document.body.outerHTML);
    expect(juiced).to.equal(dry);
    expectQuiet(this.dry, this.juiced);
  }

  changed(tolerance = 0) {
    return changed(pixelsOf(this.juiced), pixelsOf(this.dry), tolerance);
  }

  marked() {
    return where(pixelsOf(this.juiced), isMark);
  }

  #stateOf(game) {
    return game.evaluate(`JSON.stringify([${this.state}, rolls])`);
  }
}
