import type { Pen } from '../../graphics/pen.js';
import { boundary } from '../../graphics/snapping.js';
import { Affine, type Matrix, Pose, place } from '../../math/affine.js';
import { isUpright } from '../canvas/pixel-snap.js';
import { Convex, crossRows } from './convex.js';
import { Spans } from './spans.js';
import { ThinLine } from './thin-line.js';

/** A line or a side of fewer pixels than this is one pixel wide. */
const THIN = 1.5;
/** A polygon that is on average narrower than this many pixels would fall between their centres. */
const SLIVER = 0.7;
/** An arc of up to this radius, in pixels, is cut from its circle a pixel at a time. */
const LARGEST_CUT = 256;

const atLeastOne = (length: number): number => Math.max(boundary(length), 1);

/** Works out the whole pixels of shapes. Neither back end has a say, so both show the same. */
export class Rasterizer {
  readonly spans = new Spans();
  readonly #line = new ThinLine(this.spans);
  readonly #shape = new Convex();
  readonly #hole = new Convex();
  readonly #matrix = new Affine();
  readonly #pose = new Pose();

  /** A rounded box from (0, 0), whose outline reaches `stroke` in from its edge. */
  box(m: Affine, width: number, height: number, radius: number, stroke: number): void {
    const isEllipse = 2 * radius >= Math.max(width, height);
    // An ellipse is upright if its axes are, however it is spun within them.
    const isLevel = isEllipse && Math.abs(m.a * m.b + m.c * m.d) < 1e-6 * Math.abs(m.a * m.d - m.b * m.c);
    if (isLevel || isUpright(m)) this.#uprightBox(m, width, height, radius, stroke);
    else this.#turnedBox(m, width, height, radius, stroke);
  }

  polygon(m: Affine, outline: ArrayLike<number>): void {
    const points = moved(m, outline);
    points.push(points[0], points[1]);
    const crossings = new Map<number, number[]>();
    const cross = (row: number, x: number): void => {
      crossings.set(row, [...(crossings.get(row) ?? []), x]);
    };
    let twiceArea = 0;
    let perimeter = 0;
    for (let i = 2; i < points.length; i += 2) {
      const [x1, y1, x2, y2] = [points[i - 2], points[i - 1], points[i], points[i + 1]];
      crossRows(x1, y1, x2, y2, cross);
      twiceArea += x1 * y2 - x2 * y1;
      perimeter += Math.hypot(x2 - x1, y2 - y1);
    }
    for (const [row, xs] of crossings) {
      xs.sort((one, other) => one - other);
      for (let i = 1; i < xs.length; i += 2) this.spans.add(row, xs[i - 1], xs[i]);
    }
    const thickness = Math.abs(twiceArea) / perimeter;
    if (thickness > 1e-6 && thickness < SLIVER) this.#line.add(points);
  }

