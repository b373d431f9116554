// A field of sprites in Phaser, 200 of which are in mid-hit: by `boing2d/phaser`, or by the engine's own means.
import { attach } from 'boing2d/phaser';
import { Game, TintModes, WEBGL } from 'phaser';
import { canvasOf, HEIGHT, WIDTH } from './scenes.mjs';

const [COLUMNS, ROWS, SIDE] = [25, 16, 24];
/** A hit lasts about 40 frames, so this many in each frame keeps 200 in flight. */
const HITS_A_FRAME = 5;
const FEWEST_IN_FLIGHT = 180;
const SPARKS = 6;
const [COLOR, GROUND] = ['#ff5c93', '#1f1738'];

const places = Array.from({ length: COLUMNS * ROWS }, (_, i) => [
  ((i % COLUMNS) + 0.5) * (WIDTH / COLUMNS),
  (Math.floor(i / COLUMNS) + 0.5) * (HEIGHT / ROWS),
]);

function disc(side, color) {
  const context = canvasOf(side, side).getContext('2d');
  context.fillStyle = color;
  context.roundRect(0, 0, side, side, side / 2);
  context.fill();
  return context.canvas;
}

function withJuice(scene) {
  const juice = attach(scene, { seed: 1 });
  return { hit: (sprite) => juice.play('hit', sprite), isInFlight: (sprite) => juice.animating(sprite) };
}

function byHand(scene) {
  scene.textures.addCanvas('spark', disc(6, COLOR));
  const flight = { lifespan: 300, speed: { min: 80, max: 200 }, scale: { start: 1, end: 0 } };
  const sparks = scene.add.particles(0, 0, 'spark', { ...flight, emitting: false });
  return {
    hit(sprite) {
      sprite.setTint(0xffffff).setTintMode(TintModes.FILL);
      scene.time.delayedCall(70, () => sprite.setTintMode(TintModes.MULTIPLY));
      scene.tweens.add({ targets: sprite, scale: { from: 1.25, to: 1 }, duration: 660, ease: 'Elastic.Out' });
      sparks.explode(SPARKS, sprite.x, sprite.y);
    },
    isInFlight: (sprite) => scene.tweens.isTweening(sprite),
  };
}

export async function hits({ isStruck, isJuiced }) {
  let now = 0;
  // Phaser's tweens time themselves by it.
  Date.now = () => now;
  const game = await new Promise((postBoot) => {
    const quiet = { banner: false, audio: { noAudio: true }, render: { antialiasGL: false } };
    new Game({
      type: WEBGL,
      width: WIDTH,
      height: HEIGHT,
      backgroundColor: GROUND,
      ...quiet,
      callbacks: { postBoot },
    });
  });
  game.loop.stop();
  const scene = game.scene.add('field', {}, true);
  const art = disc(SIDE, COLOR);
  scene.textures.addCanvas('art', art);
  const sprites = places.map(([x, y]) => scene.add.image(x, y, 'art'));
  const { hit, isInFlight } = isJuiced ? withJuice(scene) : byHand(scene);
  let next = 0;
  return {
    context: game.renderer.gl,
    model: {
      block: 80,
      tolerance: isStruck ? 0.35 : 0.02,
      paint(context) {
        context.fillStyle = GROUND;
        context.fillRect(0, 0, WIDTH, HEIGHT);
        for (const [x, y] of places) context.drawImage(art, x - SIDE / 2, y - SIDE / 2);
      },
    },
    frame(time) {
      now = 1000 * time;
      // A stride with no factor in common with their number comes to each in turn.
      for (let i = 0; isStruck && i < HITS_A_FRAME; i++) hit(sprites[(37 * next++) % sprites.length]);
      game.step(now, 1000 / 60);
    },
    check() {
      const count = sprites.filter(isInFlight).length;
      if (isStruck && count < FEWEST_IN_FLIGHT) throw new Error(`only ${count} hits are in flight`);
    },
  };
}
