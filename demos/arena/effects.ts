// All the juice. It hears the rules' events and plays the recipe of each one's name, and it never writes to the game.
import {
  bloom,
  type Comfort,
  Counter,
  type Filter,
  type Graphics,
  Juice,
  outline,
  type Point,
  Random,
  rumbleSteps,
  type Sound,
  screenSteps,
  shadow,
  soundSteps,
  TimerPool,
  vignette,
} from 'boing2d';
import { palette } from './art/palette.js';
import { WORLD } from './art/room.js';
import { book } from './book.js';
import type { Game } from './rules/game.js';
import type { GameEvent, Thing } from './rules/things.js';
import { frameHero } from './view/framing.js';
import { type Actor, spriteOf } from './view/looks.js';
import { Scenes } from './view/scenes.js';

/** Where in the view coins fly to, and the seconds that they take. */
export const PURSE: Point = { x: 10, y: 24 };
const FLIGHT = 0.45;

const { night } = palette;
const FILTERS: Record<'scene' | 'things', Filter[]> = {
  scene: [bloom({ radius: 12, threshold: 0.66, strength: 1.1 }), vignette({ amount: 0.4, color: night })],
  things: [outline({ color: night }), shadow({ amount: 0.5, x: 1, y: 3, color: night })],
};

export class Effects {
  readonly juice: Juice;
  /** Seconds of game time, for animations. */
  time = 0;
  scenes: Scenes;
  counters = { score: new Counter(), health: new Counter(), boss: new Counter() };
  /** Marks that are waiting to be painted on the floor. */
  readonly stains: (Point & { radius: number })[] = [];
  /** The rules drop her at once, but she is drawn until the last blast of her recipe. */
  isBossDying = false;
  #pointsInFlight = 0;
  #viewWidth = 0;
  readonly #timers = new TimerPool();

  constructor(g: Graphics, comfort: Comfort, sound: Sound, seed?: number | string) {
    const juice = new Juice(g, { comfort, seed, locate: (thing) => spriteOf(thing as Actor, this.time) });
    const random = new Random(seed);
    this.juice = juice.use(soundSteps(sound), rumbleSteps(), screenSteps()).load(book);
    this.scenes = new Scenes(juice);
    juice.drive(this.#timers);
    juice.camera.bounds = WORLD;
    juice.on('chime', () => sound.combo('chime', { pause: 0.7 }));
    juice.on<Thing>('stain', ({ x, y, radius }) => {
      const near = (): number => random.range(-1.3, 1.3) * radius;
      for (const share of [0.8, 0.4, 0.3, 0.2])
        this.stains.push({ x: x + near(), y: y + near(), radius: share * radius });
    });
    juice.on('bossGone', () => {
      this.isBossDying = false;
    });
  }

  /** When it is off, no recipe plays and there is no filter. The game is the same. */
  get isOn(): boolean {
    return this.juice.intensity > 0;
  }
  set isOn(isOn: boolean) {
    this.juice.intensity = +isOn;
    this.isBossDying &&= isOn;
  }

  /** Whether the tuner is holding the game, to show a replay. */
  get isReplaying(): boolean {
    return this.juice.frozen && !this.juice.clock.frozen;
  }

  get filters(): typeof FILTERS {
    return this.isOn ? FILTERS : { scene: [], things: [] };
  }

  /** Readies all for a new game. */
  reset({ hero }: Game): void {
    const { juice } = this;
    const counter = (value: number): Counter => new Counter(value, { comfort: juice.comfort });
    juice.camera.follow(hero.x, hero.y);
    juice.reset();
    this.counters = { score: counter(0), health: counter(hero.health), boss: counter(0) };
    this.scenes = new Scenes(juice);
    this.#pointsInFlight = this.stains.length = 0;
    this.isBossDying = false;
  }

  update(game: Game, events: GameEvent[], dt: number): void {
    const { score, health, boss } = this.counters;
    this.time += dt;
    this.#follow(game);
    for (const event of events) this.#hear(event);
    this.scenes.update(events, dt);
    // With no juice, a counter is given the time to arrive at once.
    const rolled = this.isOn ? dt : 10;
    score.to(game.score - this.#pointsInFlight).update(rolled);
    health.to(game.hero.health).update(rolled);
    boss.to(game.phase === 'intro' ? 0 : (game.boss?.health ?? 0)).update(rolled);
  }

  #follow(game: Game): void {
    const { camera } = this.juice;
    frameHero(camera, game);
    // When a phone is turned the camera cuts, since in a pause it could not catch up.
    if (camera.width !== this.#viewWidth) camera.reset();
    this.#viewWidth = camera.width;
  }

  #hear({ name, thing, angle, amount = 0 }: GameEvent): void {
    const { juice } = this;
    if (name === 'enter') juice.camera.reset();
    if (name === 'bossDeath') this.isBossDying = this.isOn;
    if (name === 'pickup' && this.isOn) {
      this.#pointsInFlight += amount;
      this.#timers.after(FLIGHT, () => {
        this.#pointsInFlight -= amount;
      });
    }
    juice.play(name, thing, { angle, text: name === 'clear' ? 'Clear!' : amount || undefined, to: PURSE });
  }
}
