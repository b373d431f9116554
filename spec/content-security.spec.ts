import { expect } from 'chai';
import { openPage } from './support/browser.mjs';

const POLICY = "default-src 'none'; script-src 'self'; img-src data:";

/** Uses a part of each folder. It is loaded as a script, since what a driver evaluates is exempt from the policy. */
async function program() {
  const { createGraphics, Juice, UI, springy, parseAtlas, Sound, cubicBezier, placeholder } = Boing;
  const [tweens, timers] = [new Boing.TweenPool(), new Boing.TimerPool()];
  const violations = [];
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => violations.push(violatedDirective));
  const add = (tag) => document.body.appendChild(document.createElement(tag));
  const thing = { image: placeholder(20, 20), x: 0, y: 0 };
  const pixels = ['canvas2d', 'webgl'].map((backend) => {
    const g = createGraphics(add('canvas'), { backend });
    const [juice, ui] = [new Juice(g), new UI(g)];
    juice.play('crit', thing, { box: { x: 200, y: 100 } }).popup(1, 200, 100);
    juice.drive(tweens, timers);
    timers.after(0, () => tweens.to(thing, { x: 9 }, 1, { ease: cubicBezier(0.4, 0, 0.2, 1) }));
    ui.update(juice.update(0.1));
    g.begin('red');
    juice.begin();
    g.polygon([100, 0, 120, 0, 110, 20]);
    ui.button('Play', 200, 100);
    juice.end();
    g.end();
    const copy = new OffscreenCanvas(1, 1).getContext('2d');
    copy.drawImage(g.canvas, 0, 0);
    return copy.getImageData(0, 0, 1, 1).data.join();
  });
  Boing.dom.attach(document.querySelector('canvas')).play('crit', thing);
  const button = Object.assign(add('button'), { textContent: 'Go' });
  Boing.dom.attach().play('hurt', button).play('wrong', button).play('kill', add('input'));
  springy(add('button'));
  new Sound().add('tick', [0, 1, 0]);
  parseAtlas(
    '<TextureAtlas imagePath="a.png"><SubTexture name="a" x="0" y="0" width="1" height="1"/></TextureAtlas>',
  );
  for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
  const seen = { pixels, violations: [...violations], forbidsEval: false };
  try {
    new Function('');
  } catch {
    seen.forbidsEval = true;
  }
  return seen;
}

describe('under a Content-Security-Policy with no unsafe-eval and no inline styles', () => {
  it('the library runs with no violation', async () => {
    const page = await openPage();
    try {
      await page.route('**/strict.html', (route) =>
        route.fulfill({
          headers: { 'content-type': 'text/html', 'content-security-policy': POLICY },
          body: '<!doctype html><body><script src="/boing.min.js"></script><script src="/program.js"></script>',
        }),
      );
      await page.route('**/program.js', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: `globalThis.seen = (${program})()` }),
      );
      await page.goto(new URL('/strict.html', page.url()).href);
      expect(await page.evaluate('seen')).to.eql({
        pixels: ['255,0,0,255', '255,0,0,255'],
        violations: [],
        forbidsEval: true,
      });
    } finally {
      await page.close();
    }
  });
});
