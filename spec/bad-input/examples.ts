// A valid call of every public function, constructor and method, with every argument and every option given.
// A list of examples covers options that exclude each other. Setters and fields need none.
import * as boing from 'boing2d';

const call = () => {};
const point = () => ({ x: 3, y: 4 });
const box = () => ({ left: 1, top: 1, right: 9, bottom: 9 });
const thing = () => ({ x: 1 });
const along = () => ({ x: 5 });
const comfort = () => new boing.Comfort();
const seeded = () => ({ seed: 1, comfort: comfort() });
const FONT = '9px serif';
const SPRINGS = [
  { k: 100, d: 5 },
  { duration: 0.5, bounce: 0.3 },
];
const POSE = [8, 8, 0.5, 1, 1];
const frame = () => [1 / 60];
const none = () => [];
const drawn = (k) => [k.graphics()];
const bare = (...names) => Object.fromEntries(names.map((name) => [name, none]));
const effect = (...names) => ({ update: frame, draw: drawn, ...bare(...names) });
const flash = () => ({ color: 0xff0000, duration: 0.2 });
const popup = () => ({ ...flash(), font: FONT, scale: 1 });
const jolt = () => ({ duration: 0.3, oscillations: 2 });
const surface = () => ({ width: 16, height: 16, pixelArt: false });
const widget = () => ({ id: 'id', width: 12, height: 6, disabled: false });
const timer = () => ({ name: 'name', replace: true, onComplete: call });
const repeat = () => ({ ...timer(), times: 2, immediate: true });
const ranges = () => ({ k: [50, 60], d: [20, 30] });
const makeSpring = (x, k, d) => new boing.Spring(x, k, d);
// biome-ignore format: a table
const sprite = (k) => ({
  image: k.image(), x: 8, y: 8, r: 0.5, sx: 1, sy: 1, tint: 0xff0000, alpha: 1, flash: 0.5,
  anchorX: 0.5, anchorY: 0.5, flipX: true, flipY: false, hidden: false, order: 1,
});
// biome-ignore format: a table
const node = (k) => ({
  x: 1, y: 1, r: 0.1, sx: 1, sy: 1, hidden: false, order: 1, name: 'root', sprite: sprite(k), draw: call,
  children: [{ name: 'leaf' }],
});
// biome-ignore format: a table
const flight = () => ({
  count: 3, speed: [1, 2], angle: 1, spread: 1, life: [0.2, 0.3], gravity: 9, drag: 1, spin: 1, flutter: true,
  radius: 1, shape: 'streak', size: 2, endSize: 1, color: [0xff0000], endColor: 0, alpha: 1,
  endAlpha: 0, scale: 1,
});
const particle = (k) => ({ ...flight(), image: k.image(), blend: 'add' });
// biome-ignore format: a table
const timing = (pool) => ({
  ...timer(), delay: 0.01, waitUntilAfterDelay: true, after: pool.to(point(), { x: 0 }, 0.01), repeat: 1,
  onStart: call, onUpdate: call,
});
const tween = (pool) => ({ ...timing(pool), ease: boing.backOut, yoyo: true });
const sprung = (more) =>
  SPRINGS.map((spring) => (_, pool) => [
    thing(),
    along(),
    { ...timing(pool), ...spring, epsilon: 0.01, ...more() },
  ]);
