import { expect } from 'chai';
import { openPage } from '../support/browser.mjs';

/** A button from (100, 100) to (500, 200), pulled as hard as a small one, in frames stepped by `run(count)`. */
async function setUp(options) {
  globalThis.boing = await import('/lib/index.js');
  document.body.innerHTML = `<button style="position: absolute; left: 300px; top: 150px; width: 400px;
    height: 100px; transform: translate(-50%, -50%)"><b>Play</b></button>`;
  const button = document.querySelector('button');
  const waiting = new Map();
  let [now, ids] = [0, 0];
  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => waiting.set(++ids, callback) && ids;
  globalThis.cancelAnimationFrame = (id) => waiting.delete(id);
  const scale = () => button.getBoundingClientRect().width / 400;
  const frame = () => {
    now += 20;
    for (const [id, callback] of [...waiting]) waiting.delete(id) && callback(now);
    return scale();
  };
  const clicks = [];
  document.addEventListener('click', ({ target }) => clicks.push(button.contains(target)));
  Object.assign(globalThis, { button, clicks, scale, style: button.style.cssText });
  globalThis.run = (count) => Array.from({ length: count }, frame).at(-1);
  globalThis.busy = () => waiting.size + document.getAnimations().length;
  globalThis.handle = boing.springy(button, { hover: 0.15, press: 0.5, ...options });
}

describe('springy', () => {
  let page;
  const read = (code) => page.evaluate(code);
  const expectScale = async (wanted) => expect(await read('scale()')).to.be.closeTo(wanted, 2e-3);
  async function open(options = {}, context = {}) {
    page = await openPage('/blank.html', context);
    await page.evaluate(setUp, options);
  }
  afterEach(async () => {
    await page.close();
    expect(page.errors).to.eql([]);
  });

  it('follows a Spring on hover and press, in place, and leaves the style alone', async () => {
    await open();
    expect(await read('busy()')).to.equal(0);
    await page.mouse.move(300, 150);
    await expectScale(1.15);
    await page.mouse.down();
    await expectScale(1.65);
    await read('run(15)');
    await expectScale(await read('new boing.Spring(1, 100, 5).pull(0.65).update(0.3)'));
    const box = await read('button.getBoundingClientRect().toJSON()');
    expect(box.x + box.width / 2).to.be.closeTo(300, 0.01);
    expect(await read('button.style.cssText === style')).to.equal(true);
    await page.mouse.up();
    expect(await read('[run(300), busy(), clicks]')).to.eql([1, 0, [true]]);
  });

  it('takes its own spring and pulls, and does not blow up when mashed', async () => {
    await open({ k: 300, d: 20, hover: 0.1, press: 0.2 });
    await page.mouse.click(300, 150, { clickCount: 5 });
    await expectScale(1.3);
    await read('run(5)');
    await expectScale(await read('new boing.Spring(1, 300, 20).pull(0.3).update(0.1)'));
  });

  it('springs once for keyboard focus, Enter, Space and a scripted click', async () => {
    await open();
    await page.keyboard.press('Tab');
    await expectScale(1.15);
    for (const act of [() => page.keyboard.press('Enter'), () => page.keyboard.press('Space')]) {
      await read('run(300)');
      await act();
      await expectScale(1.5);
    }
    await read('run(300), button.click()');
    await expectScale(1.5);
    expect(await read('clicks')).to.eql([true, true, true]);
  });

  it('is pulled once by a pointer that stays just inside its edge, and again when it returns', async () => {
    await open();
    const spring = await page.evaluateHandle('new boing.Spring(1, 100, 5).pull(0.15)');
    for (let i = 0; i < 12; i++) {
      await page.mouse.move(102, 150 + (i % 2));
      await read('run(5)');
      await expectScale(await spring.evaluate((it) => it.update(0.1)));
    }
    await read('run(300)');
    await page.mouse.move(50, 150);
    await page.mouse.move(102, 150);
    await expectScale(1.15);
  });

  it('gets one click 2 px inside the edge, whether it shrinks before or after the press', async () => {
    await open();
    await page.mouse.move(102, 150);
    await page.mouse.down();
    expect(await read('run(16)')).to.be.below(0.8);
    await page.mouse.move(102, 151);
    await page.mouse.up();
    expect(await read('clicks')).to.eql([true]);
    await page.mouse.down();
    await page.mouse.up();
    expect(await read('clicks')).to.eql([true, true]);
  });

  it('gets one tap 2 px inside the edge', async () => {
    await open({ press: -0.5 }, { hasTouch: true });
    await page.touchscreen.tap(102, 150);
    await page.waitForFunction('clicks.length', null, { polling: 10 });
    expect(await read('clicks')).to.eql([true]);
  });

  it('gets no click once dragged off, and one when dragged back', async () => {
    await open();
    for (const x of [900, 102]) {
      await page.mouse.move(300, 150);
      await page.mouse.down();
      await read('run(16)');
      await page.mouse.move(900, 150);
      await page.mouse.move(x, 150);
      await page.mouse.up();
      expect(await read('clicks.filter(Boolean).length')).to.equal(x === 900 ? 0 : 1);
    }
  });

  it('ignores a disabled button and the right mouse button', async () => {
    await open({ hover: 0 });
    await page.mouse.click(300, 150, { button: 'right' });
    expect(await read('busy()')).to.equal(0);
    await read('handle.dispose(), boing.springy(button), 0');
    for (const code of ['button.disabled = true', 'button.disabled = false, button.ariaDisabled = "true"']) {
      await page.mouse.move(0, 0);
      await read(code);
      await page.mouse.click(300, 150);
      await page.keyboard.press('Enter');
      expect(await read('busy()')).to.equal(0);
    }
  });

  it('swings less with reduced motion, and not at all with none', async () => {
    await open({}, { reducedMotion: 'reduce' });
    await page.mouse.move(300, 150);
    await expectScale(1 + 0.15 / 4);
    await read('handle.dispose(), boing.springy(button, { comfort: new boing.Comfort({ motion: 0 }) }), 0');
    await page.mouse.click(300, 150);
    expect(await read('[busy(), clicks]')).to.eql([0, [true]]);
  });

  it('leaves no listener, frame or animation when disposed in mid-press', async () => {
    await open();
    const session = await page.context().newCDPSession(page);
    async function listenersOf(expression) {
      const { objectId } = (await session.send('Runtime.evaluate', { expression })).result;
      const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId });
      return listeners.map(({ type }) => type);
    }
    await page.mouse.move(300, 150);
    await page.mouse.down();
    expect(await listenersOf('document')).to.include('pointerup');
    await read('handle.dispose(), handle.dispose()');
    expect(await read('[scale(), busy(), button.hasPointerCapture(1)]')).to.eql([1, 0, false]);
    expect([await listenersOf('button'), await listenersOf('document')]).to.eql([[], ['click']]);
  });

  it('names a bad argument', async () => {
    await open();
    for (const [args, message] of [
      ['null', 'element is null; give a DOM element'],
      ['button, 3', 'options is 3'],
      ['button, { k: 0 }', 'k is 0'],
      ['button, { d: NaN }', 'd is NaN'],
      ['button, { hover: "1" }', 'hover is "1"'],
      ['button, { press: 2 }', 'press is 2'],
      ['button, { comfort: {} }', 'comfort is an object'],
    ]) {
      const thrown = await read(`try { boing.springy(${args}) } catch (error) { error.message }`);
      expect(thrown).to.include(`springy: ${message}`);
    }
  });
});
