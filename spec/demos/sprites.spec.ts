import { expect } from 'chai';
import { BACKENDS, playDemo } from './play.js';

async function drop(names) {
  const frames = [0, 1, 2].map((i) => ({ filename: `spin${i}`, frame: { x: 8 * i, y: 0, w: 8, h: 8 } }));
  const canvas = new OffscreenCanvas(24, 8);
  canvas.getContext('2d').fillRect(0, 0, 20, 8);
  const picture = await canvas.convertToBlob();
  canvas.width = 4;
  const pack = (name, other) =>
    JSON.stringify({
      frames: [{ ...frames[0], filename: name }],
      animations: { both: ['p0', 'p1'] },
      meta: { image: `${name}.png`, related_multi_packs: [other] },
    });
  const xml =
    '\ufeff<TextureAtlas imagePath="old.png"><SubTexture name="a" x="0" y="0" width="8" height="8"/></TextureAtlas>';
  const files = {
    'a.json': JSON.stringify({ frames, meta: { image: 'a.png' } }),
    'hero.aseprite': Uint8Array.of(1, 0, 0, 0, 0xe0, 0xa5),
    'page.html': '<!doctype html><title>Hello</title>',
    'package.json': '{"name": "game"}',
    'half.json': '{"frames": [',
    'two.atlas': 'p0.png\nsize:24,8\na\nbounds:0,0,8,8\n\np1.png\nsize:24,8\nb\nbounds:0,0,8,8',
    'p0.json': pack('p0', 'p1.json'),
    'p1.json': pack('p1', 'p0.json'),
    'flash.xml': Uint16Array.from(xml, (letter) => letter.charCodeAt(0)),
    'small/a.png': await canvas.convertToBlob(),
  };
  const dataTransfer = new DataTransfer();
  for (const name of names) {
    const type = name.endsWith('.png') ? 'image/png' : '';
    dataTransfer.items.add(new File([files[name] ?? picture], name.replace('small/', ''), { type }));
  }
  dispatchEvent(new DragEvent('drop', { dataTransfer }));
}

const status = (page, text) => page.locator('#status').getByText(text).waitFor();

/** Makes each drop, a list of names, and waits for the message that follows it in the list. */
async function dropInTurn(page, ...steps) {
  for (const step of steps) await (Array.isArray(step) ? page.evaluate(drop, step) : status(page, step));
}
const playDrops = (...steps) => playDemo('sprites', 'canvas2d', (page) => dropInTurn(page, ...steps));

describe('the sprites demo', () => {
  it('does not take a picture of another name', () =>
    playDrops(
      ['a.json', 'cat.png'],
      'Now drop a.png. a.json does not name cat.png.',
      ['a.png'],
      'a.json: 3',
    ));

  it('keeps nothing of a failed drop', () =>
    playDrops(['half.json', 'a.png'], /^half.json: .*cut short/, ['a.json'], /^Now drop a.png.$/));

  it('keeps the waiting files through a failed drop', () =>
    playDrops(
      ['a.json'],
      ['half.json'],
      'cut short',
      ['small/a.png'],
      'a.png is 4×8',
      ['a.png'],
      'a.json: 3',
    ));

  it('adds up pages that come one at a time', () =>
    playDrops(['p1.png'], ['two.atlas'], /^Now drop p0.png.$/, ['p0.png'], 'two.atlas: 2 named frames'));

  it('adds up packs that come one at a time', () =>
    playDrops(
      ['p0.json', 'p0.png'],
      'For the rest, drop p1.json',
      ['p1.json'],
      'drop p1.png',
      ['p1.png'],
      'p0.json: 2 named frames, 1 animation',
    ));

  for (const [names, message] of [
    ['a.json a.png flash.xml flash.png', /^a.json: 3.*Left out: flash.xml, flash.png\./],
    ['flash.xml a.json a.png', /^a.json: 3.*Left out: flash.xml\./],
    ['a.json flash.xml', /^Now drop a.png.*Left out: flash.xml\./],
    ['a.json a.png cat.png', /^a.json: 3.*Left out: cat.png\./],
    ['a.json small/a.png', /^The picture a.png is 4×8, but/],
    ['hero.aseprite', /^hero.aseprite is not a sheet that this page reads\. Drop the/],
    ['page.html', /^page.html is not a sheet that this page reads/],
    ['package.json', /^package.json is not a sheet that this page reads/],
  ]) {
    it(`says in plain words what became of ${names}`, () =>
      playDemo('sprites', 'canvas2d', async (page) => {
        await page.evaluate(drop, names.split(' '));
        await status(page, /^(?!Built-in)./);
        expect(await page.textContent('#status'))
          .to.match(message)
          .and.not.match(/[a-z]Atlas|URL|`/);
      }));
  }

  it('reads UTF-16, and takes the picture that is named like the sheet', () =>
    playDrops(['flash.xml', 'flash.png'], 'flash.xml: 1 named frame'));

  for (const [way, travel] of Object.entries({
    Back: async (page) => {
      await page.locator('.home').click();
      await page.waitForURL(/demos\/$/);
      await page.goBack();
    },
    'a switch of back end': async (page) => {
      await page.getByRole('link', { name: 'WebGL' }).click();
      await page.locator('[aria-current]', { hasText: 'WebGL' }).waitFor();
    },
  })) {
    it(`keeps its count and its sheet over ${way}`, () =>
      playDemo('sprites', 'canvas2d', async (page) => {
        await page.locator('#count').press('Home');
        await dropInTurn(page, ['a.json', 'a.png'], 'a.json: 3');
        await travel(page);
        await status(page, 'a.json: 3');
        const running = await page.evaluate("import('./main.js').then((demo) => demo.crowd.hoppers.length)");
        expect([await page.locator('#count').inputValue(), running]).to.eql(['0', 10]);
      }));
  }

  for (const backend of BACKENDS) {
    it(`follows its count control, and plays a dropped sheet, on ${backend}`, () =>
      playDemo('sprites', backend, async (page) => {
        await page.evaluate("import('./main.js').then((demo) => { globalThis.sprites = demo; })");
        await page.locator('#count').press('Home');
        await page.waitForFunction('sprites.stage.stats.sprites === 10');
        await page.evaluate(drop, ['half.json']);
        await page.waitForSelector('#status.failed');
        await page.evaluate(drop, ['a.json']);
        await page.getByText('Now drop a.png').waitFor();
        await page.evaluate(drop, ['a.png']);
        await page.getByText('a.json: 3 named frames, 1 animation').waitFor();
        const shown = await page.evaluate(async () => {
          const frames = new Set();
          for (let i = 0; i < 600 && frames.size < 3; i++) {
            frames.add(sprites.viewer.sections[0].tiles[0].animator.frame);
            await new Promise(requestAnimationFrame);
          }
          return frames.size;
        });
        expect(shown).to.equal(3);
      }));
  }
});
