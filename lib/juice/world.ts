import type { Camera } from '../effects/camera.js';
import type { Graphics } from '../graphics/graphics.js';
import { IDENTITY, inverse, Pen } from '../graphics/pen.js';
import type { Layers } from './layers.js';

/** The coordinates that were in force at `Juice.begin`, and the camera's part in them. */
export class World {
  #unit = 1;
  #opened = false;
  readonly #layers: Layers;
  readonly #camera: Camera;
  readonly #base = new Float64Array(6);
  readonly #shake = new Float64Array(6);
  readonly #shaken = new Float64Array(6);
  readonly #pen = new Pen();
  /** Where the view's top-left is. */
  readonly #corner = IDENTITY.slice();

  constructor(layers: Layers, camera: Camera) {
    this.#layers = layers;
    this.#camera = camera;
    this.measure();
  }

  /** The length that a pixel would have in these coordinates if the view were about 600 by 450. */
  get unit(): number {
    // Before the first frame, the host may have set its transform since Juice was made.
    if (!this.#opened) this.measure();
    return this.#unit;
  }

  /** Takes the transform in force for the world's, and fits the camera to what shows of it. */
  measure(): void {
    const { g } = this.#layers;
    const [a, b, c, d, e, f] = inverse(g.readMatrix(this.#base));
    const width = g.width * Math.hypot(a, b);
    const height = g.height * Math.hypot(c, d);
    if (!(width * height > 0 && width * height < 1e30)) return;
    if (width !== this.#camera.width || height !== this.#camera.height) this.#camera.resize(width, height);
    this.#unit = Math.sqrt(width * height) / 520;
    this.#corner[4] = (a * g.width + c * g.height - width) / 2 + e;
    this.#corner[5] = (b * g.width + d * g.height - height) / 2 + f;
  }

  /** Opens the layer that shakes the world about the middle of the view. */
  open(): void {
    const shake = this.#shake;
    const x = this.#corner[4];
    const y = this.#corner[5];
    this.#opened = true;
    this.#camera.matrix(shake);
    shake[4] += x - shake[0] * x - shake[2] * y;
    shake[5] += y - shake[1] * x - shake[3] * y;
    this.#layers.open(shake);
  }

  /** Draws in the world, shaken or not, and then over the whole view, and leaves the host's state as it was. */
  draw(shaken: boolean, inWorld: (g: Graphics) => void, overView: (g: Graphics) => void): void {
    const { g } = this.#layers;
    const pen = this.#pen;
    g.push();
    try {
      g.restoreState();
      pen.load(this.#base);
      if (shaken) pen.transform(this.#shake, 0);
      pen.store(this.#shaken);
      g.setMatrix(this.#shaken);
      inWorld(g);
      g.setMatrix(IDENTITY);
      overView(g);
    } finally {
      g.pop();
    }
  }
}