// With no options a tween takes the fast lane, which is other code.
const layer = (amount) => [(_, pool) => [thing(), { x: 5 }, 1, tween(pool)], () => [thing(), amount(), 1]];
const filter = (fields) => () => [{ amount: 0.5, ...fields }];
const damped = () => [0, 1, 0.1, 1 / 60];
const laws = [
  () => [
    makeSpring,
    { ...ranges(), dt: [0.05, 0.1], pull: 1, laws: ['staysAtRest'], seed: 1, runs: 1, tolerance: 0.1 },
  ],
  () => [makeSpring, { dampingRatio: [1, 2], laws: ['staysAtRest'], runs: 1, read: ({ x }) => x }],
];
const smoothing = () => [
  () => (_, target) => target,
  { dt: [0.05, 0.1], within: 1, distance: 1, laws: ['staysAtRest'], seed: 1, runs: 1, tolerance: 0.1 },
];
// biome-ignore format: a table
const story = () => [{
  make: thing, step: (game, dt) => (game.x += dt), read: (game) => game, seconds: 0.2, events: [{ at: 0.1, run: call }],
  rates: [10], tolerance: 0.1, seed: 1, timeLimit: 5,
}];
const sheet = (k) =>
  JSON.stringify({ frames: { a: { frame: { x: 0, y: 0, w: 4, h: 4 } } }, meta: { image: k.url() } });
/** A WAV file of one silent sample. */
const WAV = 'data:audio/wav;base64,UklGRiYAAABXQVZFZm10IBAAAAABAAEAQB8AAIA+AAACABAAZGF0YQIAAAAAAA==';

export const CURVES = ['linear', 'smoothstep', 'stepped'].concat(
  'quad cubic quart quint sine circ expo elastic back extremeBack bounce'
    .split(' ')
    .flatMap((family) => ['In', 'Out', 'InOut'].map((way) => family + way)),
);

const graphics = {
  ...bare('pop', 'end', 'dispose'),
  begin: () => [0],
  setSize: () => [16, 16],
  resize: () => [16, 16, 1],
  push: () => [...POSE],
  translate: () => [1, 1],
  rotate: () => [1],
  skew: () => [0.2, 0.1],
  scale: () => [2, 2],
  toWorld: () => [1, 2, point()],
  toLocal: () => [1, 2, point()],
  draw: (k) => [k.image(), ...POSE, 4, 4],
  sprite: (k) => [sprite(k)],
  drawBatch: (k) => [new boing.SpriteBatch().add(sprite(k))],
  print: () => ['M', ...POSE, 4, 4],
  printCentered: () => ['M', ...POSE],
  measure: () => ['M'],
  rect: () => [4, 4, 8, 8, 2],
  strokeRect: () => [4, 4, 8, 8, 2, 2],
  circle: () => [8, 8, 4],
  strokeCircle: () => [8, 8, 4, 2],
  ellipse: () => [8, 8, 4, 2],
  arc: () => [8, 8, 4, 1, 2],
  strokeArc: () => [8, 8, 4, 1, 2, 2],
  line: () => [4, 4, 12, 12, 2],
  polyline: () => [[4, 4, 12, 4, 12, 12], 2],
  polygon: () => [[4, 4, 12, 4, 12, 12]],
  raw: () => [call],
  refresh: (k) => [k.image()],
  release: (k) => [k.image()],
};

// The fields of steps get their bad values in spec/recipes/book.spec.ts.
const steps = () => ({ steps: [{ do: 'ring' }] });
const recipe = () => ({ cooldown: 0.1, stagger: 0.1, ...steps() });
// biome-ignore format: a table
const played = () => ({
  strength: 1, angle: 1, color: 0, text: '1', to: point(), box: box(), key: 'key', draw: call, seed: 1,
  combo: 2, stagger: 0.1, floor: 9,
});
const juiced = () => ({ ...seeded(), look: 'pixel', locate: call });
const recipes = {
  define: () => ['name', recipe()],
  load: () => [{ boing2d: 1, recipes: { name: steps() } }],
  use: () => [boing.stockSteps],
  on: () => ['name', call],
  play: [
    () => ['pickup', 'key', played()],
    () => ['pickup', point()],
    () => ['pickup', [point(), point()]],
    () => [recipe(), 'key', { box: { ...point(), w: 4, h: 4, width: 4, height: 4, radius: 2 } }],
    (k) => ['pickup', 'key', { box: sprite(k), to: point() }],
  ],
};

