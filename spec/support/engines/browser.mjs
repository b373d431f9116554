// Firefox or WebKit behind the part of Playwright's interface that the specs use.
// An engine supplies a tab: goto, run, pixelRatio, move, button, key, touch, screenshot, roleAndName and close.
import { installBridge } from './bridge.mjs';
import { openDesktop } from './desktop.mjs';
import { until } from './until.mjs';

/** There is one tab, so that it keeps the focus and its frames: a new page takes the place of the last. */
export async function launchEngine(name) {
  const desktop = await openDesktop();
  const { openTab } = await import(`./${name}.mjs`);
  const tab = await openTab(desktop);
  console.log(`  ${name} ${tab.version}`);
  return {
    async newPage(options) {
      // A tab that has crashed or hung does not answer, and is then replaced.
      await tab.run('0');
      return pageOn(tab, desktop, options);
    },
    close: () => tab.close().finally(desktop.close),
  };
}

function pageOn(tab, desktop, { deviceScaleFactor = 1 }) {
  const exposed = {};
  const listeners = { pageerror: [], console: [], close: [] };

  async function ask(request) {
    const { value, thrown, call, errors, logs } = JSON.parse(await tab.run(`bridge.${request}`));
    for (const message of errors) for (const hear of listeners.pageerror) hear({ message });
    for (const text of logs)
      for (const hear of listeners.console) hear({ type: () => 'log', text: () => text });
    if (thrown) throw new Error(thrown);
    if (!call) return value;
    const outcome = await (async () => ({ value: await exposed[call.name](...call.args) }))().catch(
      (error) => ({ thrown: error.message }),
    );
    return ask(`resume(${JSON.stringify(outcome)})`);
  }

  const evaluate = (code, argument) =>
    ask(
      `evaluate(${JSON.stringify(typeof code === 'string' ? code : `(${code})(${JSON.stringify(argument)})`)})`,
    );

  /** Changes a setting, and waits for it to reach the page. */
  async function change(condition, set) {
    if (await tab.run(condition)) return;
    await set();
    await until(condition, () => tab.run(condition));
  }

  const mouse = {
    move: tab.move,
    down: ({ button = 'left' } = {}) => tab.button('down', button),
    up: ({ button = 'left' } = {}) => tab.button('up', button),
    async click(x, y, options) {
      await mouse.move(x, y);
      await mouse.down(options);
      await mouse.up(options);
    },
  };

  const page = {
    tab,
    evaluate,
    screenshot: async () => Buffer.from(await tab.screenshot(), 'base64'),
    mouse,
    keyboard: {
      down: (key) => tab.key('down', key),
      up: (key) => tab.key('up', key),
      press: (key) => tab.key('down', key).then(() => tab.key('up', key)),
    },
    touchscreen: { tap: (x, y) => tab.touch('Start', [[x, y]]).then(() => tab.touch('End', [])) },
    on: (event, hear) => listeners[event].push(hear),
    async goto(url) {
      await tab.goto(url);
      await tab.run(`(${installBridge})()`);
      await page.pixelRatio(deviceScaleFactor);
      // Once a frame that had the focus is removed, WebKit gives it to no later page unasked.
      await tab.run('focus()');
      await until('the page to have the focus', () => tab.run('document.hasFocus()'));
    },
    addScriptTag: ({ url }) =>
      evaluate(
        (src) =>
          new Promise((resolve, onerror) => {
            const script = document.createElement('script');
            document.head.append(Object.assign(script, { src, onload: () => resolve(), onerror }));
          }),
        url,
      ),
    exposeFunction(name, body) {
      exposed[name] = body;
      return evaluate(`globalThis.${name} = (...args) => bridge.call('${name}', args); 0`);
    },
    pixelRatio: (ratio) => change(`devicePixelRatio === ${ratio}`, () => tab.pixelRatio(ratio)),
    emulateMedia: ({ reducedMotion }) =>
      change(`matchMedia('(prefers-reduced-motion: ${reducedMotion})').matches`, () =>
        desktop.reducedMotion(reducedMotion === 'reduce'),
      ),
    async close() {
      for (const hear of listeners.close) hear();
    },
  };
  return page;
}
