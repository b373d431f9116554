import { Juice } from 'boing2d';
import { tune } from 'boing2d/tuner';
import { expect } from 'chai';
import { PHONE } from '../demos/play.js';
import { copy, playGame, press, status, stepNames, storedSteps, type } from './game.js';

const HIT = "juice.play('hit', enemy, {angle: 0, text: 7, seed: 3}); tick(50)";
const scrub = async (page, frame) => {
  await page.getByLabel('Frame').fill(`${frame}`);
  return (await page.evaluate('tick(2)'))[1];
};
/** Whether the game takes a step in the next few frames. */
const runs = (page) => page.evaluate('(async (before) => (await tick(3)) && steps > before)(steps)');

describe('the tuner', () => {
  it('says what is wrong where there is no juice or no page', () => {
    expect(() => tune({})).to.throw(TypeError, /tune: juice.*what attach returns/);
    expect(() => tune(Juice.headless())).to.throw(TypeError, /no page/);
  });

  it('opens what the game plays, but not under the pointer', () =>
    playGame(async (page) => {
      const open = () => page.getByLabel('Recipe', { exact: true }).inputValue();
      await page.evaluate("juice.play('crit', enemy); tick(2)");
      expect(await open()).to.equal('crit');
      await page.locator('h1').hover();
      await page.evaluate("juice.play('bounce', enemy); tick(2)");
      expect(await open()).to.equal('crit');
    }));

  it('keeps an edit over a reload, and its copy gives the same frames in a page with no tuner', async () => {
    const tuned = await playGame(async (page) => {
      const stock = await page.evaluate(HIT);
      await press(page, 'sparks');
      await type(page, 'count', '40');
      await page.getByLabel('Run nudge').uncheck();
      await page.getByLabel('Add a step').selectOption('ring');
      await press(page, 'Remove flash');
      await page.keyboard.press('Escape');
      // Until the flash limit has forgotten the first hit.
      await page.evaluate('tick(40)');
      const live = await page.evaluate(HIT);
      await page.reload();
      await page.evaluate('tick(2)');
      const frames = await page.evaluate(HIT);
      expect(frames).to.eql(live).and.not.eql(stock);
      expect(new Set(frames).size).to.be.above(20);
      const code = await copy(page, 'Copy code');
      await page.reload();
      return { frames, code, json: await copy(page, 'JSON') };
    });
    expect(tuned.code).to.match(/^juice\.define\("hit", .*count: \[40, 40\]/s);
    for (const before of [tuned.code, `juice.load(${tuned.json})`])
      expect(await playGame((page) => page.evaluate(HIT), { before, tuner: false })).to.eql(tuned.frames);
  });

  for (const [name, death] of [
    ['crit', ''],
    ['kill', 'enemy.isDead = true; enemy.x = 0'],
  ]) {
    it(`shows at each moment of a ${name} what the game's own play showed, in any order`, () =>
      playGame(async (page) => {
        const played = await page.evaluate(
          `juice.play('${name}', enemy, {angle: 1, text: 9}); ${death}; tick(70)`,
        );
        for (const frame of [12, 7, 2, 38, 20, 48])
          expect(await scrub(page, frame), `frame ${frame}`).to.equal(played[frame - 1]);
        expect(new Set(played.slice(6, 20)).size).to.equal(14);
      }));
  }

  it('holds the game while it scrubs, tells it nothing, and lets go in every way', () =>
    playGame(
      async (page) => {
        await page.evaluate(HIT);
        const waysOut = [
          () => press(page, 'Resume'),
          () => page.keyboard.press('Escape'),
          () => page.mouse.click(50, 50),
          () => page.evaluate('juice.reset(), 0'),
          () => press(page, 'Fold the panel').then(() => press(page, 'Open the tuner')),
          () => press(page, 'Replay').then(() => page.evaluate('tick(40)')),
          () => page.evaluate('tuner.dispose()'),
        ];
        for (const leave of waysOut) {
          await scrub(page, 5);
          expect(await runs(page), `before ${leave}`).to.equal(false);
          await leave();
          expect(await runs(page), `${leave}`).to.equal(true);
        }
        expect(await page.evaluate('told')).to.equal(1);
      },
      {
        before: `var told = 0; juice.on('ouch', () => told++);
          juice.define('hit', {steps: [{do: 'ring'}, {do: 'emit', name: 'ouch', at: 0.02}]})`,
      },
    ));

  it('sounds in a replay, and never in a scrub', () =>
    playGame(
      async (page) => {
        await page.evaluate(HIT);
        await scrub(page, 0);
        await scrub(page, 9);
        expect(await page.evaluate('sounds')).to.equal(1);
        await page.locator('.recent button').click();
        expect(await page.evaluate('sounds')).to.equal(2);
      },
      {
        before: `var sounds = 0; const sound = new Boing.Sound(); sound.play = () => sounds++;
          juice.use(Boing.soundSteps(sound))`,
      },
    ));

  it('loops slowly, and shows no juice for as long as the key is held, in a hold too', () =>
    playGame(async (page) => {
      const [rest] = await page.evaluate('tick()');
      await page.evaluate(HIT);
      const fifth = await scrub(page, 5);
      await page.keyboard.down('`');
      expect(await page.evaluate('tick()')).to.eql([rest]);
      await page.keyboard.up('`');
      expect(await page.evaluate('tick()')).to.eql([fifth]);
      await page.getByLabel('Speed', { exact: true }).selectOption('0.5');
      await press(page, 'Loop');
      const frames = await page.evaluate('tick(140)');
      expect(frames[9]).to.equal(fifth);
      expect(frames.lastIndexOf(fifth)).to.be.above(100);
    }));

  it('drags a step in time as one thing to undo, and redoes it', () =>
    playGame(async (page) => {
      const { x, y, width } = await page.locator('.lane').nth(1).boundingBox();
      await page.mouse.move(x + 10, y + 10);
      await page.mouse.down();
      await page.mouse.move(x + 10 + width / 4, y + 10, { steps: 5 });
      await page.mouse.up();
      expect((await storedSteps(page))[1]).to.eql({ do: 'boing', amount: 0.25, at: 0.25 });
      await page.keyboard.press('Control+z');
      expect(await page.evaluate('localStorage.length')).to.equal(0);
      await press(page, 'Redo');
      expect((await storedSteps(page))[1].at).to.equal(0.25);
    }));

  it("takes text that is being typed when another step's bar is pressed", () =>
    playGame(
      async (page) => {
        await page.getByRole('textbox', { name: 'name', exact: true }).fill('ouch');
        await page.locator('.lane').nth(1).click();
        expect(await page.locator('.bar').first().textContent()).to.equal('ouch');
      },
      { before: "juice.define('hit', {steps: [{do: 'emit', name: 'a'}, {do: 'ring'}]})" },
    ));

  it('wins over what the game defines later, and Reset gives that back', () =>
    playGame(async (page) => {
      await press(page, 'Remove flash');
      await page.evaluate("juice.define('hit', {steps: [{do: 'spin'}]}).play('hit', enemy), 0");
      expect(await page.evaluate('juice.pose(enemy)')).to.include({ r: 0 });
      expect(await page.evaluate('juice.book.recipes.hit.steps')).to.eql([{ do: 'spin' }]);
      await press(page, 'Reset');
      expect(await stepNames(page)).to.eql(['spin']);
    }));

  it('refuses a circle of recipes, and steps aside from one that the game closes', () =>
    playGame(async (page) => {
      await page.getByLabel('Add a step').selectOption('play');
      await type(page, 'name', 'hit');
      expect(await status(page)).to.include('does not lead back');
      await page.evaluate(
        "juice.define('crit', {steps: [{do: 'play', name: 'hit'}]}).play('crit', enemy), 0",
      );
      await page.getByLabel('Frame').click();
      expect(await status(page)).to.include('A saved edit is not in use');
    }));

  it('has controls for every kind that is installed, from its own table', () =>
    playGame(
      async (page) => {
        const kinds = await page.evaluate(
          '[...juice.recipePlayer.library.kinds].map(([name, kind]) => [name, Object.keys(kind.fields)])',
        );
        expect(kinds.length).to.be.above(27);
        for (const [name, fields] of kinds) {
          await page.getByLabel('Add a step').selectOption(name);
          expect(await page.locator('.inspector > div .lil-name').allTextContents()).to.include.members(
            fields,
          );
          expect(await status(page), name).to.equal('');
        }
        await page.evaluate('tick(10)');
      },
      { before: 'juice.use(Boing.soundSteps(), Boing.rumbleSteps(), Boing.screenSteps())' },
    ));

  it('works by keyboard, keeps its keys and clicks from the game, and takes none of those outside', () =>
    playGame(async (page) => {
      await press(page, 'boing');
      for (const key of [
        'ArrowRight',
        'Shift+ArrowRight',
        'Shift+Tab',
        'Space',
        'Tab',
        'Tab',
        'Tab',
        'Tab',
        'Delete',
      ])
        await page.keyboard.press(key);
      const steps = await storedSteps(page);
      expect(steps[1]).to.include({ do: 'boing', at: 0.117, chance: 0 });
      expect(steps[2].do).to.equal('sparks');
      expect(await page.evaluate('heard')).to.eql([]);
      await page.mouse.click(50, 50);
      await page.evaluate('tick(2)');
      await page.keyboard.press('a');
      expect(await page.evaluate('heard')).to.eql([
        'mousedown',
        'pointerup',
        'mouseup',
        'click',
        'keydown a',
        'keyup a',
      ]);
      await page.mouse.down();
      await page.locator('h2').hover();
      await page.evaluate('heard.length = 0');
      await page.mouse.up();
      expect(await page.evaluate('heard')).to.include.members(['pointerup', 'mouseup']);
    }));

  it("shows names as text, and is unmoved by the page's CSS", async () => {
    const name = '<img src=x onerror=alert(1)></script>';
    const look = async (page) => {
      await page.evaluate(
        (name) => void juice.define(name, { steps: [{ do: 'emit', name }] }).play(name, enemy),
        name,
      );
      expect(await page.locator('.recent button, .bar').allTextContents()).to.eql([name, name]);
      expect(await page.locator('img').count()).to.equal(0);
      await page.getByText('Up to 0 a second').waitFor();
      const { x, y, width, height } = await page.locator('aside').boundingBox();
      return page.screenshot({ clip: { x: x + 16, y: y + 2, width: width - 32, height: height - 4 } });
    };
    const css = `* { font: italic 30px/3 serif !important; color: red !important; letter-spacing: 4px; --row: 90px; direction: rtl }
      html > * { display: none; opacity: 0.2 } body { display: block } button, aside { padding: 40px }`;
    expect((await playGame(look, { css })).equals(await playGame(look))).to.equal(true);
  });

  it('leaves nearly half of a phone to the game, and brings a step’s controls into sight', () =>
    playGame(
      async (page) => {
        const panel = await page.locator('aside').boundingBox();
        expect(panel.y).to.be.above(0.47 * PHONE.viewport.height);
        expect(panel.width).to.equal(PHONE.viewport.width);
        await page.getByRole('button', { name: 'boing', exact: true }).tap();
        const box = await page.getByRole('spinbutton', { name: 'amount', exact: true }).boundingBox();
        expect(box.y + box.height).to.be.below((await page.locator('footer').boundingBox()).y);
      },
      { page: PHONE },
    ));
});
