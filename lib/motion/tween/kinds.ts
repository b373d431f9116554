// What a tween does to its properties, as flags. A driver moves a property's base; any other tween is a layer,
// which rides on the base.

/** With no flags, a tween is a layer of offsets that ends at nothing. */
export const OFFSET = 0;
/** Moves the base. */
export const DRIVER = 1;
/** A layer of factors, not offsets. */
export const SCALE = 2;
/** A layer that eases in, and joins the base when it ends. */
export const BY = 4;
/** A driver that is shown within 0..1. */
export const FADE = 8;
/** A driver of packed colours. */
export const TINT = 16;

/** Cut short by a newer driver: a driver stays where it is, even one that would have come back. */
export const OVERRIDDEN = 0;
/** At home if that is where it would have ended, else where it is. */
export const CANCELLED = 1;
/** At its end. */
export const COMPLETED = 2;

/** How a track leaves its property. */
export type Ending = typeof OVERRIDDEN | typeof CANCELLED | typeof COMPLETED;

/** Whether a tween starts at the values that it is given. Every other kind ends at them. */
export function isFromLayer(kind: number): boolean {
  return !(kind & (DRIVER | BY));
}

/** The value at which a layer changes nothing. */
export function neutralOf(kind: number): number {
  return kind & SCALE ? 1 : 0;
}