// biome-ignore format: a table
const juice = {
  ...bare('begin', 'end', 'pop', 'dispose'), ...recipes, new: (k) => [k.context(), juiced()], update: frame,
  'static headless': () => [{ ...juiced(), width: 16, height: 16 }],
  drive: [() => [new boing.TimerPool()], () => [{ update: call }]],
  push: () => ['key', 8, 8], animating: () => ['key'], reset: () => ['key'],
  boing: () => ['key', 1], squash: () => ['key', 1], nudge: () => ['key', 1, 1], spin: () => ['key', 1],
  flash: () => ['key', flash()], shake: () => [0.5], screenFlash: () => [flash()],
  burst: () => [8, 8, flight()], popup: () => ['1', 8, 8, popup()], hitStop: () => [0.1], slowMo: () => [0.5, 1],
  pose: () => ['key', { x: 0, y: 0, r: 0, sx: 1, sy: 1, flash: 0, flashColor: 0 }],
};
// biome-ignore format: a table
const step = () => [{
  name: 'glint', run: call, state: call, follows: true, isUnseen: false, reworks: false, sweep: 1, isLarge: false,
  inGroup: 'few', beforeTurn: call,
  fields: { life: { usual: 0.3, min: 0.1, max: 9, unit: 'seconds', each: true }, sort: { type: 'name', choices: ['a'] } },
}];

