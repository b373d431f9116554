import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { root } from '../../scripts/bundle.mjs';

const demos = join(root, 'demos');

/** Expects the open source page to hold every script, page and style of a demo, to the letter. */
export async function expectSources(page, name) {
  await page.waitForSelector('.files[aria-busy=false]');
  const shown = await page.$$eval('.files section', (files) =>
    Object.fromEntries(files.map((file) => [file.id, file.querySelector('.text').textContent])),
  );
  const own = readdirSync(join(demos, name), { recursive: true })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => /\.(ts|js|html|css)$/.test(file));
  expect(shown).to.include.keys(...own.map((file) => `${name}/${file}`));
  for (const path in shown) expect(shown[path], path).to.equal(readFileSync(join(demos, path), 'utf8'));
  return Object.keys(shown);
}