  polyline(m: Affine, points: ArrayLike<number>, stroke: number): void {
    const pixels = stroke * meanScale(m);
    if (pixels < THIN) {
      this.#line.add(moved(m, points));
      return;
    }
    // A whole width keeps a line as thick wherever it lies.
    const width = (stroke * boundary(pixels)) / pixels;
    for (let i = 2; i < points.length; i += 2) {
      const [x, y] = [points[i - 2], points[i - 1]];
      const [dx, dy] = [points[i] - x, points[i + 1] - y];
      place(this.#matrix, m, this.#pose.set(x, y, Math.atan2(dy, dx), 1, 1, width / 2, width / 2));
      this.#shape.turned(this.#matrix, Math.hypot(dx, dy) + width, width, width / 2).fill(this.spans);
    }
  }

  /** A slice or a thin arc has the very pixels of its circle. Returns false, having done nothing, for any other. */
  arc({ matrix: m, radius, stroke }: Pen, from: number, sweep: number): boolean {
    const filled = stroke === Infinity;
    const isLarge = radius * Math.hypot(m.a, m.b, m.c, m.d) > LARGEST_CUT * Math.SQRT2;
    if (isLarge || !(filled || stroke * meanScale(m) < THIN)) return false;
    const reach = filled ? radius : radius + stroke / 2;
    const corner = place(new Affine(), m, this.#pose.set(0, 0, 0, 1, 1, reach, reach));
    this.box(corner, 2 * reach, 2 * reach, reach, stroke);
    // Angles are taken about the middle of the circle as it has been snapped.
    const middle = (centre: number, size: number): number => boundary(centre - size / 2) + size / 2;
    const centreX = middle(m.e, atLeastOne(2 * reach * Math.hypot(m.a, m.c)));
    const centreY = middle(m.f, atLeastOne(2 * reach * Math.hypot(m.b, m.d)));
    const back = place(corner, m, this.#pose.set(0, 0, from + sweep / 2, 1, 1, 0, 0)).invert();
    this.spans.filter((x, y) => {
      const [dx, dy] = [x + 0.5 - centreX, y + 0.5 - centreY];
      const angle = Math.atan2(back.b * dx + back.d * dy, back.a * dx + back.c * dy);
      return Math.abs(angle) <= Math.abs(sweep) / 2 + 1e-9 || !(dx || dy);
    });
    return this.spans.count > 0;
  }

  #uprightBox(m: Affine, width: number, height: number, radius: number, stroke: number): void {
    const scaleX = Math.hypot(m.a, m.c);
    const scaleY = Math.hypot(m.b, m.d);
    const across = Math.hypot(m.a * width, m.c * height);
    const down = Math.hypot(m.b * width, m.d * height);
    const x = m.e + (m.a * width + m.c * height) / 2;
    const y = m.f + (m.b * width + m.d * height) / 2;
    // Each edge of a square box is rounded, so that tiles meet. A round one keeps its size as it moves.
    const w = radius || across < 1 ? atLeastOne(across) : boundary(x + across / 2) - boundary(x - across / 2);
    const h = radius || down < 1 ? atLeastOne(down) : boundary(y + down / 2) - boundary(y - down / 2);
    const left = boundary(x - (radius || across < 1 ? w : across) / 2);
    const top = boundary(y - (radius || down < 1 ? h : down) / 2);
    const rx = (radius * scaleX * w) / across;
    const ry = (radius * scaleY * h) / down;
    const shape = this.#shape.upright(left, top, w, h, rx, ry);
    const sideX = atLeastOne(stroke * scaleX);
    const sideY = atLeastOne(stroke * scaleY);
    if (2 * stroke >= Math.min(width, height)) shape.fill(this.spans);
    else if (sideX === 1 && sideY === 1) shape.outline(this.spans);
    else {
      const [holeX, holeY] = [Math.max(rx - sideX, 0), Math.max(ry - sideY, 0)];
      shape.outline(
        this.spans,
        this.#hole.upright(left + sideX, top + sideY, w - 2 * sideX, h - 2 * sideY, holeX, holeY),
      );
    }
  }

  #turnedBox(m: Affine, width: number, height: number, radius: number, stroke: number): void {
    const across = width * Math.hypot(m.a, m.b);
    const down = height * Math.hypot(m.c, m.d);
    if (Math.min(across, down) < THIN) {
      // A line down its middle, between the centres of its end pixels.
      const dx = across >= THIN ? (width / 2) * (1 - 1 / across) : 0;
      const dy = down >= THIN ? (height / 2) * (1 - 1 / down) : 0;
      this.#line.add(moved(m, [width / 2 - dx, height / 2 - dy, width / 2 + dx, height / 2 + dy]));
      return;
    }
    const shape = this.#shape.turned(m, width, height, radius);
    if (2 * stroke >= Math.min(width, height)) shape.fill(this.spans);
    else if (stroke * meanScale(m) < THIN) shape.outline(this.spans);
    else shape.outline(this.spans, this.#hole.turned(m, width, height, radius, stroke));
  }
}

function meanScale({ a, b, c, d }: Matrix): number {
  return Math.sqrt(Math.abs(a * d - b * c));
}

function moved({ a, b, c, d, e, f }: Matrix, points: ArrayLike<number>): number[] {
  const result: number[] = [];
  for (let i = 0; i < points.length; i += 2)
    result.push(a * points[i] + c * points[i + 1] + e, b * points[i] + d * points[i + 1] + f);
  return result;
}
