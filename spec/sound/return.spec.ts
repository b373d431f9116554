import { expect } from 'chai';
import { openPage } from '../support/browser.mjs';

/** Runs in the page. Only iOS gets a clock stuck, so the context's part is acted. Returns what it was asked. */
async function comeBack({ isStuck, isLate, disposes }) {
  const calls = [];
  const context = new AudioContext();
  // The real context's word that it has closed comes late on a busy machine, and would start the library's wait again.
  context.addEventListener('statechange', (event) => event.isTrusted && event.stopImmediatePropagation());
  await context.close();
  Object.defineProperty(context, 'state', { value: 'running', writable: true });
  const become = (state) => {
    context.state = state;
    context.dispatchEvent(new Event('statechange'));
  };
  Object.defineProperty(context, 'currentTime', { get: () => (isStuck ? 7 : performance.now() / 1000) });
  for (const [name, state] of Object.entries({ suspend: 'suspended', resume: 'running' })) {
    context[name] = async () => {
      calls.push(name);
      context.state = state;
    };
  }
  const sound = new Boing.Sound({ context });
  if (isLate) context.state = 'interrupted';
  document.dispatchEvent(new Event('visibilitychange'));
  if (isLate) become('running');
  if (disposes) sound.dispose();
  // Timers run in order, so this one comes after the library's.
  await new Promise((resolve) => setTimeout(resolve, 400));
  sound.dispose();
  return calls;
}

describe('Sound, when the page comes back into view', () => {
  let page;
  before(async () => {
    page = await openPage();
    await page.addScriptTag({ url: '/boing.min.js' });
  });
  after(() => page.close());

  for (const [title, story, calls] of [
    ['restarts a running context whose clock is stuck', { isStuck: true }, ['suspend', 'resume']],
    ['does so when the interruption ends later', { isStuck: true, isLate: true }, ['suspend', 'resume']],
    ['leaves a working context alone', { isStuck: false }, []],
    ['does nothing once disposed', { isStuck: true, disposes: true }, []],
  ]) {
    it(title, async () => expect(await page.evaluate(comeBack, story)).to.eql(calls));
  }
});
