// A followed sprite lands at round(world's shift) + round(its own edge). If the two are rounded apart, they step in
// different frames and the sprite jitters. So the sprite's place on the screen is what is rounded, and the world's
// shift is whatever puts it there.
import { boundary } from '../graphics/snapping.js';

/** The followed point keeps its pixel until it is this far from it, so that uneven frames do not rock it. */
const HOLD = 0.75;
/** Places closer than this many pixels are the same. A batch holds them as 32-bit floats. */
const SAME = 1e-3;

const isWhole = (pixels: number, tolerance = SAME): boolean =>
  Math.abs(pixels - Math.round(pixels)) < tolerance;

/** A thing's edge, measured from the followed point, and its length. */
interface Sighting {
  edge: number;
  length: number;
}

/** No more of the things that cover the followed point are noted in a frame. The topmost are kept. */
const MOST_SIGHTINGS = 16;

/** @internal Puts the world on whole pixels along one axis of the view. */
export class SnapAxis {
  /** The world's shift, as it was last asked for and as it was shown. */
  #exact = 0;
  #shown = 0;
  /** The followed point then, before the shift. */
  #point = 0;
  /** From that point to the followed sprite's edge, less whole pixels: a half for an odd sprite about its centre. */
  #phase = 0;
  /** Where the point is on the canvas, and the things that cover it there and that covered its last place. */
  #watched = 0;
  #sightings: Sighting[] = [];
  #earlier: Sighting[] = [];

  /** A whole shift within a pixel of `exact`. `point` is the followed one, in pixels before the shift. */
  shift(exact: number, point: number): number {
    if (exact === this.#exact) return this.#shown;
    const edge = point + this.#phase;
    const place = exact + edge;
    const lastPlace = this.#shown + boundary(this.#point + this.#phase);
    const held = lastPlace - boundary(edge);
    // An odd sprite lies midway between two pixels. Only the one that rounding gives can be held at every step.
    const isMidway = Math.abs(place - lastPlace - 0.5) < SAME;
    const canHold = !isMidway && Math.abs(place - lastPlace) < HOLD && Math.abs(held - exact) < 1;
    const moving = canHold ? held : boundary(place) - boundary(edge);
    const wanted = point === this.#point || !(Math.abs(moving - exact) < 1) ? boundary(exact) : moving;
    // The world never steps back while the camera goes on, as it might while the sprite gathers speed.
    const isBackwards = (wanted - this.#shown) * (exact - this.#exact) < 0;
    if (!isBackwards) this.#shown = wanted;
    this.#exact = exact;
    this.#point = point;
    return this.#shown;
  }

  /** Says where on the canvas the followed point is about to be drawn. */
  watch(point: number): void {
    // A game may push its camera several times in a frame.
    if (point === this.#watched) return;
    // After a whole step, the scenery may have moved just as the point did.
    this.#earlier = isWhole(point - this.#watched, 2 * SAME) ? [] : this.#sightings;
    this.#sightings = [];
    this.#watched = point;
  }

  /** Whether a thing covers the followed point, or touches it. */
  covers(edge: number, length: number): boolean {
    return Math.abs(edge + length / 2 - this.#watched) <= Math.abs(length) / 2 + SAME;
  }

  /** Notes a thing that covers the followed point. The topmost that moves with it is the followed sprite. */
  see(canvasEdge: number, length: number): void {
    const edge = canvasEdge - this.#watched;
    if (this.#sightings.push({ edge, length }) > MOST_SIGHTINGS) this.#sightings.shift();
    const isSame = (other: Sighting): boolean =>
      Math.abs(other.edge - edge) < SAME && Math.abs(other.length - length) < SAME;
    if (this.#earlier.some(isSame)) this.#phase = (isWhole(2 * edge) ? Math.round(2 * edge) / 2 : edge) % 1;
  }
}
