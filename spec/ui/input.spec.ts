import { expect } from 'chai';
import { openCanvas } from './page.js';

describe('Input', () => {
  let page;
  const poll = () =>
    page.evaluate(() => {
      input.update();
      const { x, y, dx, dy, down, pressed, released } = input;
      return {
        x: Math.round(x) + 0,
        y: Math.round(y) + 0,
        dx: Math.round(dx),
        dy: Math.round(dy),
        down,
        pressed,
        released,
      };
    });

  before(async () => {
    page = await openCanvas('<canvas width="200" height="100"></canvas><div style="height: 3000px"></div>', {
      deviceScaleFactor: 2,
    });
    await page.evaluate(
      "globalThis.g = Boing.createGraphics(canvas, { backend: 'canvas2d' }); globalThis.style = canvas.style.cssText",
    );
  });
  beforeEach(() =>
    page.evaluate(
      'canvas.style.cssText = style; scrollTo(0, 0); g.begin(); globalThis.input = new Boing.Input(g); 0',
    ),
  );
  afterEach(() => page.evaluate('input.dispose()'));
  after(() => page.close());

  const FRAMED = 'border: 7px solid; padding: 13px; margin-top: 500px;';
  // Each has the picture's left, top and width in the viewport, once the page is scrolled by 400.
  for (const [name, css, [left, top, width]] of [
    ['border and padding', FRAMED, [20, 120, 200]],
    [
      'a CSS size with border-box',
      `${FRAMED} box-sizing: border-box; width: 440px; height: 240px`,
      [20, 120, 400],
    ],
    ['a CSS scale', `${FRAMED} transform: scale(2); transform-origin: 0 0`, [40, 140, 400]],
    ['object-fit', `${FRAMED} width: 400px; height: 400px; object-fit: contain`, [20, 220, 400]],
    [
      'object-position',
      `${FRAMED} width: 400px; height: 100px; object-fit: contain; object-position: right 10px top 0`,
      [210, 120, 200],
    ],
  ]) {
    it(`finds the pointer under ${name}, on a scrolled page at pixel ratio 2`, async () => {
      await page.evaluate((more) => {
        canvas.style.cssText += more;
        g.begin();
        scrollTo(0, 400);
      }, css);
      await page.mouse.move(left, top);
      expect(await poll()).to.include({ x: 0, y: 0 });
      await page.mouse.move(left + width * 0.75, top + width / 4);
      expect(await poll()).to.include({ x: 150, y: 50, dx: 150, dy: 50 });
    });
  }

  // Each has the CSS of the canvas and of the body, about the point 300, 300. A marker shows where 150, 25 is drawn.
  for (const [name, own, outer] of [
    ['a quarter turn', 'transform: rotate(90deg)', ''],
    ['a mirror', 'scale: -1 1', ''],
    ['a tilt, with padding and a scale', 'rotate: 0.5rad; scale: 1.5 0.8; padding: 3px 20px 9px 5px', ''],
    ['a turned page', 'transform: scaleX(0.5)', 'transform: rotate(-90deg); transform-origin: 300px 300px'],
  ]) {
    it(`finds the pointer and the wheel under ${name}`, async () => {
      const { x, y } = await page.evaluate(
        ([own, outer]) => {
          const css = `position: absolute; left: 200px; top: 250px; width: 200px; height: 100px; ${own}`;
          const twin = document.body.appendChild(document.createElement('div'));
          twin.innerHTML = '<div style="position: relative; left: 150px; top: 25px; width: 0"></div>';
          twin.style.cssText = css;
          canvas.style.cssText += css;
          globalThis.bodyStyle = document.body.style.cssText;
          document.body.style.cssText += outer;
          const { x, y } = twin.firstChild.getBoundingClientRect();
          twin.remove();
          input.wheelEvents.takers.add((u, v) => (globalThis.wheelAt = [200 * u, 100 * v]));
          const init = { clientX: Math.round(x), clientY: Math.round(y), deltaY: 9 };
          canvas.dispatchEvent(new WheelEvent('wheel', init));
          return { x, y };
        },
        [own, outer],
      );
      await page.mouse.move(x, y);
      const pointer = await poll();
      const wheel = await page.evaluate('document.body.style.cssText = bodyStyle; wheelAt');
      for (const place of [[pointer.x, pointer.y], wheel]) {
        expect(place[0]).to.be.closeTo(150, 1);
        expect(place[1]).to.be.closeTo(25, 1);
      }
    });
  }

  it('holds quick clicks until updates take them, one each', async () => {
    await page.mouse.click(10, 10);
    await page.mouse.click(30, 20);
    await page.mouse.click(30, 20, { button: 'right' });
    await page.mouse.click(600, 600);
    expect(await poll()).to.include({ x: 10, pressed: true, released: true, down: false });
    expect(await poll()).to.include({ pressed: true, released: true });
    expect(await poll()).to.include({ pressed: false, released: false });
  });

  it('drops a press that has waited five seconds', async () => {
    await page.mouse.click(10, 10);
    await page.evaluate('const later = performance.now() + 5000; performance.now = () => later');
    expect(await poll()).to.include({ x: 10, pressed: false, released: false });
    await page.evaluate('delete performance.now');
  });

  it('follows a drag off the canvas, and lets go when the window loses focus', async () => {
    await page.mouse.move(10, 10);
    await page.mouse.down();
    await page.mouse.move(500, 300);
    expect(await poll()).to.include({ x: 500, down: true });
    await page.evaluate("dispatchEvent(new Event('blur'))");
    expect(await poll()).to.include({ down: false, released: true });
    await page.mouse.move(20, 20);
    expect(await poll()).to.include({ down: false, pressed: false });
    await page.mouse.up();
  });

  for (const [title, ending] of [
    ['follows the first finger only', 'End'],
    ['lets go when a touch is cancelled', 'Cancel'],
  ]) {
    it(title, async () => {
      await page.touch('Start', [50, 50]);
      await page.touch('Start', [50, 50], [150, 20, 1]);
      await page.touch('Move', [50, 90], [150, 60, 1]);
      expect(await poll()).to.include({ x: 50, y: 90, dx: 0, dy: 40, down: true, pressed: true });
      await page.touch(ending);
      expect(await poll()).to.include({ x: 50, y: 90, down: false, released: true });
    });
  }

  const keys = () => page.evaluate("input.update(), [input.key('KeyA'), input.keyPressed('KeyA')]");

  it('refuses a character in place of a code', async () => {
    const message = await page.evaluate("try { input.key('w') } catch (error) { error.message }");
    expect(message).to.include(`"w"; give a KeyboardEvent.code such as 'KeyW'`);
  });

  it('reports keys, a tap between updates included', async () => {
    await page.keyboard.press('a');
    expect([await keys(), await keys()]).to.eql([
      [true, true],
      [false, false],
    ]);
    await page.keyboard.down('a');
    expect([await keys(), await keys()]).to.eql([
      [true, true],
      [true, false],
    ]);
    await page.keyboard.up('a');
    expect(await keys()).to.eql([false, false]);
  });

  it('does not report the repeats of a held key as presses', async () => {
    await page.keyboard.down('a');
    await keys();
    await page.evaluate(
      "addEventListener('keydown', (event) => { globalThis.repeated = event.repeat }, { once: true })",
    );
    await page.keyboard.down('a');
    expect(await page.evaluate('repeated')).to.equal(true);
    expect(await keys()).to.eql([true, false]);
    await page.keyboard.up('a');
  });
});
