// What a tween does to its properties, as flags. With none, it is an offset that ends at nothing.

/** Moves the base, where a layer rides on it. */
export const DRIVER = 1;
/** A layer of factors, not offsets. */
export const SCALE = 2;
/** A layer that joins the base when it ends. */
export const BY = 4;
/** A driver that is shown within 0..1. */
export const FADE = 8;
/** A driver of packed colours. */
export const TINT = 16;

// How a track leaves its property.

/** Cut short by a newer driver: a driver stays where it is, even one that would have come back. */
export const YIELD = 0;
/** At home if that is where it would have ended, else where it is. */
export const CANCEL = 1;
/** At its end. */
export const LAND = 2;
