// A page for the input specs, stepped by hand so that each spec decides where frames fall among real events.
import { openPage } from '../support/browser.mjs';
import { probesOf } from '../support/engines/probes.mjs';
import { engine } from '../support/engines/selection.mjs';

/** Opens `html`, which has a canvas, with the library as `Boing`. `listeners()` counts those added since. */
export async function openCanvas(html, options = {}) {
  const page = await openPage('/blank.html', { hasTouch: true, ...options });
  await page.evaluate((body) => {
    document.body.innerHTML = body;
    globalThis.canvas = document.querySelector('canvas');
  }, html);
  await page.addScriptTag({ url: '/boing.min.js' });
  const probes = await (engine ? probesOf(page) : chromiumProbes(page));
  return Object.assign(page, probes, {
    /** `type` is Start, Move, End or Cancel, and each point is [x, y, id?]. */
    async touch(type, ...points) {
      await probes.touch(type, points);
      await page.evaluate('new Promise(requestAnimationFrame)');
    },
  });
}

async function chromiumProbes(page) {
  const session = await page.context().newCDPSession(page);
  return {
    touch(type, points) {
      const touchPoints = points.map(([x, y, id = 0]) => ({ x, y, id }));
      return session.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });
    },
    async listeners() {
      let count = 0;
      for (const expression of ['window', 'document', 'canvas']) {
        const { objectId } = (await session.send('Runtime.evaluate', { expression })).result;
        count += (await session.send('DOMDebugger.getEventListeners', { objectId })).listeners.length;
      }
      return count;
    },
    /** The role, name and value of each control that the browser shows to screen readers. */
    async controls() {
      const { nodes } = await session.send('Accessibility.getFullAXTree');
      return nodes
        .filter((node) => !node.ignored && ['button', 'switch', 'slider'].includes(node.role.value))
        .map(({ role, name, value, properties }) => {
          const read = (wanted) => properties.find((each) => each.name === wanted)?.value.value;
          return [role.value, name.value, read('checked') ?? value?.value, read('disabled')]
            .filter((part) => part !== undefined)
            .join();
        });
    },
  };
}
