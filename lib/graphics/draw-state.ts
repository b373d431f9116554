import { reject } from '../math/check.js';
import { type Color, type Packed, packColor, WHITE } from '../math/color.js';
import type { Ink } from './backend.js';
import { type Blend, Pass } from './pass.js';
import { type Pen, unit } from './pen.js';
import { Typesetter } from './text.js';

const BLENDS: Blend[] = ['normal', 'add', 'multiply', 'screen'];

/** One level of state. Each colour is kept as given, to read back, and as packed, to draw with. */
class Level {
  color: Color = WHITE;
  packedColor: Packed = WHITE;
  tint: Color = WHITE;
  packedTint: Packed = WHITE;
  flashColor: Color = WHITE;
  packedFlashColor: Packed = WHITE;
  readonly pass = new Pass();
  font = '16px system-ui, sans-serif';
  alpha = 1;
  flash = 0;

  copy(from: Level): this {
    this.color = from.color;
    this.packedColor = from.packedColor;
    this.tint = from.tint;
    this.packedTint = from.packedTint;
    this.flashColor = from.flashColor;
    this.packedFlashColor = from.packedFlashColor;
    this.pass.copy(from.pass);
    this.font = from.font;
    this.alpha = from.alpha;
    this.flash = from.flash;
    return this;
  }
}

/** The drawing state of `Graphics`: `push` saves it, `pop` restores it and `begin` resets it. */
export class DrawState {
  /** @internal */
  protected readonly typesetter = new Typesetter();
  readonly #now = new Level();
  /** @internal */
  protected readonly state: Ink = this.#now;
  readonly #defaults = new Level();
  readonly #saved: Level[] = [];

  /** The colour of shapes and text, with its opacity if it is CSS. The default is white. */
  get color(): Color {
    return this.#now.color;
  }
  set color(color: Color) {
    this.#now.packedColor = packColor('Graphics.color', color);
    this.#now.color = color;
  }

  /** Multiplies the colours of pictures. The default, white, leaves them alone. */
  get tint(): Color {
    return this.#now.tint;
  }
  set tint(color: Color) {
    this.#now.packedTint = packColor('Graphics.tint', color);
    this.#now.tint = color;
  }

  /** Opacity, shown within 0..1. The default is 1. */
  get alpha(): number {
    return this.#now.alpha;
  }
  set alpha(alpha: number) {
    if (typeof alpha !== 'number') reject('Graphics.alpha', alpha, 'a number');
    this.#now.alpha = alpha;
  }

  /** How far everything drawn goes towards `flashColor`, after the tint, shown within 0..1. The default is 0. */
  get flash(): number {
    return this.#now.flash;
  }
  set flash(flash: number) {
    if (typeof flash !== 'number') reject('Graphics.flash', flash, 'a number');
    this.#now.flash = flash;
  }

  /** The colour of a silhouette at `flash` 1. The default is white. */
  get flashColor(): Color {
    return this.#now.flashColor;
  }
  set flashColor(color: Color) {
    this.#now.packedFlashColor = packColor('Graphics.flashColor', color) & WHITE;
    this.#now.flashColor = color;
  }

  /** How new pixels combine with those below. The default is `'normal'`. */
  get blend(): Blend {
    return this.#now.pass.blend;
  }
  set blend(blend: Blend) {
    if (!BLENDS.includes(blend)) reject('Graphics.blend', blend, `one of ${BLENDS.join(', ')}`, 'string');
    this.#now.pass.blend = blend;
  }

  /** A CSS font. The default is `'16px system-ui, sans-serif'`. */
  get font(): string {
    return this.#now.font;
  }
  set font(font: string) {
    this.typesetter.checkFont(font);
    this.#now.font = font;
  }

  /** @internal Keeps the state for a push at `depth`. */
  protected saveState(depth: number): void {
    this.#saved[depth] ??= new Level();
    this.#saved[depth].copy(this.#now);
  }

  /** @internal Brings back the state kept at `depth`, or with none, the defaults. */
  restoreState(depth?: number): void {
    this.#now.copy(depth === undefined ? this.#defaults : this.#saved[depth]);
  }

  /** @internal Loads the state into a pen, for a picture or else for a shape. */
  protected ink(pen: Pen, picture: boolean): void {
    const now = this.#now;
    const color = picture ? now.packedTint : now.packedColor;
    pen.color = color & WHITE;
    pen.alpha = unit(now.alpha) * (1 - (color >>> 24) / 255);
    pen.flash = unit(now.flash);
    pen.flashColor = now.packedFlashColor;
    pen.pass = now.pass;
  }
}
