// Canvas2D with no library, from bitmaps, which it draws fastest.
import { canvasOf, crowd, HEIGHT, SIDE, sheetOf, WIDTH } from './scenes.mjs';

export async function sprites(options) {
  const context = document.body.appendChild(canvasOf(WIDTH, HEIGHT)).getContext('2d');
  const model = crowd(options);
  const { count, textures, x, y, dx, dy, spin, size } = model;
  const { sheet } = options;
  const image = await createImageBitmap(sheetOf(0, textures));
  const frame = (time) => {
    const swing = Math.sin(time);
    context.resetTransform();
    context.fillRect(0, 0, WIDTH, HEIGHT);
    for (let i = 0; i < count; i++) {
      const scale = size[i] * (1 + swing / 4);
      const cos = scale * Math.cos(time * spin[i]);
      const sin = scale * Math.sin(time * spin[i]);
      context.setTransform(cos, sin, -sin, cos, x[i] + swing * dx[i], y[i] + swing * dy[i]);
      if (sheet)
        context.drawImage(image, SIDE * (i % textures), 0, SIDE, SIDE, -SIDE / 2, -SIDE / 2, SIDE, SIDE);
      else context.drawImage(image, -SIDE / 2, -SIDE / 2);
    }
  };
  return { context, model, frame };
}
