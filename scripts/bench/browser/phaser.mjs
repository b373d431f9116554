// Phaser with its loop stopped, and no audio or input. Tints are set once.
import { Game, WEBGL } from 'phaser';
import { crowd, HEIGHT, WIDTH } from './scenes.mjs';

export async function sprites(options) {
  const model = crowd(options);
  const { count, textures, x, y, dx, dy, spin, size, tint } = model;
  const scene = await new Promise((resolve) => {
    new Game({
      type: WEBGL,
      width: WIDTH,
      height: HEIGHT,
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false },
      render: { antialiasGL: false },
      scene: {
        create() {
          resolve(this);
        },
      },
    });
  });
  const { game } = scene;
  game.loop.stop();
  for (const [i, picture] of model.pictures.entries()) scene.textures.addCanvas(`${i}`, picture);
  const all = Array.from(tint, (color, i) =>
    scene.make.image({ key: `${i % textures}` }, false).setTint(color),
  );
  // Adding them one by one searches the whole list each time.
  for (const image of all) scene.children.list.push(image);
  const poseAll = (time) => {
    const swing = Math.sin(time);
    for (let i = 0; i < count; i++) {
      const image = all[i];
      image.x = x[i] + swing * dx[i];
      image.y = y[i] + swing * dy[i];
      image.rotation = time * spin[i];
      image.scale = size[i] * (1 + swing / 4);
    }
  };
  const frame = (time) => {
    poseAll(time);
    game.step(1000 * time, 1000 / 60);
  };
  return { context: game.renderer.gl, model, frame };
}
