// Runs in a page: a game and its patched twin, each in a frame with a hand-stepped clock.

/** Runs in a game's window before its scripts. */
function rig() {
  let now = 0;
  let serial = 0;
  let seed = 1;
  const requests = new Map();
  globalThis.errors = [];
  globalThis.rolls = 0;
  addEventListener('error', (event) => errors.push(event.message));
  console.warn = (message) => errors.push(message);
  performance.now = () => now;
  Math.random = () => {
    globalThis.rolls++;
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  globalThis.requestAnimationFrame = (callback) => {
    requests.set(++serial, callback);
    return serial;
  };
  globalThis.cancelAnimationFrame = (id) => requests.delete(id);
  globalThis.tick = (ms) => {
    now += ms;
    for (const [id, callback] of [...requests]) if (requests.delete(id)) callback(now);
  };
}

function load(html, script) {
  const frame = document.createElement('iframe');
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  frame.style.cssText = 'display:block;width:240px;height:160px;border:0';
  frame.srcdoc = html.replace('game.js', url).replace('<script', `<script>(${rig})()</script><script`);
  document.body.append(frame);
  return new Promise((resolve) => frame.addEventListener('load', () => resolve(frame.contentWindow)));
}

/** All of a game's canvases where they lie, at the resolution of its main one. */
function pixelsOf(game) {
  const { width, height } = game.document.getElementById('game');
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context.scale(width / 240, height / 160);
  context.fillStyle = game.document.body.style.backgroundColor;
  context.fillRect(0, 0, 240, 160);
  for (const canvas of game.document.querySelectorAll('canvas')) {
    const box = canvas.getBoundingClientRect();
    context.drawImage(canvas, box.x, box.y, box.width, box.height);
  }
  return context.getImageData(0, 0, width, height).data;
}

/** The share of pixels in which a channel differs by more than `tolerance`. */
function difference(one, other, tolerance) {
  let count = 0;
  for (let i = 0; i < one.length; i++) {
    if (Math.abs(one[i] - other[i]) <= tolerance) continue;
    count++;
    i |= 3;
  }
  return count / (one.length / 4);
}

/** `state` is an expression for a game's state. `waits` is whether the patched game sits out hit-stops. */
export async function openTwins({ sources, state, clicks, frameMs, waits }) {
  document.body.replaceChildren();
  const games = await Promise.all(sources.map(({ html, script }) => load(html, script)));
  const [dry, juiced] = games;
  const stateOf = (game) => new game.Function(`return JSON.stringify([${state}, rolls])`)();
  const juice = new juiced.Function('return juice')();
  const steps = [];

  function step() {
    if (clicks.includes(steps.length)) {
      const click = { clientX: 120, clientY: 80 };
      for (const game of games)
        game.document.getElementById('game').dispatchEvent(new MouseEvent('click', click));
    }
    const before = stateOf(juiced);
    const held = [];
    for (const game of games) game.tick(frameMs);
    // A frame of a hit-stop is not a step: the dry game waits for its twin.
    while (waits && juice.frozen && held.length < 100) {
      held.push(stateOf(juiced) === before);
      juiced.tick(frameMs);
    }
    const { active } = juice;
    const differs = difference(pixelsOf(dry), pixelsOf(juiced), active ? 40 : 0);
    steps.push({ dry: stateOf(dry), juiced: stateOf(juiced), held, active, differs });
  }

  return function playTo(count) {
    while (steps.length < count) step();
    return { steps, errors: games.flatMap((game) => game.errors) };
  };
}
