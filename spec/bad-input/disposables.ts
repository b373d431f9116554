// One whole life of everything that must be disposed of: made, used until it holds all it can hold, and ended.
import * as boing from 'boing2d';
import * as dom from 'boing2d/dom';
import { tune } from 'boing2d/tuner';
import { kit } from './kit.ts';

function point(target, type, buttons = 0) {
  const { left, top } = target.getBoundingClientRect();
  const at = { clientX: left + 8, clientY: top + 8, pointerType: 'mouse', bubbles: true, button: 0, buttons };
  target.dispatchEvent(new PointerEvent(type, at));
}

function paint(g) {
  const sprite = { image: kit.image(), x: 8, y: 8, tint: 0xff0000 };
  g.begin(0);
  g.sprite(sprite);
  g.drawBatch(new boing.SpriteBatch().add(sprite));
  g.print('Hi', 0, 0);
  boing.filtered(g, [boing.outline()], () => g.polyline([1, 1, 9, 1, 9, 9], 2));
  g.end();
  return g;
}

function hit(juice) {
  return juice
    .play('crit', 'key', { box: { x: 8, y: 8 } })
    .burst(8, 8)
    .shake(1)
    .popup('+1', 8, 8)
    .screenFlash();
}

/** By owner, as in examples.ts. Each returns the thing in mid-use. `step()` runs one animation frame. */
export const LIVES = {
  Graphics: () => paint(boing.createGraphics(kit.canvas(), { backend: 'canvas2d' })),
  CanvasGraphics: () => paint(new boing.CanvasGraphics(kit.context())),
  WebGLGraphics: () => paint(new boing.WebGLGraphics(kit.glCanvas())),
  RenderTarget() {
    const g = kit.graphics('webgl');
    const target = new boing.RenderTarget(g);
    target.paint(() => {});
    return target;
  },
  Juice() {
    const juice = hit(new boing.Juice(kit.context()));
    juice.update(1 / 60);
    juice.begin();
    juice.push('key', 8, 8);
    kit.context().fillRect(4, 4, 8, 8);
    return juice;
  },
  JuiceCore() {
    const juice = new boing.JuiceCore(kit.context()).flash('key').shake(1);
    juice.update(1 / 60);
    juice.begin();
    juice.push('key', 8, 8);
    return juice;
  },
  'dom.attach'(step) {
    const juice = hit(dom.attach(kit.canvas(), { shake: [kit.canvas(), kit.button()] }));
    step();
    step();
    return juice;
  },
  attach(step) {
    const juice = boing.attach(kit.canvas());
    kit.canvas().getContext('2d').fillRect(4, 4, 8, 8);
    juice.play('kill', { x: 4, y: 4, w: 8, h: 8 });
    step();
    return juice;
  },
  'attach, on WebGL and with time: false'(step) {
    const juice = boing.attach(kit.glCanvas(), { time: false }).play('kill', { x: 8, y: 8 });
    step();
    return juice;
  },
  Tuner() {
    const juice = new boing.Juice(kit.context());
    const tuner = tune(juice);
    juice.play('hit', { x: 8, y: 8 });
    return tuner;
  },
  Input() {
    const input = new boing.Input(kit.canvas());
    point(kit.canvas(), 'pointerdown', 1);
    input.update();
    return input;
  },
  UI() {
    const ui = new boing.UI(kit.context());
    ui.focus();
    ui.update(1 / 60);
    ui.panel('panel', 8, 8, 16, 16, () => {
      ui.button('Go', 8, 8);
      ui.slider('Loud', 8, 8, 0.5);
    });
    return ui;
  },
  Springy(step) {
    const handle = boing.springy(kit.button());
    point(kit.button(), 'pointerdown', 1);
    step();
    return handle;
  },
  springyAll(step) {
    const handle = boing.springyAll('button');
    point(kit.button(), 'pointerdown', 1);
    step();
    return handle;
  },
  Sound() {
    const sound = new boing.Sound();
    sound.add('beep', [0, 0.1, 0]);
    sound.play('beep');
    sound.music('beep');
    return sound;
  },
  Loop(step) {
    const { stop } = boing.loop({ update() {} });
    step();
    return { dispose: stop };
  },
};
