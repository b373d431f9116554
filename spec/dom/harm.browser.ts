import { expect } from 'chai';
import { driver } from '../support/driver.js';
import { $, overlay, RECIPES, useRig } from './rig.js';

const PAGE = `<form style="position: fixed; inset: 0; overflow: auto">
  <input id="field" value="a" style="width: 100%; box-sizing: border-box">
  <p style="overflow: auto">Some <b id="word">words</b> here</p>
  <div id="row" style="border: 1px solid"><input type="radio" name="r" checked><select name="s"><option>1<option>2</select></div>
  <svg width="40" height="40"><circle id="dot" cx="20" cy="20" r="15" transform="translate(1 1)"/></svg>
  <button id="go" style="position: absolute; right: 0; bottom: 0">Go</button>
</form>`;

describe('boing2d/dom leaves the page alone', () => {
  const rig = useRig();

  for (const recipes of [RECIPES.slice(0, 7), RECIPES.slice(7, 14), RECIPES.slice(14)]) {
    it(`in ${recipes.join(', ')}, and leaves nothing at rest`, async () => {
      document.body.innerHTML = PAGE;
      $('select').value = '2';
      $('#field').focus();
      $('#field').setSelectionRange(0, 1);
      const all = [document.documentElement, ...document.querySelectorAll('body, body *')];
      const state = () => ({
        html: document.body.outerHTML,
        layout: all.map((each) => [each.offsetWidth, each.offsetHeight, each.clientWidth, each.clientHeight]),
        form: [...new FormData($('form'))].join(),
        focus: [document.activeElement.id, $('#field').selectionEnd],
      });
      const [before, count] = [state(), document.querySelectorAll('*').length];
      for (const recipe of recipes) {
        const juice = rig.attach($('form'));
        juice.play(recipe, document.querySelectorAll('[id]'), { text: '+1', stagger: 0, strength: 2 });
        let hasShown = false;
        for (let i = 0; i < 4; i++) {
          await rig.frames(1, 40);
          hasShown ||= !!overlay() || document.getAnimations().length > 0;
          expect(state(), recipe).to.eql(before);
        }
        expect(hasShown, recipe).to.equal(true);
        juice.clock.maxDt = 10;
        await rig.frames(6, 1000);
        const left = [document.querySelectorAll('*').length, document.getAnimations(), rig.waiting.size];
        expect(left, recipe).to.eql([count, [], 0]);
      }
    });
  }

  it('hides its overlay from screen readers, pointers and the rules of the page', async () => {
    document.body.innerHTML =
      '<style>canvas, ::backdrop { background: red !important }</style><button>Go</button>';
    rig.attach().play('win', $('button'));
    await rig.frames(3);
    expect($('boing-overlay').getAttribute('aria-hidden')).to.equal('true');
    expect($('boing-overlay').shadowRoot.textContent).to.equal('');
    expect(document.elementFromPoint(300, 300)).to.equal(document.documentElement);
    for (const pseudo of [null, '::backdrop'])
      expect(getComputedStyle(overlay(), pseudo).backgroundColor).to.equal('rgba(0, 0, 0, 0)');
    expect($('canvas')).to.equal(null);
  });

  const MOVES = {
    'knocks it away': (juice) => juice.nudge($('#one'), 200, 0),
    'shrinks it to nothing': (juice) => juice.play('appear', $('#one')),
    'swells its neighbour over it': (juice) => juice.boing($('#other'), 5),
  };
  for (const [name, move] of Object.entries(MOVES)) {
    it(`keeps a click whose press ${name}`, async () => {
      document.body.innerHTML = ['one', 'other']
        .map((id) => `<button id="${id}" style="float: left; width: 100px; height: 40px">Go</button>`)
        .join('');
      const [juice, clicks] = [rig.attach(), []];
      $('#one').onpointerdown = () => move(juice);
      for (const button of document.querySelectorAll('button')) button.onclick = () => clicks.push(button.id);
      juice.clock.paused = true;
      await rig.really(() => driver.click(95, 5));
      expect(clicks).to.eql(['one']);
      await rig.frames(1);
      expect(document.elementFromPoint(95, 5).id, 'it moves once it is let go').not.to.equal('one');
    });
  }

  it('obeys reduced motion', async () => {
    document.body.innerHTML = '<main><input></main>';
    const place = () => JSON.stringify($('input').getBoundingClientRect());
    const swing = async () => {
      const juice = rig.attach($('main')).play('crit', $('input')).play('wrong', $('input'));
      const { width } = $('input').getBoundingClientRect();
      await rig.frames(2);
      const grown = $('input').getBoundingClientRect().width - width;
      juice.dispose();
      return [grown, juice.comfort.motion];
    };
    const before = place();
    const [usual] = await swing();
    await rig.really(() => driver.reducedMotion(true));
    try {
      const [reduced, motion] = await swing();
      expect(motion).to.be.below(0.5);
      expect(Math.abs(reduced)).to.be.below(usual / 2);
    } finally {
      await rig.really(() => driver.reducedMotion(false));
    }
    expect(place()).to.equal(before);
  });
});
