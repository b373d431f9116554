// The pictures, canvases and elements that example calls are given. Costly ones are made once.
import { CanvasGraphics, Input, Sound, WebGLGraphics } from 'boing2d';
import { canvasOf, filled } from '../support/pixels.ts';

export const SIDE = 16;
const kept = new Map();

function once(name, make) {
  if (!kept.has(name)) kept.set(name, make());
  return kept.get(name);
}

/** Its CSS size is fixed, so that a huge logical size does not cost huge pixels. */
function shown(kind, attributes) {
  const canvas = document.body.appendChild(canvasOf(SIDE, SIDE));
  canvas.style.cssText = `width:${SIDE}px;height:${SIDE}px`;
  canvas.getContext(kind, attributes);
  return canvas;
}

const flat = () => shown('2d', { willReadFrequently: true });
const deep = () => shown('webgl2', { antialias: false, preserveDrawingBuffer: true });

export const kit = {
  image: () => once('image', () => filled(8, 8, 'white')),
  url: () => once('url', () => kit.image().toDataURL()),
  canvas: () => once('canvas', flat),
  glCanvas: () => once('glCanvas', deep),
  context: () => once('context', () => flat().getContext('2d')),
  button: () => once('button', () => document.body.appendChild(document.createElement('button'))),
  input: () => once('input', () => new Input(kit.canvas())),
  audio: () => once('audio', () => new OfflineAudioContext(1, 128, 8000)),
  sound: () => once('sound', () => new Sound({ context: kit.audio() })),
  /** `kind` is `canvas2d`, `webgl` or `borrowed`. The default is one that has a frame open during each call. */
  graphics: (kind = 'stage') =>
    once(kind, () =>
      kind === 'webgl'
        ? new WebGLGraphics(deep())
        : new CanvasGraphics(kind === 'borrowed' ? flat().getContext('2d') : flat()),
    ),
  /** Whether a thing is shared between calls, and so must outlive each. */
  holds: (thing) => [...kept.values()].includes(thing),
  /** For a `Graphics` that has been disposed of. */
  forget(g) {
    for (const [name, thing] of kept) if (thing === g) kept.delete(name);
  },
};
