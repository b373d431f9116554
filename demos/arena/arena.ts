// Joins the parts: a game, whoever plays it, its effects and its screens.
import { type Comfort, filtered, type Graphics, type Sound } from 'boing2d';
import { palette } from './art/palette.js';
import { ADVICE, Controls } from './controls.js';
import { Effects } from './effects.js';
import { Game, type Player } from './rules/game.js';
import { pilot } from './rules/pilot.js';
import { Settings } from './settings.js';
import { drawHud, drawWatching } from './view/hud.js';
import { type Choice, Menus } from './view/menus.js';
import { drawBossMarker, drawPointers } from './view/pointers.js';
import { WorldView } from './view/world.js';

export class Arena {
  /** `asking` is whether to give up. */
  screen: 'title' | 'playing' | 'paused' | 'asking' = 'title';
  game = new Game();
  player: Player = pilot;
  /** Called when the pause menu's Tuner is chosen. */
  onTuner: (() => void) | undefined;
  readonly settings: Settings;
  readonly effects: Effects;
  readonly controls: Controls;
  readonly #g: Graphics;
  readonly #sound: Sound;
  readonly #seed: number | string | undefined;
  readonly #world: WorldView;
  readonly #menus: Menus;
  /** Only a game that the pilot had no hand in can be the player's best. */
  #isOwnGame = false;
  /** Menus make way for the tuner's replay, and stay away between replays until they are called back. */
  #isMenuAside = false;
  #wasReplaying = false;

  /** With a seed, every game is the same. */
  constructor(g: Graphics, comfort: Comfort, sound: Sound, seed?: number | string) {
    this.#g = g;
    this.#sound = sound;
    this.#seed = seed;
    this.settings = new Settings(comfort);
    this.effects = new Effects(g, this.settings.comfort, sound, seed);
    this.controls = new Controls(g, this.effects.juice.camera);
    this.#world = new WorldView(g, this.effects);
    this.#menus = new Menus(g, this.controls.input, this.effects, this.settings);
    this.choose('title');
  }

  /** Whether a game is going on, with no menu over it. */
  get isLive(): boolean {
    return this.screen === 'playing' && !this.game.isOver;
  }

  get isWatched(): boolean {
    return this.player === pilot;
  }

  start(player: Player, game = new Game(this.#seed)): void {
    this.screen = 'playing';
    this.player = player;
    this.game = game;
    this.#isOwnGame = !this.isWatched;
    this.effects.reset(game);
    this.#sound.music('tune', { volume: 0.3 });
  }

  choose(choice: Choice): void {
    if (choice) this.#isMenuAside = false;
    if (choice === 'play') this.start(this.controls.player);
    else if (choice === 'watch') this.start(pilot);
    else if (choice === 'resume') this.screen = 'playing';
    else if (choice === 'ask') this.screen = 'asking';
    else if (choice === 'tuner') this.onTuner?.();
    else if (choice === 'pause') {
      this.screen = 'paused';
      // A hit-stop would last through the pause, and could not be told from a replay.
      this.effects.juice.clock.reset();
    } else if (choice === 'title') {
      this.screen = 'title';
      this.game = new Game();
      this.#isOwnGame = false;
      this.effects.reset(this.game);
      this.#sound.stopMusic();
    }
  }

  update(realDt: number): void {
    const { controls, effects, settings } = this;
    const { input } = controls;
    settings.update();
    controls.update(this.game, this.isLive && !this.isWatched);
    // In a replay the arrows scrub, and Escape ends it.
    const isTuning = this.#wasReplaying || effects.isReplaying;
    this.#wasReplaying = effects.isReplaying;
    if (this.isLive && this.isWatched && controls.startsMoving && !isTuning) this.player = controls.player;
    if (input.keyPressed('KeyJ') || input.padButtonPressed('Back'))
      settings.set('isJuicy', !settings.isJuicy);
    const escapes = input.keyPressed('Escape') && !isTuning;
    if (escapes || input.keyPressed('KeyP') || input.padButtonPressed('Start')) this.choose(this.#back());

    const { game, screen, player } = this;
    this.#menus.update(realDt, this.isLive);
    this.#sound.volume = settings.isJuicy ? settings.volume : 0;
    effects.isOn = settings.isJuicy;
    effects.juice.clock.paused = screen === 'paused' || screen === 'asking';
    const dt = effects.juice.update(realDt);
    effects.update(game, screen === 'playing' ? game.update(dt, player) : [], dt);
    if (this.#isOwnGame) settings.set('best', Math.max(settings.best, game.score));
    if (effects.isReplaying && !this.isLive) this.#isMenuAside = true;
  }

  draw(): void {
    this.#g.begin(palette.night);
    const choice = this.screen === 'title' ? this.#drawTitle() : this.#drawGame();
    this.#g.end();
    this.choose(choice);
  }

  /** What Escape, P and Start do. */
  #back(): Choice {
    if (this.isLive || this.screen === 'asking') return 'pause';
    return this.screen === 'paused' ? 'resume' : 'title';
  }

  #drawTitle(): Choice {
    this.#world.drawRoom(this.game);
    if (this.#isMenuAside) return this.#menus.aside();
    return this.#menus.title(ADVICE[this.controls.device].help);
  }

  #drawGame(): Choice {
    const g = this.#g;
    const { game, effects, controls } = this;
    filtered(g, effects.isOn ? [effects.scenes.curtain] : [], () => this.#world.draw(game));
    const advice = ADVICE[controls.device];
    drawHud(g, game, effects, this.isWatched ? '' : advice.skip);
    if (this.#isMenuAside) return this.#menus.aside();
    if (this.screen === 'paused') return this.#menus.paused(this.isWatched);
    if (this.screen === 'asking') return this.#menus.ask();
    if (game.isOver) return this.#menus.over(game);
    if (game.phase === 'intro') return undefined;
    drawBossMarker(g, game, effects.juice.camera);
    if (this.isWatched) drawWatching(g, effects, advice.takeOver);
    else drawPointers(g, controls);
    return this.#menus.pauseButton();
  }
}
