// 1,000 sprites under PixiJS, of which about 200 are in the middle of a hit: a flash, a swell, a knock and six sparks.
import { attach } from 'boing2d/pixi';
import { Application, Particle, ParticleContainer, Sprite, Texture } from 'pixi.js';
import { canvasOf, HEIGHT, WIDTH } from './scenes.mjs';

const [COUNT, COLUMNS, SIDE, IN_FLIGHT] = [1000, 40, 20, 200];
/** How long the springs of a hit take to rest, and its flash and its sparks last, in frames. */
const [LIFE, FLASH, SPARK_LIFE] = [40, 4, 18];
const SPARKS = 6;
const COLOR = '#c0c0c0';

const placeOf = (i) => ({ x: 16 + 32 * (i % COLUMNS), y: 20 + 28 * Math.floor(i / COLUMNS) });

function squareOf(color) {
  const context = canvasOf(SIDE, SIDE).getContext('2d');
  context.fillStyle = color;
  context.fillRect(0, 0, SIDE, SIDE);
  return Texture.from(context.canvas);
}

/** Effects are chance, so the picture is that of the sprites alone, in large blocks. */
const model = {
  block: 80,
  tolerance: 0.25,
  paint(context) {
    context.fillStyle = COLOR;
    for (let i = 0; i < COUNT; i++)
      context.fillRect(placeOf(i).x - SIDE / 2, placeOf(i).y - SIDE / 2, SIDE, SIDE);
  },
};

/** `juice(app, sprites)` gives how to `hit` a sprite, and how many are `inFlight`. */
async function game(hits, juice) {
  const app = new Application();
  await app.init({ width: WIDTH, height: HEIGHT, autoStart: false });
  document.body.append(app.canvas);
  const texture = squareOf(COLOR);
  const sprites = Array.from({ length: COUNT }, (_, i) =>
    app.stage.addChild(new Sprite({ texture, anchor: 0.5, ...placeOf(i) })),
  );
  const { hit, inFlight } = juice(app, sprites);
  let next = 0;
  app.ticker.add(() => {
    for (let i = 0; hits && i < IN_FLIGHT / LIFE; i++) hit(sprites[(37 * next++) % COUNT]);
  });
  const frame = (time) => app.ticker.update(1000 * time);
  function check() {
    if (hits && Math.abs(inFlight() - IN_FLIGHT) > IN_FLIGHT / 5)
      throw new Error(`${inFlight()} hits are in flight`);
  }
  return { context: app.renderer.gl, model, frame, check };
}

export const juiced = ({ hits }) =>
  game(hits, (app, sprites) => {
    const juice = attach(app, { seed: 1 });
    return {
      hit: (sprite) => juice.play('hit', sprite, { angle: 0 }),
      inFlight: () => sprites.filter((sprite) => juice.animating(sprite)).length,
    };
  });

/** PixiJS has no tweens, so these are curves in its ticker. The flash is a white texture made beforehand. */
export const byHand = ({ hits }) =>
  game(hits, (app) => {
    const white = squareOf('#fff');
    const sparks = new ParticleContainer({ texture: white, dynamicProperties: { vertex: true } });
    const flying = new Set();
    if (hits) app.stage.addChild(sparks);
    app.ticker.add(() => {
      for (const one of flying) {
        const { sprite, x, texture, chips } = one;
        const age = ++one.age;
        const swing = Math.cos(age / 3) * (1 - age / LIFE) ** 3;
        sprite.scale.set(1 + swing / 4);
        sprite.x = x + 3 * swing;
        sprite.texture = age <= FLASH ? white : texture;
        for (const chip of age < SPARK_LIFE ? chips : []) {
          chip.x += 2 * Math.cos(chip.rotation);
          chip.y += 2 * Math.sin(chip.rotation);
          chip.scaleX *= 0.9;
        }
        if (age === SPARK_LIFE) sparks.removeParticle(...chips);
        if (age === LIFE) flying.delete(one);
      }
    });
    function hit(sprite) {
      const { x, y, texture } = sprite;
      const chips = Array.from(
        { length: SPARKS },
        (_, i) =>
          new Particle({
            texture: white,
            x,
            y,
            rotation: i / 4 - 0.6,
            scaleX: 0.4,
            scaleY: 0.1,
            tint: COLOR,
          }),
      );
      sparks.addParticle(...chips);
      flying.add({ sprite, x, texture, chips, age: 0 });
    }
    return { hit, inFlight: () => flying.size };
  });
