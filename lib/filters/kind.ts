import type { CanvasLayer } from '../layers/canvas-layer.js';
import type { Shading } from '../layers/shading.js';
import type { WebGLLayer } from '../layers/webgl-layer.js';
import { finite, reject } from '../math/check.js';
import { type Color, type Packed, packColor } from '../math/color.js';
import { checkFields } from '../math/spelling.js';
import type { Filter } from './filter.js';
import type { CanvasRun, Setting, WebGLRun } from './run.js';

type Limits = [min: number, max: number];

/** A number has limits, and a colour has none. One with no `usual` value may be left out. */
interface Field {
  usual?: number | Color;
  limits?: Limits;
}

/** A filter's fields as it is drawn: numbers within their limits, and colours packed. */
export type Values<F> = { [Name in keyof F]: Name extends 'color' ? Packed : F[Name] };

/** What a kind of filter does, on each back end. */
export interface FilterKind<F extends Filter = Filter> {
  name: string;
  fields: Partial<Record<keyof F, Field>>;
  /** How many pixels it can paint beyond its content. The default is none. */
  reach?(filter: Values<F>, setting: Setting): number;
  /**
   * Whether it can take content from beyond the view. A filter that moves pixels cannot, since it would pull in the
   * emptiness around a picture that ends with the view.
   */
  worksOffScreen?: boolean;
  /** Its last pass is left for the caller, which can then draw it straight on the destination. */
  webgl(filter: Values<F>, content: WebGLLayer, run: WebGLRun): Shading;
  /** It may draw on `content` and return that. One without this leaves the picture as it is. */
  canvas?(filter: Values<F>, content: CanvasLayer, run: CanvasRun): CanvasLayer;
}

/** A filter that is about to be drawn. */
export interface FilterStep {
  kind: FilterKind;
  values: Filter;
}

/** A symbol, so that `{...filter}` is a filter too, while a tween and JSON see only the numbers. */
const KIND = /* @__PURE__ */ Symbol('filter');

export const SHARE: Limits = [0, 1];
export const GAIN: Limits = [0, 16];
export const LENGTH: Limits = [0, 1e4];
/** For a place, an offset or an angle. */
export const SIGNED: Limits = [-1e9, 1e9];

/** Checks a filter's options, and fills in the rest. */
export function makeFilter<F extends Filter>(kind: FilterKind<F>, options: Partial<F>): F {
  const given: Record<string, unknown> = checkFields(
    `${kind.name}: options`,
    options,
    Object.keys(kind.fields),
  );
  const filter: Record<string | symbol, unknown> = { [KIND]: kind };
  for (const [name, field] of Object.entries(kind.fields) as [string, Field][]) {
    const what = `${kind.name}: ${name}`;
    const value = given[name] === undefined ? field.usual : given[name];
    if (value === undefined) continue;
    if (field.limits) finite(what, value, ...field.limits);
    else packColor(what, value as Color);
    filter[name] = value;
  }
  return filter as F;
}

/**
 * The filters of a list that show. A spring overshoots, so a number beyond its limits counts as the limit, and as
 * with any draw call, a NaN shows nothing.
 */
export function stepsOf(what: string, filters: readonly Filter[]): FilterStep[] {
  if (!Array.isArray(filters)) reject(what, filters, 'a list, such as [outline()]');
  const steps: FilterStep[] = [];
  for (const [index, filter] of filters.entries()) {
    const kind: FilterKind | undefined = filter?.[KIND];
    if (!kind) reject(`${what}[${index}]`, filter, 'a filter, such as outline()');
    const values = { ...filter };
    for (const [name, field] of Object.entries(kind.fields) as [string, Field][]) {
      values[name] = drawnValue(`${kind.name}.${name}`, field, filter[name]);
    }
    if (values.amount > 0 && !Object.values(values).some(Number.isNaN)) steps.push({ kind, values });
  }
  return steps;
}

function drawnValue(what: string, { usual, limits }: Field, value: unknown): number | undefined {
  if (!limits) return packColor(what, value as Color);
  if (value === undefined && usual === undefined) return;
  if (typeof value !== 'number') reject(what, value, 'a number');
  return Math.min(Math.max(value, limits[0]), limits[1]);
}

/** A colour for a shader: premultiplied, and faded by `alpha`. */
export function premultiplied(color: Packed, alpha: number): number[] {
  const opacity = alpha * (1 - (color >>> 24) / 255);
  return [(color >> 16) & 255, (color >> 8) & 255, color & 255, 255].map(
    (channel) => (channel / 255) * opacity,
  );
}
