import { frameOf, Shatter, Spring, type Sprite } from 'boing2d';
import { paint } from '../shared/paint.js';
import { heavy, palette, rainbow } from '../shared/palette.js';
import { openStage } from '../shared/stage.js';

const { g, comfort, pointer, onPress, run } = openStage();
const shatter = new Shatter({ comfort });
const art = paint(96, 96, 3, (context) => {
  context.fillStyle = 'white';
  context.roundRect(-48, -48, 96, 96, 18);
  context.fill();
  context.fillStyle = palette.ground;
  context.font = heavy(70);
  context.textAlign = 'center';
  context.fillText('?', 0, 25);
});
const image = frameOf(art).scaled(1 / 3);
const tiles = Array.from({ length: 15 }, (_, i) => {
  const x = 120 + 140 * (i % 5);
  const y = 160 + 140 * Math.floor(i / 5);
  const sprite: Sprite = { image, x, y, tint: rainbow[i % 6] };
  return { sprite, size: new Spring(1, 220, 16), away: 0 };
});

function smash(tile: (typeof tiles)[number]): void {
  if (tile.away > 0) return;
  const vx = 3 * (tile.sprite.x - pointer.x);
  shatter.add(tile.sprite, { vx, pieces: 16 });
  tile.size.snap(0);
  tile.away = 1.3;
}

onPress(() => tiles.forEach(smash));

run((dt) => {
  for (const tile of tiles) {
    const { sprite, size } = tile;
    const gap = Math.hypot(pointer.x - sprite.x, pointer.y - sprite.y);
    if (gap < 55 && size.x > 0.9) smash(tile);
    tile.away -= dt;
    sprite.sx = sprite.sy = size.to(tile.away > 0 ? 0 : 1).update(dt);
    g.sprite(sprite);
  }
  shatter.update(dt);
  shatter.draw(g);
  g.circle(pointer.x, pointer.y, 12);
});
