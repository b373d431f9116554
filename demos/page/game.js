const juice = Boing.dom.attach();

const COLORS = { pink: '#ff5c93', orange: '#ffa53d', yellow: '#ffd94a', green: '#5fe3b3', blue: '#62b8ff' };
const find = (selector) => document.querySelector(`.quiz ${selector}`);
const [form, list, score] = ['form', 'ul', 'strong'].map(find);
const found = new Set();

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const name = form.guess.value.trim().toLowerCase();
  if (!Object.hasOwn(COLORS, name) || found.has(name)) {
    juice.play('wrong', form.guess);
    return;
  }
  form.reset();
  score.textContent = found.add(name).size;
  juice.play('appear', addRow(name));
  juice.play('score', score, { text: '+1', combo: found.size });
  if (found.size === 5) juice.play('win', list.children, { text: 'All five!' });
});

function addRow(name) {
  const row = find('template').content.firstChild.cloneNode(true);
  row.style.background = COLORS[name];
  row.firstChild.textContent = name;
  row.lastChild.addEventListener('click', () => {
    juice.play('kill', row);
    row.remove();
    found.delete(name);
    score.textContent = found.size;
  });
  return list.appendChild(row);
}

const ctx = find('canvas').getContext('2d');
const comfort = new Boing.Comfort();
requestAnimationFrame(function draw(ms) {
  ctx.reset();
  for (const [i, color] of Object.values(COLORS).entries()) {
    ctx.beginPath();
    ctx.arc(130 + 160 * i, 75 + 20 * comfort.motion * Math.sin(ms / 400 + i), 44, 0, 7);
    ctx.fillStyle = color;
    ctx.fill();
  }
  requestAnimationFrame(draw);
});
