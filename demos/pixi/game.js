const { Application, Container, Graphics, Text } = PIXI;
const app = new Application();
await app.init({
  canvas: document.querySelector('canvas'),
  width: 600,
  height: 450,
  resolution: devicePixelRatio,
  antialias: true,
  background: '#1f1738',
});
const world = app.stage.addChild(new Container({ x: 300, y: 235 }));
const style = { fill: 'white', fontSize: 26, fontWeight: 'bold' };
const score = app.stage.addChild(new Text({ text: 0, style, x: 20, y: 14 }));

const juice = Boing.pixi.attach(app, { world });

function strike(blob) {
  if (--blob.lives) return juice.play('hit', blob, { text: 10 });
  juice.play('kill', blob, { text: 50 });
  spawn(blob.place);
  blob.destroy();
  score.text = Number(score.text) + 50;
  juice.boing(score);
}

const floor = world.addChild(new Graphics());
for (let x = -480; x < 480; x += 60) {
  for (let y = -480; y < 480; y += 60) floor.roundRect(x, y, 54, 54, 10);
}
floor.fill('#2a2049');

const COLORS = ['#ff5c93', '#ffd94a', '#62b8ff', '#5fe3a1', '#b78cff'];
const blobs = [];
function spawn(place) {
  const blob = new Graphics().roundRect(-28, -26, 56, 52, 20).fill(COLORS[place]);
  blob.ellipse(-10, -4, 4, 7).ellipse(10, -4, 4, 7).fill('#1f1738');
  Object.assign(blob, { place, lives: 3, dueAt: time + 0.7, visible: false, eventMode: 'static' });
  blob.position.set(125 * Math.cos(1.257 * place), 125 * Math.sin(1.257 * place));
  blobs[place] = world.addChild(blob.on('pointerdown', () => strike(blob)));
}

let [time, turn] = [0, 0];
for (const place of COLORS.keys()) spawn(place);

const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
app.ticker.add(({ deltaMS }) => {
  time += deltaMS / 1000;
  for (const blob of blobs) {
    if (blob.visible || time < blob.dueAt) continue;
    blob.visible = true;
    juice.play('appear', blob);
  }
  if (isCalm) return;
  world.pivot.x = 50 * Math.sin(time / 2);
  world.rotation = 0.25 * Math.sin(time / 3);
  world.scale.set(1.05 + 0.15 * Math.sin(time / 1.7));
  // It plays itself too.
  const next = blobs[Math.floor(turn / 3) % blobs.length];
  if (time < 1.5 + 0.7 * turn) return;
  turn++;
  if (next.visible) strike(next);
});