/** By owner and member: a function of the kit and the object called that returns fresh arguments. */
// biome-ignore format: a table
export const EXAMPLES = {
  functions: {
    ...Object.fromEntries(CURVES.map((name) => [name, () => [0.5]])),
    shakeEase: () => [3], steps: () => [3], back: () => [2], elastic: () => [2, 0.3], springEase: () => [0.5],
    toOut: () => [boing.quadIn], toInOut: () => [boing.quadIn], cubicBezier: () => [0.2, 0.1, 0.3, 1],
    describeSpring: () => [100, 10], damp: damped, dampAngle: damped,
    boxAt: () => [1, 2, 3, 4], pointInBox: () => [1, 2, box()], boxesOverlap: () => [box(), box()],
    bounceOffBox: () => [{ x: 0, y: 4, vx: 120, vy: 1 }, box(), 1 / 60],
    parseColor: () => ['red'], cssColor: () => [0], mixColors: () => [0, 'red', 0.5],
    push: (k) => [k.context(), ...POSE], pop: (k) => [k.context()],
    stretch: () => [1, 2, 0.5, { r: 0, sx: 1, sy: 1 }], faceVelocity: () => [{ r: 1 }, 1, 2, 0.1, 1 / 60],
    loop: () => [{ update: call, draw: call, step: 0.01 }],
    createGraphics: (k) => [k.canvas(), { ...surface(), backend: 'canvas2d', pixelGrid: true, fit: 'integer' }],
    nineSlice: (k) => [k.graphics(), boing.placeholder(9, 9), 1, 1, 12, 12, { left: 2, right: 2, top: 2, bottom: 2 }],
    pixelText: (k) => [k.graphics(), 'Go', 1, 1, { size: 1, anchorX: 0, anchorY: 0 }],
    drawMany: (k) => [k.graphics(), k.image(), { x: [4], y: [4], r: [0], sx: [1], sy: [1], tint: [0xffffff], alpha: [1] }, 1],
    frameOf: (k) => [k.image(), 1, 1, 4, 4], placeholder: () => [4, 4, 0], spriteBox: (k) => [sprite(k)],
    drawNode: (k) => [k.graphics(), node(k)], addNodeToBatch: (k) => [new boing.SpriteBatch(), node(k)],
    findNode: (k) => [node(k), 'leaf'],
    nodeToWorld: (k, _, root = node(k)) => [root, root, 1, 2], nodeBox: (k, _, root = node(k)) => [root, root],
    clipped: (k) => [k.graphics(), box(), call], masked: (k) => [k.graphics(), call, call],
    filtered: (k) => [k.graphics(), [boing.pixelate()], call, { box: box() }],
    shader: () => ['vec4 effect(vec2 uv) { return vec4(time); }', { time: 1 }],
    shadow: filter({ x: 1, y: 1, blur: 1, color: 0 }), outline: filter({ width: 1, color: 0 }),
    glow: filter({ radius: 1, strength: 1, color: 0 }), bloom: filter({ radius: 1, threshold: 0.5, strength: 1 }),
    shockwave: filter({ x: 1, y: 1, radius: 1, width: 1 }), rgbSplit: filter({ x: 1, y: 1 }),
    vignette: filter({ size: 0.5, color: 0 }), scanlines: filter({ spacing: 2, color: 0 }), pixelate: filter({ size: 2 }),
    dissolve: filter({ size: 1, seed: 1 }), wipe: filter({ angle: 1, bars: 2, color: 0 }),
    parseAtlas: (k) => [sheet(k)],
    gridAtlas: (k) => [k.image(), 2, 2, { margin: 1, spacing: 1, count: 2, animations: { walk: [0, 1] } }],
    loadAtlas: (k) => [`data:,${encodeURIComponent(sheet(k))}`, { images: [k.image()], text: sheet(k), related: true }],
    loadImages: (k) => [{ hero: k.url() }, { onProgress: call }],
    springy: SPRINGS.map((spring) => (k) => [k.button(), { ...spring, hover: 0.1, press: 0.2, comfort: comfort() }]),
    springyAll: SPRINGS.map((spring) => () => ['.springy', { ...spring, hover: 0.1, press: 0.2, comfort: comfort() }]),
    cssSpring: SPRINGS.map((spring) => () => [{ ...spring }]),
    attachHost: () => [(stage) => ({ width: 16, height: 16, readTransform: (out) => out, update: stage.advance }), juiced()],
    synth: [() => ['click', { seed: 1, sampleRate: 8000 }], () => [{
      wave: 'saw', frequency: 400, endFrequency: 200, sweep: 0.01, notes: [0, 7], every: 0.01, noise: 0.5, cutoff: 2000,
      endCutoff: 900, duration: 0.02, attack: 0.002, hold: 0.002, volume: 0.5,
    }]],
    attach: (k) => [k.canvas(), { ...juiced(), width: 16, height: 16, scroll: point, time: true }],
    'dom.attach': (k) => [k.canvas(), { ...juiced(), shake: [k.button()], width: 16, height: 16 }],
    defineStep: step,
    tune: () => [boing.Juice.headless()],
    soundSteps: (k) => [k.sound()], rumbleSteps: none, screenSteps: none,
    checkSmoothing: smoothing, assertSmoothing: smoothing, checkFrameRates: story, assertFrameRates: story,
    checkFrameRatesAsync: story, assertFrameRatesAsync: story,
    checkSpring: laws, assertSpring: laws, frameTimes: () => [[0.01, 0.02], 9],
    springSettings: [() => [ranges()], () => [{ dampingRatio: 1 }]],
  },
  Spring: {
    new: () => [1, 100, 10], update: frame, pull: () => [1, 100, 10], kick: () => [1], to: () => [1, 100, 10],
    snap: () => [1], tune: () => [0.5, 0.2],
  },
  TweenPool: {
    ...bare('new', 'clear', 'trim'), update: frame,
    to: layer(along), moveFrom: layer(along), moveBy: layer(along), pull: sprung(() => ({})),
    springTo: sprung(() => ({ velocity: { x: 3 } })),
    rotateFrom: layer(() => 2), rotateBy: layer(() => 2), scaleFrom: layer(() => 2), scaleBy: layer(() => 2),
    fade: (_, pool) => [thing(), 0, 1, 1, { ...tween(pool), key: 'x' }],
    tint: (_, pool) => [thing(), 0, 'red', 1, { ...tween(pool), key: 'x' }],
    keyframes: (_, pool) => [thing(), [{ values: { x: 5 }, duration: 1, ease: boing.quadIn }], { ...tween(pool), mode: 'move' }],
    list: () => [{}, 'name'], cancel: () => [{}, 'name'], finish: () => [{}, 'name'],
    base: () => [{ x: 1 }, 'x'], setBase: () => [{ x: 1 }, { x: 2 }],
  },
  Tween: bare('cancel', 'finish', 'pause', 'resume'),
  TimerPool: {
    ...bare('new', 'clear', 'trim'), update: frame, cancel: () => ['name'],
    wait: () => [0.1, timer()], after: () => [0.1, call, timer()], every: () => [0.1, call, repeat()], during: () => [0.1, call, timer()],
    when: () => [() => true, call, timer()], cooldown: () => [0.1, () => true, call, repeat()],
    script: () => [function* () { yield 0.1; }, timer()],
  },
  Timeline: {
    ...bare('new', 'finish'), update: frame, seek: () => [0.5], wait: () => [1], call: () => [call, { at: 1 }],
    to: () => [thing(), along(), 1, { at: 1, stagger: 0.1, ease: boing.quadIn, from: {} }],
    set: () => [{}, {}, { at: 1, stagger: 0.1 }],
  },
  Glide: {
    new: SPRINGS.map((spring) => () => [{ ...spring, comfort: { motion: 1 } }]), update: frame,
    to: SPRINGS.map((spring) => () => ['key', along(), { ...spring, from: thing(), exit: thing(), delay: 0.1 }]),
    velocity: () => ['key'], reset: () => ['key'],
  },
  Timer: bare('cancel', 'pause', 'resume'),
  Clock: { ...bare('new', 'reset', 'resync'), tick: () => [16], advance: frame, slowMo: () => [0.5, 1, { ease: boing.quadIn }], hitStop: () => [0.1] },
  Loop: bare('stop'),
  Random: { new: () => [1], next: none, range: () => [-1, 2], int: () => [1, 6], pick: () => [[1, 2]] },
  TransformStack: {
    ...bare('new', 'pop', 'reset'), push: graphics.push, translate: graphics.translate, rotate: graphics.rotate,
    scale: graphics.scale, toWorld: graphics.toWorld, toLocal: graphics.toLocal,
  },
  Graphics: graphics,
  CanvasGraphics: { ...graphics, new: (k) => [k.canvas(), surface()] },
  WebGLGraphics: { ...graphics, new: (k) => [k.glCanvas(), surface()] },
  Frame: { scaled: () => [2] },
  RenderTarget: {
    new: (k) => [k.graphics(), { width: 8, height: 8 }], paint: () => [call, { clear: false }], scaled: () => [2], dispose: none,
  },
  SpriteBatch: { ...bare('new', 'clear'), add: (k) => [sprite(k)] },
  StatsOverlay: { new: none, update: frame, draw: (k) => [k.graphics(), 1, 1] },
  Animator: {
    new: () => ['rest'], stop: none, update: frame,
    play: [
      () => [{ frames: ['a', 'b'], durations: [0.1, 0.1], times: 2 }, { from: 1 }],
      () => [['a', 'b'], { fps: 12, from: 1, times: 2, restart: true, restore: true, onComplete: call }],
    ],
  },
  Atlas: { has: () => ['0'], get: () => ['0', -1], animation: () => ['0'] },
  AtlasError: {},
  RecipePack: {},
  StockRecipe: {},
  Comfort: { new: () => [{ motion: 1, shake: 1, flash: 1 }], toJSON: none, restore: () => ['{"flash":0}'] },
  Camera: {
    new: () => [16, 16, seeded()], update: frame, reset: none, resize: () => [9, 9], shake: () => [0.5], calm: () => [0.5],
    kick: () => [1, 2, jolt()], tumble: () => [1, jolt()], punchZoom: () => [2, jolt()],
    follow: SPRINGS.map((spring) => () => [1, 2, { ...spring, deadZone: 2, lookAhead: 0.5 }]),
    push: drawn, pop: drawn,
    worldToScreen: graphics.toWorld, screenToWorld: graphics.toWorld,
  },
  FlashMeter: {
    new: () => [{ scale: 2, background: 0 }], reset: none,
    add: [() => [{ data: new Uint8Array(4), width: 1, height: 1 }, 1 / 60], (k) => [k.image(), 1 / 60]],
  },
  Counter: { new: () => [1, { comfort: comfort() }], to: () => [2], update: frame },
  Particles: {
    ...effect('clear'), new: () => [{ ...seeded(), capacity: 64 }],
    burst: (k) => [8, 8, particle(k)], stream: (k) => [point(), { ...particle(k), rate: 60 }],
  },
  ParticleStream: bare('stop', 'jump'),
  Popups: { ...effect('clear'), new: () => [{ capacity: 4, comfort: comfort() }], add: () => ['1', 8, 8, popup()] },
  ScreenFlash: { ...effect('clear'), new: () => [{ comfort: comfort() }], start: () => [flash()] },
  Shatter: {
    ...effect('clear'), new: () => [{ ...seeded(), capacity: 64 }],
    add: (k) => [sprite(k), { vx: 1, vy: 1, pieces: 2, speed: 9, spin: 1, gravity: 9, life: 1, endScale: 0, endAlpha: 1 }],
  },
  Trail: {
    ...effect('clear'), add: () => [8, 8],
    new: () => [{ life: 0.3, width: 2, color: 0, endColor: 0, capacity: 9, comfort: comfort() }],
  },
  WobbleLine: {
    ...effect('reset'), pluck: () => [8, 8, 2], offsetAt: () => [0.5],
    new: () => [1, 8, 15, 8, { color: 0, width: 2, frequency: 4, halfLife: 0.2, comfort: comfort() }],
  },
  AnimatedText: {
    ...effect('restart', 'finish'),
    set: () => [[{ text: 'Ho', color: 0 }]],
    new: () => [[{ text: 'Hi', color: 0 }], 8, 8, { ...seeded(), font: FONT, color: [0], wave: 0.1, shake: 0.1, popIn: 0.04 }],
  },
  Juice: juice,
  JuiceCore: juice,
  Input: { ...bare('update', 'dispose'), new: (k) => [k.canvas()], key: () => ['Space'], keyPressed: () => ['Space'], button: () => [2], buttonPressed: () => [2],
    padButton: () => ['A'], padButtonPressed: () => ['A'] },
  UI: {
    new: (k) => [k.graphics(), { input: k.input(), comfort: comfort(), theme: {
      font: FONT, height: 8, rowWidth: 14, radius: 2, text: 0, accent: 0, onAccent: 0, row: 0, rowHover: 0, panel: 0, focus: 0,
    } }],
    update: frame, dispose: none, focus: () => ['id'],
    button: (k) => ['Go', 8, 8, { ...widget(), icon: k.image() }],
    options: () => ['Size', 8, 8, ['S', 'L'], 0, widget()], toggle: () => ['On', 8, 8, true, widget()],
    slider: () => ['Loud', 8, 8, 0.5, { ...widget(), min: 0, max: 1, step: 0.1 }],
    panel: () => ['id', 8, 8, 12, 12, call, { modal: false }], scroll: () => ['id', 8, 8, 12, 12, call],
    widget: () => ['id', box(), { label: 'Go', disabled: false, ring: true }],
  },
  Springy: bare('dispose'),
  Tuner: bare('dispose'),
  Sound: {
    ...bare('stopMusic', 'dispose'), new: (k) => [{ seed: 1, voices: 4, context: k.audio(), sampleRate: 8000, whenHidden: 'play' }],
    add: () => ['pop', [0, 0.5], 8000], load: () => ['pop', WAV], music: () => ['beep', { volume: 1 }],
    play: () => ['beep', { volume: 1, pitch: 1, vary: 0.1, pan: 0 }],
    combo: () => ['beep', { volume: 1, pan: 0, pause: 1, scale: [0, 2] }],
  },
};

export const examplesOf = (owner, name) => [EXAMPLES[owner]?.[name] ?? []].flat();
