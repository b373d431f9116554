import { reject } from '../math/check.js';
import { WHITE } from '../math/color.js';
import { type Frame, nextMoment } from './frame.js';
import { IDENTITY, Pen } from './pen.js';
import { kindOf, Records, WORDS } from './records.js';
import { inkSprite, poseSprite, type Sprite, spriteFrame } from './sprite.js';

/** @internal A batch's sprites in drawing order: a record and a frame for each. */
export class Sprites extends Records {
  readonly frames: Frame[] = [];
  /** Changes with the contents. */
  version = 0;
}

const SPRITE = 'SpriteBatch.add: sprite';

/**
 * Many sprites, drawn at once by `g.drawBatch` in order of `order` and then of adding. Refill it each frame,
 * or fill it once: WebGL does not upload an unchanged batch again.
 */
export class SpriteBatch {
  readonly #added = new Sprites();
  readonly #sorted = new Sprites();
  readonly #orders: number[] = [];
  /** Copies of the sprites whose images have not loaded, by place. Their records are blank until then. */
  readonly #waiting = new Map<number, [sprite: Sprite, matrix: Float64Array]>();
  readonly #pen = new Pen();
  #inOrder = true;
  #changed = false;

  /** How many sprites it holds. Hidden ones are not held. */
  get size(): number {
    return this.#added.count;
  }

  /** Copies a sprite as it is now. */
  add(sprite: Sprite): this {
    this.addUnder(IDENTITY, sprite, sprite?.order ?? 0);
    return this;
  }

  /** Empties the batch and keeps its storage. */
  clear(): this {
    this.#added.count = 0;
    if (this.#waiting.size) this.#waiting.clear();
    this.#inOrder = this.#changed = true;
    nextMoment();
    return this;
  }

  /** @internal `add`, under a transform. */
  addUnder(matrix: Float64Array, sprite: Sprite, order: number): void {
    const frame = spriteFrame(SPRITE, sprite);
    if (sprite.hidden) return;
    if (typeof order !== 'number' || Number.isNaN(order))
      reject(`${SPRITE}.order`, order, 'a number', 'number');
    const place = this.#added.count;
    if (!this.#write(matrix, sprite, frame)) this.#waiting.set(place, [{ ...sprite }, matrix.slice()]);
    this.#added.frames[place] = frame;
    this.#orders[place] = order;
    if (place && order < this.#orders[place - 1]) this.#inOrder = false;
  }

  /** Appends a sprite's record, and returns whether its image was ready. */
  #write(matrix: Float64Array, sprite: Sprite, frame: Frame): boolean {
    const pen = this.#pen;
    const ready = frame.ready();
    pen.color = WHITE;
    pen.alpha = 1;
    pen.flash = 0;
    inkSprite(pen, sprite);
    poseSprite(sprite, frame);
    pen.place(matrix);
    pen.fit(frame);
    if (!ready || !pen.visible) pen.a = pen.b = pen.c = pen.d = pen.e = pen.f = 0;
    this.#added.addFrame(pen, frame, kindOf(frame), 0);
    this.#changed = true;
    return ready;
  }

  /** @internal The sprites, ready to draw. */
  sprites(): Sprites {
    if (this.#waiting.size) this.#takeUpLoaded();
    const sprites = this.#inOrder ? this.#added : this.#sorted;
    if (this.#changed) {
      if (!this.#inOrder) this.#sort();
      sprites.frames.length = sprites.count;
      sprites.version++;
      this.#changed = false;
    }
    return sprites;
  }

  #takeUpLoaded(): void {
    const added = this.#added;
    const { count } = added;
    for (const [place, [sprite, matrix]] of this.#waiting) {
      if (!added.frames[place].ready()) continue;
      added.count = place;
      this.#write(matrix, sprite, added.frames[place]);
      this.#waiting.delete(place);
    }
    added.count = count;
  }

  #sort(): void {
    const { count, words, frames } = this.#added;
    const orders = this.#orders;
    const sorted = this.#sorted;
    const places = Array.from({ length: count }, (_, place) => place);
    places.sort((one, other) => orders[one] - orders[other] || one - other);
    sorted.reserve(count);
    sorted.count = count;
    for (let i = 0; i < count; i++) {
      sorted.frames[i] = frames[places[i]];
      for (let word = 0; word < WORDS; word++)
        sorted.words[i * WORDS + word] = words[places[i] * WORDS + word];
      // Without any texture slot from when the batch was drawn in another order.
      sorted.words[i * WORDS + 7] &= 15;
    }
  }
}
