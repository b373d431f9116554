// A tab of Firefox, over WebDriver BiDi. See browser.mjs beside this for what a tab does.
import puppeteer from 'puppeteer-core';
import { within } from '../deadline.mjs';

/** Puppeteer's own profile already turns off telemetry, updates and most background requests. */
const PREFERENCES = {
  // Software rendering is on Firefox's block list.
  'webgl.force-enabled': true,
  // Without a touch screen, Firefox leaves out touch events.
  'dom.w3c_touch_events.enabled': 1,
  'widget.gtk.overlay-scrollbars.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'datareporting.policy.dataSubmissionEnabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  // What is left of the background requests finds no host.
  'network.dns.disabled': true,
};

export async function openTab() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    // Headless Firefox has no WebGL2.
    headless: false,
    extraPrefsFirefox: PREFERENCES,
    defaultViewport: null,
    args: ['--width=1100', '--height=900'],
  });
  const page = await browser.newPage();
  const fingers = new Map();
  return {
    version: (await browser.version()).split('/')[1],
    goto: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    pixelRatio: (deviceScaleFactor) => page.setViewport({ width: 1000, height: 700, deviceScaleFactor }),
    screenshot: () => page.screenshot({ encoding: 'base64', captureBeyondViewport: false }),
    move: (x, y) => page.mouse.move(x, y),
    button: (way, button) => page.mouse[way]({ button }),
    key: (way, key) => page.keyboard[way](key === 'Space' ? ' ' : key),
    async touch(type, points) {
      if (type === 'Cancel') throw new Error("Firefox's driver cannot cancel a touch");
      for (const [x, y, id = 0] of points) {
        if (type === 'Move') await fingers.get(id).move(x, y);
        else if (!fingers.has(id)) fingers.set(id, await page.touchscreen.touchStart(x, y));
      }
      if (type !== 'End') return;
      for (const finger of fingers.values()) await finger.end();
      fingers.clear();
    },
    /** The driver only searches by role and name, so each element is sought under the label that it claims. */
    async roleAndName(selector, roles) {
      const element = await page.$(selector);
      const name = await element.evaluate((each) => each.ariaLabel ?? each.textContent);
      for (const role of roles) {
        for (const found of await page.$$(`aria/[name="${name}"][role="${role}"]`)) {
          if (await found.evaluate((one, other) => one === other, element)) return [role, name];
        }
      }
      return [];
    },
    close: () =>
      within(10, 'Firefox to close', browser.close()).finally(() => browser.process().kill('SIGKILL')),
  };
}
