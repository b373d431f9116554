// While an animation holds a property, even by adding to it, no transition of that property starts or shows. So a pose
// keeps off those that the page eases, and where it can, off `transform`, which any new class may start to ease.

/** The properties that carry a pose. */
export interface Carriers {
  /** `'scale'` stands for `rotate` too. */
  size: 'transform' | 'scale';
  move: 'translate' | 'transform';
}

export const BY_TRANSFORM: Carriers = { size: 'transform', move: 'translate' };
const BY_SCALE: Carriers = { size: 'scale', move: 'translate' };

/** The names in its `transition` that take any time. */
function easedNames({ transitionProperty, transitionDuration }: CSSStyleDeclaration): string[] {
  const durations = transitionDuration.split(',').map(Number.parseFloat);
  return transitionProperty
    .split(', ')
    .filter((_, i) => durations[i % durations.length] > 0)
    .map((name) => name.replace('-webkit-', ''));
}

/** The element must be at rest. */
export function freeCarriers(style: CSSStyleDeclaration): Carriers {
  const eased = easedNames(style);
  const isSet = (name: string): boolean => style.getPropertyValue(name) !== 'none';
  // Under `all`, a page is far likelier to change `transform` than one of the others that it has not set.
  const isTaken = (name: string): boolean => eased.includes(name) || (eased.includes('all') && isSet(name));
  const isTransformEased = eased.includes('transform') || eased.includes('all');
  // A card that lies face down has no transform yet.
  const isTransformInUse = isSet('transform') || (style.transformStyle === 'preserve-3d' && !isSet('rotate'));
  const isScaleTaken = ['scale', 'rotate'].some(isTaken);
  if (isTransformEased && (isTransformInUse || !isScaleTaken)) return BY_SCALE;
  if (isTaken('translate')) return { size: 'transform', move: 'transform' };
  return isScaleTaken ? BY_TRANSFORM : BY_SCALE;
}
