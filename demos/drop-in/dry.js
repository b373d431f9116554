// Bugs: a game in one classic script. It plays on the canvas just before its tag, steered by player.js.
((canvas) => {
  const SIZE = 400;
  const STEP = 1000 / 120;
  const COLORS = ['#ff5c93', '#ffa53d', '#5fe3b3'];
  const ctx = canvas.getContext('2d');
  ctx.scale(canvas.width / SIZE, canvas.height / SIZE);

  const ship = { x: 200, y: 360 };
  let bugs = [];
  let shots = [];
  let score = 0;
  let steps = 0;
  let last;
  let due = 0;

  const sway = (bug, at) => bug.column * 62 + 76 + 24 * Math.sin(at / 110);

  function newWave() {
    bugs = Array.from({ length: 15 }, (_, i) => {
      const row = Math.floor(i / 5);
      return { column: i % 5, row, x: 0, y: row * 52 - 130, radius: 22, life: 2, color: COLORS[row] };
    });
  }

  function moveShip() {
    const input = readInput();
    // Until someone steers, it leads the lowest bug by the time that a shot takes.
    const prey = bugs.at(-1);
    let goal = sway(prey, steps + (ship.y - prey.y) / 5);
    if (input) goal = 'way' in input ? ship.x + input.way * SIZE : input.across * SIZE;
    ship.x += Math.max(-2.5, Math.min(goal - ship.x, 2.5));
    ship.x = Math.max(20, Math.min(ship.x, SIZE - 20));
    if (steps % 56 === 0) shots.push({ x: ship.x, y: ship.y - 22 });
  }

  function step() {
    steps++;
    if (!bugs.length) newWave();
    if (bugs.at(-1).y > ship.y - 34) {
      score = 0;
      newWave();
    }
    const fall = bugs[0].y - bugs[0].row * 52 < 70 ? 1.5 : 0.03;
    for (const bug of bugs) {
      bug.x = sway(bug, steps);
      bug.y += fall;
    }
    moveShip();
    for (const shot of shots) {
      shot.y -= 5;
      const bug = bugs.find(({ x, y, radius }) => Math.hypot(x - shot.x, y - shot.y) < radius);
      if (!bug) continue;
      bug.life--;
      score += bug.life ? 10 : 50;
      shot.y = -Infinity;
    }
    shots = shots.filter((shot) => shot.y > 0);
    bugs = bugs.filter((bug) => bug.life > 0);
  }

  function box(color, x, y, width, height, radius) {
    ctx.fillStyle = color;
    ctx.beginPath();
    ctx.roundRect(x - width / 2, y - height / 2, width, height, radius);
    ctx.fill();
  }

  function drawBug({ x, y, color, life }) {
    for (const leg of [-14, 0, 14]) box(color, x + leg, y + 13, 8, 12, 4);
    box(color, x, y - 2, 42, 28, [15, 15, 6, 6]);
    for (const eye of [-8, 8]) box('#150f26', x + eye, y - 2, life > 1 ? 6 : 9, life > 1 ? 10 : 3, 3);
  }

  function drawShip({ x, y }) {
    box('#fff4e0', x, y - 12, 10, 20, 4);
    box('#62b8ff', x, y + 4, 46, 20, [12, 12, 5, 5]);
  }

  function draw() {
    box('#1f1738', SIZE / 2, SIZE / 2, SIZE, SIZE, 0);
    for (let i = 1; i < 40; i++) box('#4a3b78', (i * i * 37) % SIZE, (i * 151) % SIZE, 2.5, 2.5, 2);
    for (const shot of shots) box('#ffd94a', shot.x, shot.y, 5, 16, 3);
    for (const bug of bugs) drawBug(bug);
    drawShip(ship);
    ctx.fillStyle = '#fff4e0';
    ctx.font = '900 18px ui-rounded, system-ui, sans-serif';
    ctx.fillText(score, 18, 32);
    canvas.ariaLabel = `Bugs, score ${score}`;
  }

  function frame(now) {
    due += Math.min(now - (last ?? now), 100);
    last = now;
    for (; due >= STEP; due -= STEP) step();
    draw();
    requestAnimationFrame(frame);
  }

  addEventListener('load', () => requestAnimationFrame(frame));
})(document.currentScript.previousElementSibling);
