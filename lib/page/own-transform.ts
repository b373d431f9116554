// An element's own transforms, read from its computed style.

function rotationOf(rotate: string): string {
  const axis = rotate.split(' ');
  const angle = axis.pop();
  return axis.length === 3 ? `rotate3d(${axis}, ${angle})` : `rotate${axis[0] ?? ''}(${angle})`;
}

/** Its `rotate` and `scale` properties, which act after its `transform`, about the same origin. */
export function outerMatrix({ rotate, scale }: CSSStyleDeclaration): DOMMatrix {
  const [x, y = x, z = 1] = scale && scale !== 'none' ? scale.split(' ').map(Number) : [1];
  return new DOMMatrix(rotate && rotate !== 'none' ? rotationOf(rotate) : undefined).scaleSelf(x, y, z);
}

/** Its `transform`. That of an element with no box may still have shares in it, and counts as none. */
export const innerMatrix = ({ transform }: CSSStyleDeclaration): DOMMatrix =>
  new DOMMatrix(transform.startsWith('matrix') ? transform : undefined);
