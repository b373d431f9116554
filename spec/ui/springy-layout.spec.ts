import { expect } from 'chai';
import { openSpringy, takeFrom } from './springy-page.js';

/** Runs in the page. `heard` lists the ids that each click went through. */
function setUp() {
  globalThis.heard = [];
  document.addEventListener('click', (event) => {
    const path = event.composedPath();
    heard.push(path.flatMap((node) => node.id || []).join(' '));
  });
  globalThis.boxOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2, width, height].map(Math.round);
  };
  /** Whether a box could be scrolled sideways, by a bar or otherwise. */
  globalThis.scrollsAcross = (box) =>
    getComputedStyle(box).overflowX !== 'hidden' && box.scrollWidth > box.clientWidth;
}

const CARD = 'position: absolute; left: 100px; top: 100px; width: 300px; height: 200px';
const CORNER = 'display: block; width: 40px; height: 30px; margin: 0 0 0 250px';

describe('springy in a layout', () => {
  let page;
  const read = (code) => page.evaluate(code);
  const clicks = () => takeFrom(page, 'heard');
  async function open(html, code, hasTouch = false) {
    page = await openSpringy(`<style>body { margin: 0 }</style>${html}`, hasTouch, setUp);
    await read(`${code}; globalThis.markup = document.documentElement.outerHTML`);
  }
  afterEach(async () => {
    const left = await read(
      'run(400), [document.getAnimations().length, document.documentElement.outerHTML === markup]',
    );
    await page.close();
    expect([left, page.errors]).to.eql([[0, true], []]);
  });

  for (const [name, inside, stretched] of [
    ['its ::after', '', 'a::after'],
    ["a child's ::before", '<b></b>', 'b::before'],
    ['a child', '<b></b>', 'b'],
  ]) {
    it(`gives one click to a link that ${name} stretches over a card`, async () => {
      await open(
        `<style>${stretched} { content: ''; position: absolute; inset: 0 }</style>
        <div id="card" style="${CARD}"><a id="link" style="display: inline-block">More${inside}</a></div>`,
        "Boing.springyAll('a')",
      );
      await page.mouse.move(350, 250);
      await page.mouse.click(351, 250);
      expect(await clicks()).to.eql(['link card']);
    });
  }

  it('leaves a fixed child where it is, even one that opens in mid-bounce', async () => {
    await open(
      `<div id="card" style="${CARD}"><p id="menu" style="position: fixed; inset: 0 auto auto 0; margin: 0;
        width: 40px; height: 20px" hidden></p></div>`,
      'Boing.springy(card, STRONG)',
    );
    expect(await read('card.click(), boxOf(card)')).to.eql([250, 200, 450, 300]);
    await read('menu.hidden = false');
    expect(await read('run(1), boxOf(menu)')).to.eql([20, 10, 40, 20]);
    await read('menu.hidden = true');
  });

  it('still springs with a badge of its own, or with words for a screen reader', async () => {
    await open(
      `<button id="badged" style="${CARD}"><b style="position: absolute; top: 0; right: 0">3</b></button>
      <button id="icon" style="width: 40px; height: 40px">
        <b style="position: absolute; top: 0; width: 1px; height: 1px; overflow: hidden">Close</b></button>`,
      "Boing.springyAll('button', STRONG)",
    );
    expect(await read('[badged, icon].map((each) => (each.click(), boxOf(each)[2]))')).to.eql([450, 60]);
  });

  for (const tag of ['span', 'button']) {
    const html = `<div id="card" style="${CARD}"><${tag} id="inner" style="${CORNER}"></${tag}></div>`;

    it(`lets a ${tag} inside a card hear its click, and the card too`, async () => {
      await open(html, 'Boing.springy(card, STRONG)');
      await page.mouse.move(370, 115);
      await read('run(400)');
      await page.mouse.down();
      await page.mouse.move(371, 115);
      await page.mouse.up();
      expect(await clicks()).to.eql(['inner card']);
      // Held until it is small, and then back about its centre.
      await read('run(400)');
      await page.mouse.down();
      expect(await read('run(15), boxOf(card)[2]')).to.be.below(250);
      await page.mouse.up();
      expect(await clicks()).to.eql(['inner card']);
      expect(await read('run(17), boxOf(card).slice(0, 2)')).to.eql([250, 200]);
    });

    it(`gives the card alone a click that is dragged off a ${tag} in it`, async () => {
      await open(html, 'Boing.springy(card, STRONG)');
      await page.mouse.move(370, 115);
      await read('run(400)');
      await page.mouse.down();
      await page.mouse.move(200, 250);
      await page.mouse.up();
      expect(await clicks()).to.eql(['card']);
    });
  }

  it('gives a tap to what the finger came down on', async () => {
    await open(
      `<div id="card" style="${CARD}"><span id="inner" onclick="" style="${CORNER}"></span></div>`,
      'Boing.springy(card, STRONG)',
      true,
    );
    await page.touch('Start', [370, 115]);
    await page.touch('End');
    expect(await clicks()).to.eql(['inner card']);
  });

  it('leaves the pointer with a child that has captured it', async () => {
    await open(
      `<div id="card" style="${CARD}"><span id="inner" style="${CORNER}"></span></div>`,
      'Boing.springy(card, STRONG); inner.onpointerdown = (event) => inner.setPointerCapture(event.pointerId)',
    );
    await read('inner.onpointerup = () => { globalThis.wasDropped = true; }; 0');
    await page.mouse.move(370, 115);
    await read('run(400)');
    await page.mouse.down();
    await page.mouse.move(200, 250);
    await page.mouse.move(20, 250);
    await page.mouse.up();
    expect(await read('globalThis.wasDropped')).to.equal(true);
  });

  for (const [name, shape] of [
    ['a circle', '<circle id="shape" cx="200" cy="125" r="20"/>'],
    [
      'a shape with a transform attribute',
      '<circle id="shape" cx="50" r="10" transform="translate(100 125) scale(2)"/>',
    ],
    [
      'a group with an origin of its own',
      '<g id="shape" style="transform-box: fill-box"><circle cx="200" cy="125" r="20"/></g>',
    ],
  ]) {
    it(`swells ${name} of an SVG in place`, async () => {
      await open(
        `<svg width="600" height="400" viewBox="0 0 300 200">${shape}</svg>`,
        'Boing.springy(shape, STRONG)',
      );
      await page.mouse.move(400, 250);
      expect(await read('boxOf(shape)')).to.eql([400, 250, 92, 92]);
    });
  }

  it('brings no scrollbar to a box of full-width buttons, which still scrolls down', async () => {
    const button = '<button style="display: block; width: 100%; height: 80px"></button>';
    await open(
      `<div id="list" style="${CARD}; overflow-y: auto">${button.repeat(4)}</div>`,
      "Boing.springyAll('button')",
    );
    const width = await read('list.clientWidth');
    await page.mouse.move(250, 140);
    expect(await read('boxOf(list.firstChild)[2]')).to.be.above(width);
    for (let i = 0; i < 8; i++) {
      const found = await read(
        'run(3), [scrollsAcross(list), list.clientHeight, getComputedStyle(list).overflowY]',
      );
      expect(found).to.eql([false, 200, 'auto']);
    }
  });

  it('brings none to the window', async () => {
    await open(
      '<button id="wide" style="display: block; width: 100%; height: 80px"></button>',
      'Boing.springy(wide)',
    );
    expect(await read('wide.click(), boxOf(wide)[2] > innerWidth')).to.equal(true);
    expect(await read('scrollsAcross(document.documentElement)')).to.equal(false);
  });

  it('lets a box scroll whose content grows in mid-bounce', async () => {
    await open(
      `<div id="list" style="${CARD}; overflow: auto"><button id="more" style="display: block; height: 80px"></button>
        <p id="story" style="height: 900px" hidden></p></div>`,
      'Boing.springy(more, STRONG)',
    );
    await read('more.click(); story.hidden = false; run(10)');
    const seen = await read('Array.from({ length: 60 }, () => (run(1), getComputedStyle(list).overflowY))');
    expect([...new Set(seen)]).to.eql(['auto']);
    await read('story.hidden = true');
  });
});
