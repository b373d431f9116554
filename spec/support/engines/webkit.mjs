// A tab of WebKitGTK, over plain WebDriver. See browser.mjs beside this for what a tab does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { within } from '../deadline.mjs';
import { until } from './until.mjs';

/** WebDriver's code points for keys with no character. */
const KEYS = {
  Tab: '\ue004',
  Enter: '\ue006',
  Escape: '\ue00c',
  Space: '\ue00d',
  End: '\ue010',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};
const BUTTONS = { left: 0, middle: 1, right: 2 };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function openTab(desktop) {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
  await once(driver, 'spawn');
  async function request(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKitWebDriver, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await until('WebKitWebDriver to listen', () => request('/status').catch(() => false));
  const newSession = () =>
    request('/session', { capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } } });
  let session = await newSession();
  // The driver never lets go of any button but the left one, so after that the next page gets a new session.
  let isButtonStuck = false;
  const send = (path, ...rest) => request(`/session/${session.sessionId}${path}`, ...rest);
  const act = (type, action) => send('/actions', { actions: [{ type, id: type, actions: [action] }] });
  const named = (way) => (way === 'down' ? 'Down' : 'Up');
  return {
    version: session.capabilities.browserVersion,
    async goto(url) {
      if (isButtonStuck) {
        await send('', undefined, 'DELETE');
        session = await newSession();
        isButtonStuck = false;
      }
      await send('/url', { url });
    },
    run: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
    pixelRatio: desktop.scale,
    screenshot: () => send('/screenshot'),
    move: (x, y) => act('pointer', { type: 'pointerMove', x, y, duration: 0 }),
    button(way, button) {
      isButtonStuck ||= button !== 'left';
      return act('pointer', { type: `pointer${named(way)}`, button: BUTTONS[button] });
    },
    key: (way, key) => act('key', { type: `key${named(way)}`, value: KEYS[key] ?? key }),
    touch() {
      throw new Error("WebKitGTK's driver would send this touch as a mouse event");
    },
    async roleAndName(selector) {
      const [id] = Object.values(await send('/element', { using: 'css selector', value: selector }));
      return [await send(`/element/${id}/computedrole`), await send(`/element/${id}/computedlabel`)];
    },
    async close() {
      try {
        await within(10, 'WebKit to close', send('', undefined, 'DELETE'));
      } finally {
        driver.kill();
      }
    },
  };
}
