// Paints a `Graphics` on a 2D context from its own instructions, which spares a readback from the GPU.
import type { Context2D } from '../../../graphics/scratch.js';
import { packedToCss } from '../../../math/color.js';
import type { Instruction, Primitive, Texture } from './engine.js';

const paths = /* @__PURE__ */ new WeakMap<Instruction, Path2D[]>();

function pathOf({ shape, transform, holes = [] }: Primitive, moreHoles: Primitive[] = []): Path2D {
  const { type, x, y, width, height, radius, points } = shape;
  const own = new Path2D();
  if (type === 'circle') own.arc(x, y, Math.abs(radius), 0, 2 * Math.PI);
  else if (type === 'ellipse')
    own.ellipse(x, y, Math.abs(shape.halfWidth), Math.abs(shape.halfHeight), 0, 0, 2 * Math.PI);
  else if (type === 'polygon')
    for (let i = 0; i < points.length; i += 2) own.lineTo(points[i], points[i + 1]);
  else own.roundRect(x, y, width, height, Math.max(radius ?? 0, 0));
  if (shape.closePath ?? true) own.closePath();
  const path = new Path2D();
  const { a = 1, b = 0, c = 0, d = 1, tx = 0, ty = 0 } = transform ?? {};
  path.addPath(own, { a, b, c, d, e: tx, f: ty });
  for (const hole of new Set([...holes, ...moreHoles])) path.addPath(pathOf(hole));
  return path;
}

/** One for each shape of a fill or a stroke. What was cut out is of the last. */
export function pathsOf(instruction: Instruction): Path2D[] {
  let known = paths.get(instruction);
  if (!known) {
    const { path, hole } = instruction.data;
    known = path.shapePath.shapePrimitives.map((each, i, all) =>
      pathOf(each, i === all.length - 1 ? hole?.shapePath.shapePrimitives : []),
    );
    paths.set(instruction, known);
  }
  return known;
}

/** Whether it is `Texture.WHITE`, which has no image. */
export const isWhite = (texture: Texture | undefined): boolean => texture?.source?.label === 'WHITE';

/** Whether it fills or strokes in one colour, and not with a texture or a gradient. */
export function isPlain({ action, data }: Instruction): boolean {
  return action !== 'texture' && (!data.style.texture || isWhite(data.style.texture));
}

/** The product of two 0xRRGGBB colours. */
export function tinted(color: number, tint: number): number {
  const channel = (shift: number): number =>
    Math.round((((color >> shift) & 255) * ((tint >> shift) & 255)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Paints the instructions that are plain. */
export function paintGraphics(context: Context2D, instructions: Instruction[], tint: number): void {
  const alpha = context.globalAlpha;
  for (const instruction of instructions) {
    if (!isPlain(instruction)) continue;
    const { style } = instruction.data;
    context.globalAlpha = alpha * style.alpha;
    context.fillStyle = context.strokeStyle = packedToCss(tinted(style.color, tint));
    if (instruction.action === 'fill') for (const path of pathsOf(instruction)) context.fill(path, 'evenodd');
    else {
      Object.assign(context, { lineWidth: style.width, lineCap: style.cap, lineJoin: style.join });
      for (const path of pathsOf(instruction)) context.stroke(path);
    }
  }
  context.globalAlpha = alpha;
}
