import earcut from 'earcut';
import { Pen } from '../../graphics/pen.js';
import type { Records } from '../../graphics/records.js';
import { BOX, CORE, EDGE, ENDS, TRIANGLE } from './shaders.js';
import type { Stream } from './stream.js';

/** Turns boxes, polylines and polygons into records. */
export class Shapes {
  readonly #stream: Stream;
  /** The pen of one piece of a path. */
  readonly #piece = new Pen();
  readonly #points: number[] = [];

  constructor(stream: Stream) {
    this.#stream = stream;
  }

  box(pen: Pen): void {
    pen.color = pen.flashed;
    pen.stroke = Math.min(pen.stroke, pen.width);
    add(this.#stream.open(pen.blend), pen, BOX);
  }

  /** Each segment is a box with fully round ends. */
  polyline(pen: Pen, points: ArrayLike<number>): void {
    const piece = this.#pieceOf(pen);
    const group = this.#stream.openGroup(pen.blend, 3 * (points.length / 2 - 1));
    const { a, b, c, d } = pen;
    const radius = pen.stroke / 2;
    piece.height = pen.stroke;
    piece.radius = radius;
    for (let kind = CORE; kind <= ENDS; kind++) {
      for (let i = 2; i < points.length; i += 2) {
        const dx = points[i] - points[i - 2];
        const dy = points[i + 1] - points[i - 1];
        const length = Math.sqrt(dx * dx + dy * dy);
        const cos = length ? dx / length : 1;
        const sin = length ? dy / length : 0;
        const x = points[i - 2] - radius * (cos - sin);
        const y = points[i - 1] - radius * (sin + cos);
        piece.a = a * cos + c * sin;
        piece.b = b * cos + d * sin;
        piece.c = c * cos - a * sin;
        piece.d = d * cos - b * sin;
        piece.e = a * x + c * y + pen.e;
        piece.f = b * x + d * y + pen.f;
        piece.width = length + pen.stroke;
        add(this.#stream, piece, kind | group);
      }
    }
  }

  /** The soft edges go first, and the triangles fill what they leave. */
  polygon(pen: Pen, outline: ArrayLike<number>): void {
    const points = this.#points;
    let length = 0;
    for (let i = 0, j = outline.length - 2; i < outline.length; j = i, i += 2) {
      if (outline[i] === outline[j] && outline[i + 1] === outline[j + 1]) continue;
      points[length++] = pen.a * outline[i] + pen.c * outline[i + 1] + pen.e;
      points[length++] = pen.b * outline[i] + pen.d * outline[i + 1] + pen.f;
    }
    points.length = length;
    const corners = earcut(points);
    if (!corners.length) return;
    const piece = this.#pieceOf(pen);
    const group = this.#stream.openGroup(pen.blend, length / 2 + corners.length / 3);
    // The sign of the shoelace area says on which side of each edge the inside lies.
    let area = 0;
    for (let i = 0, j = length - 2; i < length; j = i, i += 2) {
      area += points[j] * points[i + 1] - points[i] * points[j + 1];
    }
    piece.height = 0;
    for (let i = 0, j = length - 2; i < length; j = i, i += 2) {
      piece.e = points[j];
      piece.f = points[j + 1];
      piece.width = Math.hypot(points[i] - piece.e, points[i + 1] - piece.f);
      if (!piece.width) continue;
      piece.a = (points[i] - piece.e) / piece.width;
      piece.b = (points[i + 1] - piece.f) / piece.width;
      piece.c = -piece.b * Math.sign(area);
      piece.d = piece.a * Math.sign(area);
      piece.radius = Math.max(turnAt(points, j) * Math.sign(area), 0);
      piece.stroke = Math.max(turnAt(points, i) * Math.sign(area), 0);
      add(this.#stream, piece, EDGE | group);
    }
    for (let i = 0; i < corners.length; i += 3) {
      piece.a = points[2 * corners[i]];
      piece.b = points[2 * corners[i] + 1];
      piece.c = points[2 * corners[i + 1]];
      piece.d = points[2 * corners[i + 1] + 1];
      piece.e = points[2 * corners[i + 2]];
      piece.f = points[2 * corners[i + 2] + 1];
      add(this.#stream, piece, TRIANGLE | group);
    }
  }

  #pieceOf(pen: Pen): Pen {
    this.#piece.color = pen.flashed;
    this.#piece.alpha = pen.alpha;
    return this.#piece;
  }
}

/** The angle that an outline turns through at the point that starts at index `i`. */
function turnAt(points: number[], i: number): number {
  const before = (i || points.length) - 2;
  const after = (i + 2) % points.length;
  const inX = points[i] - points[before];
  const inY = points[i + 1] - points[before + 1];
  const outX = points[after] - points[i];
  const outY = points[after + 1] - points[i + 1];
  return Math.atan2(inX * outY - inY * outX, inX * outX + inY * outY);
}

function add(records: Records, pen: Pen, tag: number): void {
  const at = records.add(pen, tag);
  const { floats } = records;
  floats[at + 8] = pen.width;
  floats[at + 9] = pen.height;
  floats[at + 10] = pen.radius;
  floats[at + 11] = pen.stroke;
}
