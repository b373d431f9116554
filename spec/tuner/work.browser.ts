import { expect } from 'chai';
import { bookOf, closeTabs, KEY, linkOf, openTab, recipeOf, saved, until } from './tabs.js';

const [SPIN, RING, DUST] = ['spin', 'ring', 'dust'].map((kind) => recipeOf(kind));
const OWN = `juice.define('hit', {steps: [{do: 'boing', chance: 0.5}, {do: 'sparks', count: [5, 6]}]})`;
const BLOCKED =
  "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})";
const [BOING, SPARKS] = [
  { do: 'boing', chance: 0.5 },
  { do: 'sparks', count: [5, 6] },
];

const holding = (recipes, key = KEY) => localStorage.setItem(key, bookOf(recipes));
const twoTabs = async () => [await openTab('', OWN), await openTab('', OWN)];

describe("the tuner's work", () => {
  beforeEach(closeTabs);
  afterEach(closeTabs);

  describe('in two tabs', () => {
    it('follows an edit and a Reset', async () => {
      const [a, b] = await twoTabs();
      a.add('spin');
      await until(() => b.steps().includes('spin'));
      b.add('ring');
      await until(() => a.steps().includes('ring'));
      expect(saved().hit.steps).to.eql([BOING, SPARKS, { do: 'spin' }, { do: 'ring' }]);
      a.press('Reset');
      await until(() => b.steps().length === 2);
    });

    it('keeps both edits when one tab has not heard of the other yet', async () => {
      const [a, b] = await twoTabs();
      a.press('Remove sparks');
      b.add('ring');
      expect(saved().hit.steps).to.eql([BOING, { do: 'ring' }]);
    });

    it("undoes and redoes only the tab's own edit", async () => {
      const [a, b] = await twoTabs();
      a.type('amount', '0.75');
      await until(() => b.box('amount').value === '0.75');
      b.press('Remove sparks');
      b.add('ring');
      a.press('Undo');
      expect(saved().hit.steps).to.eql([BOING, { do: 'ring' }]);
      a.press('Redo');
      expect(saved().hit.steps).to.eql([{ ...BOING, amount: 0.75 }, { do: 'ring' }]);
      b.press('Undo');
      b.press('Undo');
      expect(saved().hit.steps).to.eql([{ ...BOING, amount: 0.75 }, SPARKS]);
      a.press('Undo');
      expect(saved()).to.equal(undefined);
    });

    it('leaves a field that the other has set since, and says so', async () => {
      const [a, b] = await twoTabs();
      a.type('amount', '0.75');
      b.type('amount', '0.9');
      a.press('Undo');
      expect(saved()?.hit.steps[0].amount).to.equal(0.9);
      expect(a.status()).to.include('another tab');
    });

    it('is the same for two tuners in one page', async () => {
      const tab = await openTab('', OWN);
      tab.page.eval(`{ const juice = Boing.Juice.headless(); ${OWN}; Boing.tune(juice); }`);
      tab.add('spin');
      const second = tab.page.document.querySelectorAll('boing-tuner')[1].shadowRoot;
      expect(second.querySelectorAll('li').length).to.equal(3);
    });
  });

  describe('under a link', () => {
    for (const [what, act, left] of [
      ['an edit', (tab) => tab.add('zoom'), ['ring', 'zoom']],
      ['Reset', (tab) => tab.press('Reset'), ['boing', 'sparks']],
    ]) {
      it(`has the saved recipe and the link's other one after ${what} and a reload`, async () => {
        holding({ hit: SPIN });
        let tab = await openTab(linkOf({ hit: RING, jump: DUST }), OWN);
        act(tab);
        sessionStorage.clear();
        tab = await tab.reload();
        expect([tab.stepsOf('jump'), tab.stepsOf('hit')]).to.eql([['dust'], left]);
        expect(tab.offers()).to.eql(['hit']);
        tab.press('Use');
        expect(saved()).to.eql({ hit: SPIN, jump: DUST });
      });
    }

    it('offers the saved recipe that it covers, and then the one that it brought', async () => {
      holding({ hit: SPIN });
      const tab = await openTab(linkOf({ hit: RING }));
      expect(tab.offers()).to.eql(['hit']);
      tab.press('Use');
      expect(tab.steps()).to.eql(['spin']);
      tab.press('Use');
      expect(tab.steps()).to.eql(['ring']);
    });

    it('sets the saved recipe aside when the link is undone and redone', async () => {
      holding({ hit: SPIN });
      const tab = await openTab(linkOf({ hit: RING }));
      tab.press('Undo');
      expect(tab.steps()).to.eql(['spin']);
      tab.press('Redo');
      expect([saved(), saved(`${KEY}:kept-1`)]).to.eql([{ hit: RING }, { hit: SPIN }]);
    });

    it('keeps a link that the game cannot play yet, and loads it once it can', async () => {
      const tab = await openTab(linkOf({ jump: recipeOf('vignette') }));
      tab.add('spin');
      expect(tab.page.location.hash).to.include('vignette');
      tab.page.eval('juice.use(Boing.screenSteps())');
      tab.all('aside')[0].dispatchEvent(new tab.page.Event('pointerenter'));
      expect(tab.steps()).to.eql(['vignette']);
    });

    it('keeps the link in the address, and edits over a new tuner, while storage is blocked', async () => {
      const tab = await openTab(linkOf({ hit: RING }), BLOCKED);
      tab.add('spin');
      tab.reopenTuner();
      expect(tab.steps()).to.eql(['ring', 'spin']);
      expect((await tab.reload()).steps()).to.eql(['ring']);
    });

    it("leaves the page's route in the address", async () => {
      const sender = await openTab('#/snake?level=2', OWN);
      const { hash } = new URL(await sender.copy('Link'));
      const tab = await openTab(hash);
      tab.add('spin');
      expect(tab.steps()).to.eql(['boing', 'sparks', 'spin']);
      expect(tab.page.location.hash).to.equal('#/snake?level=2');
    });
  });

  describe('of games at one path', () => {
    for (const [first, second] of [
      ['?game=snake', '?game=pong'],
      ['', '?pong'],
      ['#/snake', '#/pong'],
    ]) {
      it(`is apart at "${first}" and "${second}"`, async () => {
        (await openTab(first, OWN)).add('spin');
        (await openTab(second, OWN)).add('ring');
        expect((await openTab(first, OWN)).steps()).to.eql(['boing', 'sparks', 'spin']);
        expect((await openTab(second, OWN)).steps()).to.eql(['boing', 'sparks', 'ring']);
      });
    }

    it('goes by neither the order of the query nor its incidental fields', async () => {
      (await openTab('?game=snake&mode=2', OWN)).add('spin');
      const tab = await openTab('?backend=webgl&mode=2&debug&game=snake&_=17', OWN);
      expect(tab.steps()).to.include('spin');
      expect(Object.keys(localStorage)).to.eql([`${KEY}?game=snake&mode=2`]);
    });

    it('offers what was saved under the path alone or another query, and takes it whole', async () => {
      const recipes = { hit: SPIN, jump: recipeOf('vignette') };
      holding(recipes);
      holding({ kill: RING }, `${KEY}?v=9`);
      holding({ land: RING }, `${KEY}.old`);
      const tab = await openTab('?v=10');
      expect(tab.offers()).to.eql(['kill', 'hit, jump']);
      expect(tab.all('.offers')[0].open).to.equal(true);
      tab.all('.offer button')[1].click();
      expect(tab.steps()).to.eql(['spin']);
      expect([saved(`${KEY}?v=10`), saved()]).to.eql([recipes, recipes]);
    });
  });

  it('sets aside what a file replaces, until that is discarded with a second press', async () => {
    holding({ hit: SPIN, kill: DUST });
    let tab = await openTab();
    await tab.openFile({ hit: RING });
    tab = await tab.reload();
    expect([tab.steps(), tab.offers()]).to.eql([['ring'], ['hit']]);
    tab.press('Discard');
    expect(saved(`${KEY}:kept-1`)).to.eql({ hit: SPIN });
    tab.press('For good?');
    expect([tab.offers(), Object.keys(localStorage)]).to.eql([[], [KEY]]);
  });

  it('offers a recipe that waited for its pack when an edit took its place', async () => {
    holding({ hit: recipeOf('vignette') });
    (await openTab()).add('spin');
    const tab = await openTab('', 'juice.use(Boing.screenSteps())');
    expect(tab.offers()).to.eql(['hit']);
    tab.press('Use');
    expect(tab.steps()).to.eql(['vignette']);
  });

  it('saves every edit again after the game has cleared local storage', async () => {
    holding({ hit: SPIN, kill: DUST });
    const tab = await openTab();
    tab.page.localStorage.clear();
    tab.add('ring');
    expect(saved()).to.eql({ hit: recipeOf('spin', 'ring'), kill: DUST });
  });

  it('can be undone and redone in a new tuner, and after a reload', async () => {
    holding({ hit: SPIN });
    let tab = await openTab('', OWN);
    tab.add('ring');
    tab.press('Reset');
    tab.reopenTuner();
    tab.press('Undo');
    expect(tab.steps()).to.eql(['spin', 'ring']);
    tab = await tab.reload();
    tab.press('Undo');
    expect(tab.steps()).to.eql(['spin']);
    tab.press('Redo');
    tab.press('Redo');
    expect(tab.steps()).to.eql(['boing', 'sparks']);
  });

  it('is undone by Ctrl+Z, which the game does not hear', async () => {
    const tab = await openTab('', OWN);
    const heard = [];
    tab.page.document.addEventListener('keydown', ({ key }) => heard.push(key), true);
    tab.press('Remove sparks');
    const keys = { key: 'z', code: 'KeyZ', ctrlKey: true, bubbles: true, composed: true };
    tab.all('aside')[0].dispatchEvent(new tab.page.KeyboardEvent('keydown', keys));
    expect([tab.steps(), heard]).to.eql([['boing', 'sparks'], []]);
  });

  it('goes to the recipe that the page opens, whatever the game plays', async () => {
    const tab = await openTab();
    tab.page.eval("tuner.recipe = 'land'; juice.play('crit', {x: 9, y: 9})");
    tab.add('spin');
    expect([tab.page.tuner.recipe, ...Object.keys(saved())]).to.eql(['land', 'land']);
    expect(() => tab.page.eval("tuner.recipe = 'lnad'")).to.throw(/Tuner.recipe.*such as "land"/);
  });

  describe('in a field', () => {
    it('leaves the other end of a range alone, unless the finished number is past it', async () => {
      const tab = await openTab('', OWN);
      tab.press('sparks');
      for (const [field, text, count] of [
        ['count up to', '20', [5, 20]],
        ['count', '12', [12, 20]],
        ['count up to', '100', [12, 100]],
        ['count up to', '3', [3, 3]],
        ['count up to', '40', [3, 40]],
      ]) {
        tab.type(field, text);
        expect(saved().hit.steps[1].count, text).to.eql(count);
      }
    });

    it('steps on from a value that a file has put beyond the slider', async () => {
      const tab = await openTab('', `juice.define('hit', {steps: [{do: 'sparks'}]})`);
      await tab.openFile({ hit: { steps: [{ do: 'sparks', count: 150 }] } });
      tab.box('count').focus();
      tab
        .box('count')
        .dispatchEvent(new tab.page.KeyboardEvent('keydown', { key: 'ArrowDown', code: 'ArrowDown' }));
      expect(saved().hit.steps[0].count).to.equal(149);
    });

    it('gives a muted step its chance back, after an edit and a reload', async () => {
      let tab = await openTab('', OWN);
      tab.all('.inspector summary')[0].click();
      tab.type('chance', '0.3');
      tab.press('Run boing');
      tab.type('amount', '0.75');
      tab = await tab.reload();
      tab.press('Run boing');
      expect(saved().hit.steps[0]).to.eql({ do: 'boing', chance: 0.3, amount: 0.75 });
    });

    it('takes text that is being typed when the tuner closes', async () => {
      const tab = await openTab('', `juice.define('hit', {steps: [{do: 'emit', name: 'a'}]})`);
      tab.key('name', 'ouch');
      tab.page.tuner.dispose();
      expect(saved()?.hit.steps[0].name).to.equal('ouch');
    });
  });
});
