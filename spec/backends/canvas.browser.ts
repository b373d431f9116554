import { CanvasGraphics, frameOf } from 'boing2d';
import { expect } from 'chai';
import {
  canvasOf,
  closeGraphics,
  expectColor,
  expectSamePicture,
  filled,
  inkBox,
  openGraphics,
  pixelsOf,
  render,
} from '../support/pixels.js';
import { scenes } from './scenes.js';

const STYLES = {
  fillStyle: '#ff0000',
  strokeStyle: '#00ff00',
  globalAlpha: 0.25,
  globalCompositeOperation: 'xor',
  font: '40px serif',
  textAlign: 'right',
  textBaseline: 'top',
  lineWidth: 9,
  lineCap: 'square',
  shadowColor: '#ffff00',
  shadowBlur: 8,
  imageSmoothingEnabled: false,
};

describe('a borrowed context', () => {
  let context;
  let g;
  beforeEach(() => {
    context = canvasOf(320, 240).getContext('2d');
    g = new CanvasGraphics(context);
  });
  afterEach(closeGraphics);

  it("draws the same picture whatever the host's styles, and keeps them, its transform and its path", () => {
    Object.assign(context, STYLES).setLineDash([3, 3]);
    context.rect(1, 1, 5, 5);
    const scene = scenes['shapes under a skewing push'];
    expectSamePicture(render(g, scene), render(openGraphics('canvas2d'), scene));
    for (const [name, value] of Object.entries(STYLES)) expect(context[name], name).to.equal(value);
    expect(context.getLineDash()).to.eql([3, 3]);
    expect(context.getTransform().isIdentity).to.equal(true);
    expect([context.isPointInPath(3, 3), context.isPointInPath(160, 110)]).to.eql([true, false]);
  });

  it("shares transforms with the host's own calls, and needs no frame", () => {
    context.scale(2, 2);
    context.fillStyle = 'white';
    g.push(10, 10, 0, 2);
    context.fillRect(10, 10, 5, 5);
    g.rect(15, 15, 5, 5);
    g.pop();
    expect(inkBox(pixelsOf(context.canvas))).to.include({ left: 20, right: 60, count: 800 });
    expect(context.getTransform().a).to.equal(2);
  });

  it('is never resized, and is cleared only on request', () => {
    document.body.appendChild(context.canvas).style.width = '640px';
    context.fillRect(0, 0, 320, 240);
    expect(render(g, () => {}, null).at(5, 5)).to.eql([0, 0, 0, 255]);
    expect(render(g, () => {}, 'red').at(5, 5)).to.eql([255, 0, 0, 255]);
    expect([context.canvas.width, g.width, context.canvas.style.contain]).to.eql([320, 320, '']);
    context.canvas.remove();
  });

  it('may have no size until later', () => {
    const canvas = canvasOf(0, 0);
    const late = new CanvasGraphics(canvas.getContext('2d'));
    Object.assign(canvas, { width: 40, height: 30 });
    expect(inkBox(render(late, () => late.rect(0, 0, late.width, late.height))).count).to.equal(1200);
  });

  it('gets its transform back after a frame that went wrong', () => {
    context.translate(5, 5);
    g.begin();
    g.push(0, 0, 1);
    g.begin();
    expect(context.getTransform().b).to.equal(0);
    g.translate(50, 50);
    g.push(0, 0, 1);
    expect(() => g.end()).to.throw('more push than pop');
    expect(context.getTransform().toString()).to.equal('matrix(1, 0, 0, 1, 5, 5)');
  });
});

describe("Canvas2D's copies of frames", () => {
  afterEach(closeGraphics);

  it('stay bounded in number while a colour is tweened', () => {
    const g = openGraphics('canvas2d', 20, 20);
    const image = filled(8, 8, 'white');
    const pixels = render(g, () => {
      for (let tint = 0; tint <= 5000; tint++) g.sprite({ image, x: 10, y: 10, tint, flash: (tint % 2) / 3 });
    });
    expectColor(pixels.at(10, 10), [0, 5000 >> 8, 5000 & 255]);
    expect(g.stats.textures).to.be.within(1, 2048);
    g.dispose();
    expect(g.stats.textures).to.equal(0);
  });

  it('stay bounded in pixels', () => {
    const g = openGraphics('canvas2d', 20, 20);
    const frame = frameOf(filled(1024, 1024, 'white'));
    render(g, () => {
      for (let i = 1; i < 30; i++) g.sprite({ image: frame, x: 0, y: 0, flash: i / 30 });
    });
    expect(g.stats.textures).to.be.within(1, 8);
  });
});
