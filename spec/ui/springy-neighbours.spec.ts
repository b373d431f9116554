import { expect } from 'chai';
import { openSpringy, takeFrom } from './springy-page.js';

/** Runs in the page. Two buttons, from x = 100 to 220 and from 224 to 344. */
function setUp() {
  globalThis.heard = { click: [], pointerdown: [] };
  for (const type in heard) {
    document.addEventListener(type, ({ target }) => heard[type].push(target.closest('button')?.id ?? 'page'));
  }
  globalThis.widthOf = (element) => Math.round(element.getBoundingClientRect().width);
  globalThis.handles = [first, second].map((button) => Boing.springy(button, STRONG));
}

const button = (id, left) =>
  `<button id="${id}" style="position: absolute; left: ${left}px; top: 100px; width: 120px; height: 40px">
    <b style="display: block">${id}</b></button>`;

describe('springy among other elements', () => {
  let page;
  const read = (code) => page.evaluate(code);
  const clicks = () => takeFrom(page, 'heard.click');

  beforeEach(async function () {
    const hasTouch = this.currentTest.title.includes('a tap');
    page = await openSpringy(button('first', 100) + button('second', 224), hasTouch, setUp);
  });
  afterEach(async () => {
    await page.close();
    expect(page.errors).to.eql([]);
  });

  for (const [neighbour, change] of [
    ['a springy neighbour', ''],
    ['a plain neighbour', 'handles[0].dispose()'],
    [
      'a neighbour that is springing too',
      'handles[0].dispose(); Boing.springy(first, STRONG); first.click()',
    ],
    [
      'a neighbour, despite a child that takes pointers',
      "second.firstElementChild.style.cssText += 'pointer-events: auto; margin: 0 -8px'",
    ],
  ]) {
    it(`leaves the press and the click to ${neighbour}`, async () => {
      await read(`${change}; heard.click.length = 0`);
      await page.mouse.move(280, 120);
      expect(await read('widthOf(second)')).to.equal(138);
      await page.mouse.click(217, 120);
      expect(await read('heard')).to.eql({ click: ['first'], pointerdown: ['first'] });
    });
  }

  it('takes no click beside itself, and takes them again when the pointer is back', async () => {
    await page.mouse.move(280, 120);
    await page.mouse.click(348, 120);
    await page.mouse.click(340, 120);
    expect(await read('heard')).to.eql({ click: ['page', 'second'], pointerdown: ['page', 'second'] });
    expect(await read('run(400), [document.getAnimations().length, second.style.pointerEvents]')).to.eql([
      0,
      '',
    ]);
  });

  it('leaves the click to a neighbour when it grows under a still mouse', async () => {
    await page.mouse.move(217, 120);
    await read('run(400); second.click(); heard.click.length = 0');
    await page.mouse.down();
    await page.mouse.up();
    expect(await clicks()).to.eql(['first']);
  });

  it('leaves a tap to its neighbour, and takes the next one on itself', async () => {
    await read('second.click(); heard.click.length = 0');
    await page.touchscreen.tap(205, 120);
    expect(await clicks()).to.eql(['first']);
    await page.touchscreen.tap(300, 120);
    expect(await clicks()).to.eql(['second']);
  });

  it('has one spring however often it is called, that of the latest call not disposed', async () => {
    await read('globalThis.again = Boing.springy(second, { press: 0.25 }); second.click()');
    expect(await read('widthOf(second)')).to.equal(150);
    expect(await read('again.dispose(), second.click(), widthOf(second)')).to.equal(180);
    expect(await read('handles[1].dispose(), second.click(), widthOf(second)')).to.equal(120);
  });

  for (const [place, change, width] of [
    ['12 px when its neighbour is close', '', 132],
    ['as far as its neighbour', "first.style.left = '84px'", 160],
    ['as far as a neighbour above', "Object.assign(first.style, { left: '224px', top: '52px' })", 168],
    ['in full over a backdrop', "Object.assign(first.style, { width: '500px', height: '200px' })", 198],
    ['in full when it is alone', 'first.remove()', 198],
  ]) {
    it(`by default grows ${place}`, async () => {
      await read(`${change}; Boing.springy(second); second.click(); second.click()`);
      expect(await read('widthOf(second)')).to.equal(width);
    });
  }

  it('grows less when it is wide, unless told otherwise', async () => {
    await read("first.remove(); second.style.width = '568px'; Boing.springy(second), 0");
    await page.mouse.click(500, 120);
    expect(await read('widthOf(second)')).to.equal(591);
    expect(await read('Boing.springy(second, { press: 0.5 }), second.click(), widthOf(second)')).to.equal(
      852,
    );
  });

  it('does not make the page scroll when it nearly spans it', async () => {
    await read("Object.assign(second.style, { left: '6px', width: 'calc(100% - 12px)' }), 0");
    await read('first.remove(), Boing.springy(second), 0');
    await page.mouse.click(500, 120);
    const [width, scrolled, shown] = await read(
      '[widthOf(second), document.documentElement.scrollWidth, document.documentElement.clientWidth]',
    );
    expect([width, scrolled]).to.eql([shown, shown]);
  });
});
