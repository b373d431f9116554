// Cards that flip by CSS, and other motion of the page's own.
import { springy } from 'boing2d';
import { expect } from 'chai';
import { expectColor, inkBox, pixelsOf } from '../support/pixels.js';
import { $, overlay, STILL, useRig } from './rig.js';

const [RED, LIME, BLUE] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];

/** Its back is blue. Its front is red and then lime, over a row that is the same by a child and by an SVG shape. */
const cardOf = (rules) => `<style>
    #slot { width: 100px; height: 60px; perspective: 500px }
    #card { position: relative; height: 100%; transform-style: preserve-3d }
    #front, #back { position: absolute; inset: 0; backface-visibility: hidden }
    #front { transform: rotateY(180deg); background: linear-gradient(to right, red 50%, lime 50%) }
    #back { transform: rotateY(0deg); background: blue }
    #front > * { position: absolute; left: 0; width: 20px; height: 10px }
    ${rules}
  </style>
  <div id="slot"><div id="card">
    <div id="front"><b style="top: 0; background: lime"></b>
      <svg style="bottom: 0"><rect width="10" height="10" fill="lime"/></svg></div>
    <div id="back"></div>
  </div></div>`;

const FACE_UP = {
  'a turn of the card': '#card { transform: rotateY(180deg) }',
  'its `rotate`': '#card { rotate: y 180deg }',
  'a turn about the level': '#card { transform: rotateX(180deg) } #front { transform: rotateX(180deg) }',
  'a turn of each face': '#front { transform: rotateY(360deg) } #back { transform: rotateY(180deg) }',
  'a front that lies nearer': `#card { transform: rotateY(180deg) } #back { backface-visibility: visible }
    #front { transform: rotateY(180deg) translateZ(1px) }`,
};

/** Holds the page's own animations of an element at a share of their length. */
function holdAt(element, share) {
  const own = element.getAnimations().filter((each) => each.constructor !== Animation);
  expect(own, "the page's own animations").to.have.length(1);
  own[0].pause();
  own[0].currentTime = share * own[0].effect.getComputedTiming().duration;
}

const centreOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
};

describe('a card that flips by CSS', () => {
  const rig = useRig();

  for (const target of ['#card', '#slot', '#front']) {
    for (const color of ['white', 'gray']) {
      it(`keeps its face up in a ${color} flash of ${target}`, async () => {
        document.body.innerHTML = cardOf(FACE_UP['a turn of the card']);
        rig.attach().play({ steps: [{ do: 'flash', color, amount: 0.4 }] }, $(target));
        await rig.frames(0);
        const screen = await rig.screen();
        const { left, right } = inkBox(screen, ([r, g, b]) => r > 180 && g < 130 && b < 130 && b > 20);
        expect([left, right].map((x) => Math.round(x / 10))).to.eql([0, 5]);
      });
    }
  }

  for (const [way, rules] of Object.entries(FACE_UP)) {
    for (const target of ['#card', '#slot', '#front']) {
      it(`leaves a picture of its front, face up by ${way}, from ${target}`, async () => {
        document.body.innerHTML = cardOf(rules);
        rig.attach().play(STILL, $(target));
        await rig.frames(0);
        const picture = pixelsOf(overlay());
        expectColor(picture.at(25, 30), RED);
        expectColor(picture.at(75, 30), LIME);
        expectColor(picture.at(10, 5), LIME);
        expectColor(picture.at(5, 55), LIME);
        expectColor(picture.at(15, 55), RED);
      });
    }
  }

  it('leaves a picture of its back while it is face down, though its front comes later', async () => {
    document.body.innerHTML = cardOf('#front { z-index: 1 }');
    rig.attach().play(STILL, $('#card'));
    await rig.frames(0);
    expectColor(pixelsOf(overlay()).at(25, 30), BLUE);
  });

  it('keeps the proportions of an SVG image on its face, as the page does', async () => {
    const square =
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" viewBox="0 0 1 1"><path d="M0 0h1v1H0z"/></svg>';
    document.body.innerHTML = '<img width="40" height="100" style="background: blue">';
    $('img').src = `data:image/svg+xml,${encodeURIComponent(square)}`;
    await $('img').decode();
    rig.attach().play(STILL, $('img'));
    await rig.frames(0);
    expectColor(pixelsOf(overlay()).at(20, 50), [0, 0, 0, 255]);
    expectColor(pixelsOf(overlay()).at(20, 15), BLUE);
  });
});

