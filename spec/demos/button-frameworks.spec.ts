// Each component of the button page, built with its framework into an app that counts clicks.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect } from 'chai';
import { openPage } from '../support/browser.mjs';
import { blocks } from '../support/manual.js';
import { buildApp, peers, withButtonPage } from './button-page.js';

const peer = createRequire(join(peers, 'package.json'));

const svelte = (text) => peer('svelte/compiler').compile(text, {}).js.code;
function vue(text) {
  const { parse, compileScript } = peer('vue/compiler-sfc');
  return compileScript(parse(text).descriptor, { id: 'button', inlineTemplate: true }).content;
}

const APPS = {
  react: {
    language: 'jsx',
    modules: (button) => ({ button }),
    main: `import { StrictMode, useState } from 'react';
      import { createRoot } from 'react-dom/client';
      import Button from 'app:button';
      function App() {
        const [count, setCount] = useState(0);
        return <Button onClick={() => setCount(count + 1)}>Clicks {count}</Button>;
      }
      const root = createRoot(document.querySelector('main'));
      root.render(<StrictMode><App /></StrictMode>);
      globalThis.unmount = () => root.unmount();`,
  },
  vue: {
    language: 'vue',
    modules: (button) => ({
      button: vue(button),
      app: vue(`<script setup>import { ref } from 'vue'; import Button from 'app:button'; const count = ref(0);</script>
        <template><Button :title="count" @click="count++">Clicks {{ count }}</Button></template>`),
    }),
    main: `import { createApp } from 'vue';
      import App from 'app:app';
      const app = createApp(App);
      app.mount('main');
      globalThis.unmount = () => app.unmount();`,
  },
  svelte: {
    language: 'svelte',
    modules: (button) => ({
      button: svelte(button),
      app: svelte(`<script>import Button from 'app:button'; let count = $state(0);</script>
        <Button title={count} onclick={() => count++}>Clicks {count}</Button>`),
    }),
    main: `import { mount, unmount } from 'svelte';
      import App from 'app:app';
      const app = mount(App, { target: document.querySelector('main') });
      globalThis.unmount = () => unmount(app);`,
  },
};

/** Runs in the page. Time stands still, so a spring stays where it was pulled. */
function stopTime() {
  document.body.innerHTML = `<main></main>
    <style>button { position: absolute; left: 100px; top: 100px; width: 100px; height: 40px }</style>`;
  globalThis.waiting = new Set();
  globalThis.requestAnimationFrame = (callback) => waiting.add(callback) && callback;
  globalThis.cancelAnimationFrame = (callback) => waiting.delete(callback);
}

describe("the button page's components", () => {
  let gallery;
  withButtonPage((opened) => {
    gallery = opened;
  });

  for (const [name, { language, modules, main }] of Object.entries(APPS)) {
    it(`has one for ${name}, as in the manual, that springs through a render and leaves nothing`, async () => {
      await gallery.check(`[value=${name}]`);
      const shown = await gallery.textContent('.source code');
      expect(shown).to.equal(blocks.find((block) => block.language === language).code.trim());
      const page = await openPage();
      const until = (code) => page.waitForFunction(code, null, { polling: 10 });
      const session = await page.context().newCDPSession(page);
      async function listenersOf(expression) {
        const { objectId } = (await session.send('Runtime.evaluate', { expression })).result;
        const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId });
        return listeners.map(({ type }) => type).filter((type) => /^(pointer|key|focus)/.test(type));
      }
      try {
        await page.evaluate(stopTime);
        await page.addScriptTag({ content: await buildApp(main, modules(shown), 'boing2d', 'lib/index.ts') });
        await until("!!(globalThis.button = document.querySelector('button'))");
        await page.evaluate('new Promise((done) => setTimeout(done))');
        for (const count of [1, 2]) {
          await page.mouse.click(150, 120);
          await until(`button.textContent === 'Clicks ${count}'`);
          expect(await page.evaluate('button.getBoundingClientRect().width')).to.be.closeTo(165, 0.1);
        }
        expect(await listenersOf('button')).to.have.length(4);
        await page.evaluate('unmount()');
        const left = await page.evaluate(
          '[button.isConnected, waiting.size, document.getAnimations().length]',
        );
        expect(left).to.eql([false, 0, 0]);
        expect([await listenersOf('button'), await listenersOf('document'), page.errors]).to.eql([
          [],
          [],
          [],
        ]);
      } finally {
        await page.close();
      }
    });
  }

  for (const format of ['dom', 'react']) {
    it(`previews ${format} in a dense row and on a wide button, which keep off their neighbours`, async () => {
      await gallery.check(`[value=${format}]`);
      const preview = gallery.frameLocator('iframe');
      await preview
        .locator(format === 'dom' ? 'script:not([src]):only-of-type' : 'script[src] + script')
        .waitFor({ state: 'attached' });
      const wide = await preview.locator('.wide').boundingBox();
      for (const [place, wanted] of [
        ['.row :nth-child(2)', 12],
        ['.wide button', (80 * 160) / wide.width],
      ]) {
        const growth = await preview.locator(place).evaluate(async (button) => {
          // A frame with no time in it, so the button is as large as the press has made it.
          const frames = [];
          globalThis.requestAnimationFrame = (callback) => frames.push(callback);
          const width = () => button.firstElementChild.getBoundingClientRect().width;
          const atRest = width();
          const now = performance.now();
          performance.now = () => now;
          button.click();
          button.click();
          frames[0](now);
          return width() - atRest;
        });
        expect(growth).to.be.closeTo(wanted, 0.1);
      }
    });
  }
});
