// Shapes, frames, a batch and seeded particles under a camera, 240 by 160.
import { Camera, Comfort, frameOf, type Graphics, Particles, placeholder, SpriteBatch } from 'boing2d';

export function draw(g: Graphics): void {
  const art = Object.assign(document.createElement('canvas'), { width: 32, height: 16 });
  const context = art.getContext('2d') as CanvasRenderingContext2D;
  for (const [i, color] of ['#e33', '#3c6', '#39f', '#fc3'].entries()) {
    context.fillStyle = color;
    context.fillRect(8 * i, 0, 8, 16 - 3 * i);
  }
  const comfort = new Comfort({ motion: 1, shake: 1, flash: 1 });
  const camera = new Camera(240, 160, { comfort });
  const particles = new Particles({ seed: 3, comfort });
  particles.burst(190, 115, { count: 12, speed: [40, 110], life: 1, size: 7, color: [0xffffff, 0xff80c0] });
  particles.update(0.3);
  camera.x += 4;

  g.begin('#223');
  camera.push(g);
  g.color = 'teal';
  g.rect(12, 10, 50, 30, 8);
  g.color = 0xffa030;
  g.strokeCircle(95, 26, 15, 4);
  g.polygon([130, 10, 170, 20, 145, 25, 135, 45]);
  g.polyline([185, 12, 205, 40, 228, 14], 5);
  g.draw(art, 36, 70, 0.4, 1.5);
  g.push(95, 70, -0.3, 2, 1);
  g.tint = 0x80ffff;
  g.alpha = 0.7;
  g.draw(frameOf(art, 8, 0, 16, 16), 95, 70);
  g.pop();
  g.sprite({ image: art, x: 160, y: 70, flipX: true, flash: 0.5 });
  const batch = new SpriteBatch();
  for (let i = 0; i < 4; i++) {
    batch.add({
      image: placeholder(30, 30, 0x3040c0 + 0x302000 * i),
      x: 30 + 22 * i,
      y: 122,
      r: i / 5,
      order: -i,
    });
  }
  g.drawBatch(batch);
  particles.draw(g);
  camera.pop(g);
  g.end();
}
