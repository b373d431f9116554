// LittleJS's release build, stepped by hand, with its vectors and colours made once.
import * as little from 'littlejsengine';
import { crowd, HEIGHT, SIDE, WIDTH } from './scenes.mjs';

export async function sprites(options) {
  const model = crowd(options);
  const { count, x, y, dx, dy, spin, size, tint } = model;
  const colors = Array.from(tint, (c) =>
    little.rgb((c >> 16) / 255, ((c >> 8) & 255) / 255, (c & 255) / 255),
  );
  const place = little.vec2();
  const extent = little.vec2();
  let now = 0;
  const render = () => {
    const time = now;
    const swing = Math.sin(time);
    const tile = little.tile(0, SIDE, 0, 0, 0);
    for (let i = 0; i < count; i++) {
      // Its y runs upwards.
      place.x = x[i] + swing * dx[i];
      place.y = HEIGHT - y[i] - swing * dy[i];
      extent.x = extent.y = SIDE * size[i] * (1 + swing / 4);
      little.drawTile(place, extent, tile, colors[i], time * spin[i]);
    }
  };
  little.glSetAntialias(false);
  little.setSoundEnable(false);
  little.setEngineManualStep(true);
  little.setCanvasFixedSize(little.vec2(WIDTH, HEIGHT));
  little.setCameraScale(1);
  little.setCameraPos(little.vec2(WIDTH / 2, HEIGHT / 2));
  await little.engineInit(null, null, null, render, null, [model.pictures[0].toDataURL()]);
  const frame = (time) => {
    now = time;
    little.engineStep();
  };
  return { context: little.glContext, model, frame };
}
