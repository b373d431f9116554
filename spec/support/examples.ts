// Compiling and running the manual's examples, each a `{place, language, code}`.
import { join, posix } from 'node:path';
import { expect } from 'chai';
import ts from 'typescript';
import { bundleText, root } from '../../scripts/bundle.mjs';
import { openPage } from './browser.mjs';

/** What the compiler, set strictly, says against these `ts` examples: a text for each place that has a fault. */
export function compilerFaults(examples) {
  const name = ({ place }) => posix.join(root.replaceAll('\\', '/'), `${place.replace(':', '.')}.mts`);
  const files = new Map(examples.map((example) => [name(example), example.code]));
  const { options } = ts.getParsedCommandLineOfConfigFile(
    join(root, 'tsconfig.json'),
    { noUnusedLocals: false },
    ts.sys,
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (path) => files.get(path) ?? ts.sys.readFile(path);
  const program = ts.createProgram([...files.keys()], options, host);
  const faultsOf = (example) =>
    ts.formatDiagnostics(ts.getPreEmitDiagnostics(program, program.getSourceFile(name(example))), host);
  return Object.fromEntries(
    examples.map((example) => [example.place, faultsOf(example)]).filter(([, text]) => text),
  );
}

/** Opens `html`, does `use` with it, clicks about and lets a few frames pass, and expects no error. */
export async function tryPage(html, use = (_page) => {}) {
  const page = await openPage();
  try {
    await page.setContent(`<link rel="icon" href="data:,">${html}`);
    await use(page);
    await page.mouse.click(100, 90);
    await page.keyboard.press('a');
    for (let i = 0; i < 4; i++) await page.evaluate('new Promise(requestAnimationFrame)');
    expect(page.errors).to.eql([]);
  } finally {
    await page.close();
  }
}

/** Runs a block as a module, whose exports become `block`, with the library beside them. */
export async function runModule(page, code) {
  const script = await bundleText(`${code}\nexport * as library from 'boing2d';`);
  await page.evaluate(async (text) => {
    globalThis.block = await import(URL.createObjectURL(new Blob([text], { type: 'text/javascript' })));
  }, script);
}

/** An example that awaits the reader's own files is only compiled. */
export const canRun = ({ language, code }) => language === 'html' || !/\bawait (loadAtlas|sound)/.test(code);

/** Runs a `ts` or `html` example in a page, and expects no error. */
export const runExample = ({ language, code }) =>
  language === 'html' ? tryPage(code) : tryPage('<canvas></canvas>', (page) => runModule(page, code));