describe("the page's own motion", () => {
  const rig = useRig();
  let bounce;
  afterEach(() => bounce?.dispose());

  const SWELLS = {
    springy(element) {
      bounce = springy(element, { press: 0.5 });
      element.click();
    },
    'a play': (element) => rig.attach().boing(element, 0.5),
  };

  function open(rules) {
    document.body.innerHTML = `<style>#it { position: absolute; left: 200px; top: 200px; width: 100px; height: 40px }
      ${rules}</style><div id="it"><p style="position: absolute; inset: 0; margin: 0"></p></div>`;
    $('#it').getBoundingClientRect();
    return $('#it');
  }

  // Half-way, each is half as wide as it is at rest.
  const NARROWINGS = {
    'a flip':
      '#it { transition: transform 100s linear; transform: rotateY(30deg) } #it.on { transform: rotateY(90deg) }',
    'a transition that only its new class declares':
      '#it.on { transition: transform 100s linear; transform: scaleX(0) }',
    'a transition of all': '#it { transition: 100s linear } #it.on { transform: scaleX(0) }',
    'a transition of `scale`':
      '#it { transition: 100s linear; transition-property: transform, translate, scale, rotate } #it.on { scale: 0 1 }',
    'an animation': '@keyframes thin { to { transform: scaleX(0) } } #it.on { animation: thin 100s linear }',
  };

  for (const [name, swell] of Object.entries(SWELLS)) {
    for (const [motion, rules] of Object.entries(NARROWINGS)) {
      for (const order of ['before', 'during']) {
        it(`goes on in ${motion} that starts ${order} the swell of ${name}`, async () => {
          const element = open(rules);
          element.classList.toggle('on', order === 'before');
          swell(element);
          await rig.frames(1);
          element.getBoundingClientRect();
          element.classList.add('on');
          holdAt(element, 0.5);
          await rig.frames(1);
          const { width, height } = element.getBoundingClientRect();
          expect(height).to.be.above(44);
          expect(width / height).to.be.closeTo(50 / 40, 0.02);
        });
      }
    }

    it(`keeps its place under the swell of ${name}, where a transform that is eased has put it`, async () => {
      const element = open(`#it { transition: transform 100s linear; transform: translate(-50%, -50%);
        transform-origin: 0 0; rotate: 90deg } #it.on { transform: translate(150%, -50%) }`);
      swell(element);
      await rig.frames(1);
      element.classList.add('on');
      holdAt(element, 0.5);
      await rig.frames(1);
      expect(element.getBoundingClientRect().width).to.be.above(44);
      for (const [i, at] of centreOf(element).entries()) expect(at).to.be.closeTo([200, 300][i], 0.5);
    });
  }

  it('goes on in a flip back that starts on the line after a play', async () => {
    const element = open('#it { transition: transform 100s linear; transform: rotateY(180deg) }');
    rig.attach().play('wrong', element);
    element.style.transform = 'rotateY(0deg)';
    await rig.frames(1);
    holdAt(element, 1 / 3);
    await rig.frames(1);
    expect(element.getBoundingClientRect().width).to.be.closeTo(50, 10);
  });

  it('goes on in a transition of `translate` under a shake', async () => {
    const element = open('#it { transition: translate 100s linear } #it.on { translate: 0 200px }');
    rig.attach().play('wrong', element);
    await rig.frames(2);
    expect(centreOf(element)[0]).not.to.be.closeTo(250, 0.5);
    element.classList.add('on');
    holdAt(element, 0.5);
    await rig.frames(1);
    expect(centreOf(element)[1]).to.be.closeTo(320, 3);
  });

  it('goes on in a transition of `filter` under a flash', async () => {
    const element = open('#it { transition: filter 100s linear } #it.on { filter: blur(8px) }');
    rig.attach().play({ steps: [{ do: 'flash', color: 'white' }] }, element);
    element.classList.add('on');
    await rig.frames(0);
    holdAt(element, 0.5);
    await rig.frames(1);
    expect(getComputedStyle(element).filter).to.match(/^blur\(4px\) contrast/);
  });
});
