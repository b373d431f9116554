// Checks every sheet that FOLDER/expected.json lists: what is parsed, and what both back ends draw.
import { resolve } from 'node:path';
import { launchBrowser } from './browser.mjs';
import { bundle } from './bundle.mjs';
import { serve } from './serve.mjs';

const folder = process.argv[2];
if (!folder) throw new Error('Give a folder with an expected.json: npm run check:atlases -- FOLDER');

const routes = {
  '/index.html': () => '<!doctype html><body>',
  '/check.js': () => bundle({ entryPoints: ['spec/atlas/check-sheet.ts'] }),
};
const server = await serve(resolve(folder), { routes });
const browser = await launchBrowser();
try {
  const sheets = Object.entries(await (await fetch(`${server.url}/expected.json`)).json());
  const page = await browser.newPage();
  await page.goto(server.url);
  let failed = 0;
  for (const sheet of sheets) {
    try {
      const done = await page.evaluate(
        async (args) => (await import('/check.js')).checkSheet(...args),
        sheet,
      );
      console.log(`ok    ${sheet[0]}: ${done}`);
    } catch (error) {
      failed++;
      console.log(`FAIL  ${sheet[0]}: ${error.message}`);
    }
  }
  console.log(`${sheets.length - failed} passed, ${failed} failed`);
  process.exitCode = failed || !sheets.length ? 1 : 0;
} finally {
  await browser.close();
  server.close();
}
