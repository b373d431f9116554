// The manual's table of steps, made from each kind's own `fields`. Run, it writes that into docs/recipes.md.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleText, root } from './bundle.mjs';

const PAGE = join(root, 'docs/recipes.md');
const TABLE = /^\| Kind \| Fields.*\n(?:\|.*\n)*/m;
const TYPES = { color: 'a colour', font: 'a CSS font', name: 'required', flag: 'true or false' };

const KINDS = `
  import { rumbleSteps, screenSteps, soundSteps, stockSteps } from 'boing2d';
  import { TIMING } from './lib/juice/core/check.js';
  export default [{ fields: TIMING }, ...[stockSteps, soundSteps(), rumbleSteps(), screenSteps()].flatMap((pack) => pack.kinds)];`;

function describeField([name, { type, usual, min, max, unit, each }]) {
  if (type) return `\`${name}\` (${TYPES[type]})`;
  const value = Array.isArray(usual) ? `[${usual.join(', ')}]` : (usual ?? 'none');
  return `\`${name}\`${each ? '†' : ''} ${value} (${min}..${max} ${unit})`.replaceAll('-', '−');
}

/** The text of the page, with its table as the kinds have it today. */
export async function withStepTable(page) {
  if (!TABLE.test(page)) throw new Error('docs/recipes.md has no table that starts "| Kind | Fields"');
  const { default: kinds } = await import(
    `data:text/javascript,${encodeURIComponent(await bundleText(KINDS))}`
  );
  const rows = kinds.map(
    ({ name, fields }) =>
      `| ${name ? `\`${name}\`` : 'Any'} | ${Object.entries(fields).map(describeField).join(' · ')} |\n`,
  );
  return page.replace(
    TABLE,
    () => `| Kind | Fields: default (limits and unit) |\n|---|---|\n${rows.join('')}`,
  );
}

if (process.argv[1] === import.meta.filename)
  writeFileSync(PAGE, await withStepTable(readFileSync(PAGE, 'utf8')));
