import { loop, rumbleSteps, Sound, screenSteps, soundSteps } from 'boing2d';
import { type Tuner, tune } from 'boing2d/tuner';
import { demoGraphics, find } from '../shared/page.js';
import { comfort, mayAutoplay, offerFullMotion } from '../shared/reduced-motion.js';
import { keepSetUp } from '../shared/set-up.js';
import { acts, perform } from './acts.js';
import { HEIGHT, WIDTH } from './art/art.js';
import { flatArt } from './art/flat.js';
import { lineArt } from './art/line.js';
import { pixelArt } from './art/pixel.js';
import { Scene } from './scene.js';

/** Seconds between the acts of the tour. */
const PAUSE = 0.9;

const names = Object.keys(acts);
/** The tuner's links name the recipe that they are about. */
const linked = new URLSearchParams(location.hash.slice(1)).get('tune');

/** Until a recipe is chosen, the page tours them all. */
export const setUp = keepSetUp('recipes', {
  recipe: '',
  art: 'pixel',
  light: false,
  small: false,
  sound: false,
  screen: true,
});
if (linked) setUp.recipe = names.includes(linked) ? linked : names[0];

const sound = new Sound();
const screens = Object.entries({ pixel: pixelArt, line: lineArt, flat: flatArt }).map(([id, art]) => ({
  id,
  art,
  // Juice takes its look from this, and is told nothing else about the art.
  g: demoGraphics(find(`#${id}`), { width: WIDTH, height: HEIGHT, pixelArt: art === pixelArt }),
}));
const buttons = names.map((name) =>
  Object.assign(document.createElement('button'), { textContent: name, onclick: () => choose(name) }),
);
export let scene: Scene;
let tuner: Tuner;
let current = setUp.recipe || names[0];
let act: { readonly done: boolean } | undefined;
let rested = 0;

function buildScene(): Tuner {
  const { g, art } = screens.find(({ id }) => id === setUp.art) ?? screens[0];
  for (const { id } of screens) find(`#${id}`).hidden = id !== setUp.art;
  scene = new Scene(g, art({ isLight: setUp.light, zoom: setUp.small ? 1 : 3 }), { comfort });
  // A recipe looks at the last frame for the colour of the ground.
  scene.draw();
  if (setUp.screen) scene.juice.use(screenSteps());
  if (setUp.sound) scene.juice.use(soundSteps(sound), rumbleSteps());
  // The edits and their history belong to the page, so they go with the panel to each new scene.
  return tune(scene.juice);
}

/** Builds the scene again, with the same recipe in the panel. */
function rebuildScene(): void {
  const { recipe } = tuner;
  tuner.dispose();
  scene.juice.dispose();
  tuner = buildScene();
  try {
    if (setUp.recipe) tuner.recipe = recipe;
  } catch {
    // A visitor's own recipe is gone while a pack that it needs is switched off, and the panel says so.
  }
}

function select(name: string): void {
  current = name;
  for (const button of buttons) button.ariaPressed = `${button.textContent === name}`;
}

function start(name: string): void {
  select(name);
  act = perform(scene, name);
  rested = 0;
}

function choose(name: string): void {
  setUp.recipe = tuner.recipe = name;
  start(name);
}

/** Once the tour is over, the buttons show what is open in the panel. */
function followPanel(): void {
  if (tuner.recipe === current || !names.includes(tuner.recipe)) return;
  setUp.recipe = tuner.recipe;
  select(tuner.recipe);
}

function tour(dt: number): void {
  if (!act) start(current);
  else if (act.done) rested += dt;
  if (rested > PAUSE) start(names[(names.indexOf(current) + 1) % names.length]);
}

find('.recipes').append(...buttons);
find('.screens').addEventListener('click', () => choose(current));
for (const input of document.querySelectorAll<HTMLInputElement>('.switches input')) {
  const name = input.name as keyof typeof setUp;
  input.checked = name === 'art' ? setUp.art === input.value : !!setUp[name];
  input.addEventListener('change', () => {
    Object.assign(setUp, { [name]: name === 'art' ? input.value : input.checked });
    rebuildScene();
    if (setUp.recipe) followPanel();
    start(current);
  });
}
// Whoever turns to the tuner wants the recipe that is showing, and not the next.
addEventListener('focusin', ({ target }) => {
  if (!document.body.contains(target as Node)) setUp.recipe = current;
});
offerFullMotion('the effects are gentler, and wait for you to choose one');
tuner = buildScene();
if (setUp.recipe && !linked) tuner.recipe = current;
if (linked === current && mayAutoplay()) start(current);
else select(current);

loop({
  update(dt) {
    if (setUp.recipe) followPanel();
    else if (mayAutoplay()) tour(dt);
    scene.update(dt);
  },
  draw: () => scene.draw(),
});
