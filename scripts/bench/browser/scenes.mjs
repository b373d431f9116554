// What the contenders draw. Each model can paint itself with plain rectangles, as the reference picture.
export const WIDTH = 1280;
export const HEIGHT = 720;
/** The side of a sprite's picture. */
export const SIDE = 8;

export function canvasOf(width, height) {
  return Object.assign(document.createElement('canvas'), { width, height });
}

/** Park and Miller's generator. */
function seeded() {
  const state = new Float64Array([20261225]);
  return (min, max) => {
    state[0] = (state[0] * 16807) % 2147483647;
    return min + ((max - min) * state[0]) / 2147483647;
  };
}

const css = (color) => `#${color.toString(16).padStart(6, '0')}`;
/** Picture `i` has each channel full or off, so tinting it is a bitwise and. */
const COLORS = [0xffffff, 0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xff00ff, 0x00ffff, 0xffffff];

/** A canvas with pictures `from` up to `to` side by side. */
export function sheetOf(from, to) {
  const canvas = canvasOf(SIDE * (to - from), SIDE);
  const context = canvas.getContext('2d');
  for (let i = from; i < to; i++) {
    context.fillStyle = css(COLORS[i]);
    context.fillRect(SIDE * (i - from), 0, SIDE, SIDE);
  }
  return canvas;
}

function paintSquare(context, x, y, r, side) {
  context.setTransform(Math.cos(r), Math.sin(r), -Math.sin(r), Math.cos(r), x, y);
  context.fillRect(-side / 2, -side / 2, side, side);
}

/**
 * Sprites that move, turn and scale. With `swing = sin(time)`, sprite `i` is at `x + swing·dx`,
 * `y + swing·dy`, turned by `time·spin` and scaled by `size·(1 + swing/4)`. It shows picture `i % textures`.
 */
export function crowd({ count, textures = 1, tinted = true }) {
  const random = seeded();
  const column = (min, max) => Float32Array.from({ length: count }, () => random(min, max));
  const [x, y, dx, dy] = [column(0, WIDTH), column(0, HEIGHT), column(-40, 40), column(-40, 40)];
  const [spin, size] = [column(-3, 3), column(0.5, 1)];
  const tint = Int32Array.from({ length: count }, () => (tinted ? random(0, 0xffffff) : 0xffffff));
  const pictures = Array.from({ length: textures }, (_, i) => sheetOf(i, i + 1));
  const paint = (context, time) => {
    const swing = Math.sin(time);
    for (let i = 0; i < count; i++) {
      context.fillStyle = css(tint[i] & COLORS[i % textures]);
      const side = SIDE * size[i] * (1 + swing / 4);
      paintSquare(context, x[i] + swing * dx[i], y[i] + swing * dy[i], time * spin[i], side);
    }
  };
  return { count, textures, x, y, dx, dy, spin, size, tint, pictures, paint, block: 8, tolerance: 0.12 };
}

/** The same model, stopped at one moment. */
export function stopped(model, time) {
  return { ...model, paint: (context) => model.paint(context, time) };
}

/** A fountain, in the terms of `ParticleOptions`. Its particles spin, shrink and fade. */
export const FOUNTAIN = {
  speed: [100, 500],
  life: [1.5, 2.5],
  spin: [-6, 6],
  gravity: 120,
  drag: 0.5,
  size: 3,
  endSize: 1,
  alpha: 0.5,
  color: [0xff8040, 0x40c0ff],
};
export const SPOUT = { x: WIDTH / 2, y: HEIGHT / 3 };
/** Frames until as many die as are born. */
export const SETTLE = 160;

/** The fountain in a plain loop, over objects that have `x, y, rotation, scaleX, scaleY` and `color` (ABGR). */
export function fountain(particles) {
  const random = seeded();
  const { speed, life, spin, gravity, drag, size, endSize, alpha, color } = FOUNTAIN;
  const [vx, vy, spins, ages, lives] = Array.from({ length: 5 }, () => new Float32Array(particles.length));
  const bgr = color.map((rgb) => ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16));
  const bear = (particle, i) => {
    const angle = random(0, 2 * Math.PI);
    const pace = random(speed[0], speed[1]);
    particle.x = SPOUT.x;
    particle.y = SPOUT.y;
    particle.rotation = random(0, 2 * Math.PI);
    vx[i] = pace * Math.cos(angle);
    vy[i] = pace * Math.sin(angle);
    spins[i] = random(spin[0], spin[1]);
    ages[i] = 0;
    lives[i] = random(life[0], life[1]);
  };
  const update = (dt) => {
    const kept = Math.exp(-drag * dt);
    for (let i = 0; i < particles.length; i++) {
      const particle = particles[i];
      ages[i] += dt;
      if (ages[i] >= lives[i]) bear(particle, i);
      const late = (ages[i] / lives[i]) ** 2;
      vx[i] *= kept;
      vy[i] = vy[i] * kept + gravity * dt;
      particle.x += vx[i] * dt;
      particle.y += vy[i] * dt;
      particle.rotation += spins[i] * dt;
      particle.scaleX = particle.scaleY = (size + (endSize - size) * late) / SIDE;
      particle.color = bgr[i & 1] | ((255 * alpha * (1 - late)) << 24);
    }
  };
  // First lives of every length spread the births evenly in time.
  particles.forEach((particle, i) => {
    bear(particle, i);
    lives[i] *= random(0, 1);
  });
  for (let i = 0; i < 2 * SETTLE; i++) update(1 / 60);
  return update;
}

/** Any fountain of `count` looks like this one, in large blocks. */
export function spray(count) {
  const paint = (context) => {
    const particles = Array.from({ length: count }, () => ({}));
    fountain(particles);
    particles.forEach(({ x, y, rotation, scaleX, color }, i) => {
      context.fillStyle = css(FOUNTAIN.color[i & 1]);
      context.globalAlpha = (color >>> 24) / 255;
      paintSquare(context, x, y, rotation, scaleX * SIDE);
    });
  };
  return { paint, block: 80, tolerance: 0.2 };
}

/** Different labels, which drift by whole pixels. */
export function signs(count) {
  const { x, y } = crowd({ count });
  const texts = Array.from({ length: count }, (_, i) => `${i}`.padStart(5, '0'));
  const font = '12px sans-serif';
  const paint = (context, time) => {
    Object.assign(context, { font, fillStyle: 'white', textRendering: 'geometricPrecision' });
    const ascent = context.measureText('0').fontBoundingBoxAscent;
    for (let i = 0; i < count; i++) {
      context.fillText(texts[i], Math.round(x[i] + 40 * Math.sin(time)), Math.round(y[i]) + ascent);
    }
  };
  return { x, y, texts, font, paint, block: 8, tolerance: 0.12 };
}
