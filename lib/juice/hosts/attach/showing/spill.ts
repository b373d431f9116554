import { sample } from '../../../../effects/samples.js';
import { isWithinNoise } from '../../../../graphics/read-pixels.js';
import { Affine } from '../../../../math/affine.js';
import { areaOf } from '../../../../math/bounds.js';
import { CoverBeside, layBlank } from '../../../../page/cover.js';
import { pageColor } from '../../../../page/ground.js';
import type { Screen } from './screen.js';

/** How far effects may go beyond the canvas, as a share of its mean side. */
const REACH = 0.3;

/** Whether a canvas melts into its page. One whose pixels cannot be read is judged by how its frame begins. */
export function hasNoEdge(screen: Screen): boolean {
  const { canvas } = screen;
  const around = canvas.parentElement;
  if (
    !around ||
    Number.parseFloat(getComputedStyle(canvas).borderTopWidth) ||
    pageColor(canvas) !== pageColor(around)
  )
    return false;
  const page = pageColor(around);
  const samples = screen.pixels && sample(screen.pixels);
  if (samples)
    return samples.filter((color) => color < 0 || isWithinNoise(color, page)).length > 0.7 * samples.length;
  const wide = screen.calls().filter(({ box }) => areaOf(box) > (canvas.width * canvas.height) / 2);
  return wide.length > 0 && wide.every(({ entry }) => entry.method === 'clearRect');
}

/** Shows what flies out of a canvas that has no visible edge, where it would otherwise be sliced off in mid-air. */
export class Spill {
  readonly cover = new CoverBeside(document);

  /** `air` draws on a context, with a transform that leads there from the canvas's pixels. */
  show(canvas: HTMLCanvasElement, air: (context: CanvasRenderingContext2D, outer: Affine) => void): void {
    const { width, height } = canvas;
    const margin = Math.round(REACH * Math.sqrt(width * height));
    const context = layBlank(this.cover, canvas, margin);
    context.translate(margin, margin);
    air(context, new Affine().copy(context.getTransform()));
    context.clearRect(0, 0, width, height);
  }

  hide(): void {
    this.cover.canvas.remove();
    // Safari frees a canvas's memory late unless it is shrunk.
    if (this.cover.canvas.width) this.cover.canvas.width = 0;
  }
}
