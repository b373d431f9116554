import { addNodeToBatch, CanvasGraphics, drawNode, nodeBox, placeholder, SpriteBatch } from 'boing2d';
import { expect } from 'chai';
import {
  BACKENDS,
  canvasOf,
  closeGraphics,
  expectSamePicture,
  inkBox,
  openGraphics,
  render,
} from '../support/pixels.js';

const block = (color) => ({ image: placeholder(40, 30, color) });

describe('drawing nodes', () => {
  afterEach(closeGraphics);

  for (const kind of [...BACKENDS, 'a borrowed context']) {
    const open = () =>
      BACKENDS.includes(kind) ? openGraphics(kind) : new CanvasGraphics(canvasOf(320, 240).getContext('2d'));

    it(`orders across the tree, the same as through a batch, on ${kind}`, () => {
      const g = open();
      const root = {
        x: 160,
        y: 120,
        r: 0.3,
        sx: 2,
        children: [
          { order: 1, children: [{ r: 0.7, sprite: block('red') }] },
          { x: 15, sprite: block('lime'), children: [{ y: 30, hidden: true, sprite: block('blue') }] },
          { x: Number.NaN, sprite: block('blue') },
        ],
      };
      const batch = new SpriteBatch();
      addNodeToBatch(batch, root);
      const pixels = render(g, () => drawNode(g, root));
      expect(pixels.at(165, 120)).to.eql([255, 0, 0, 255]);
      expect(inkBox(pixels, ([, , blue]) => blue > 0).count).to.equal(0);
      expectSamePicture(
        pixels,
        render(g, () => g.drawBatch(batch)),
      );
      root.children.pop();
      for (const [side, value] of Object.entries(nodeBox(root, root)))
        expect(inkBox(pixels)[side]).to.be.closeTo(value, 2);
    });

    it(`calls draw in the node's coordinates, and keeps its state to itself, on ${kind}`, () => {
      const g = open();
      const inner = { x: 5, draw: () => g.rect(0, 0, 5, 5) };
      const draw = () => {
        g.color = 'red';
        drawNode(g, inner);
      };
      const pixels = render(g, () =>
        drawNode(g, { x: 100, y: 50, sx: 2, draw, children: [{ y: 20, children: [inner] }] }),
      );
      expect([pixels.at(115, 52), pixels.at(115, 72)]).to.eql([
        [255, 0, 0, 255],
        [255, 255, 255, 255],
      ]);
    });
  }
});
