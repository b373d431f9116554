import { Affine } from '../../../../math/affine.js';
import { grown, moved } from '../../../../math/bounds.js';
import { paintPicture } from '../../../core/picture.js';
import type { ThingPicture } from '../../../core/thing.js';
import type { World } from '../../../core/world.js';
import type { Figure } from './figures.js';
import type { CallMark } from './marks.js';

/** A picture that has been painted, and is placed once it is known how its screen's pixels lead to the world. */
export type Painted = (toWorld: Affine) => ThingPicture;

/** Paints a figure at once, since its images may be reused, and gives that its place when the world is settled. */
export function paintFigure(world: World, figure: Figure<CallMark>, toScreen: Affine): Painted {
  const toWorld = new Affine().copy(toScreen).invert();
  const calls = figure.marks.map(({ call }) => call);
  const margin = Math.max(...calls.map((call) => call.margin));
  const picture = paintPicture(world, moved(grown(figure.box, margin), toWorld), (context) => {
    const toPicture = new Affine().copy(context.getTransform()).multiply(toWorld);
    for (const call of calls) call.replay(context as CanvasRenderingContext2D, toPicture);
  });
  return (toWorldNow) => {
    const change = new Affine().copy(toWorldNow).multiply(toScreen);
    const [pixel, grain] = [picture.pixel, picture.grain].map(
      (side) => side && side * Math.hypot(change.a, change.b),
    );
    return { ...picture, ...moved(picture, change), pixel, grain };
  };
}
