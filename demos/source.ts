// The page behind each card's source link: every file of the demo that `?demo=` names, whole.
import { find } from './shared/page.js';
import { colour, read } from './shared/source.js';

const GRAMMARS: Record<string, RegExp> = {
  html: /(?<comment><!--[\s\S]*?-->)|(?<string>(?<==)"[^"]*")|(?<keyword>(?<=<\/?)\w+)|(?<call>[\w-]+(?=="))/g,
  css: /(?<comment>\/\*[\s\S]*?\*\/)|(?<keyword>^.*[{,]$)|(?<call>[\w-]+(?=: ))|(?<number>#\w+|\b\d[\w.%]*)/gm,
};

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  fields: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), fields);
  made.append(...children);
  return made;
}

/** The paths, from the gallery's root, of the files that a script imports. */
function importsOf(path: string, text: string): string[] {
  return Array.from(text.matchAll(/^import [^;]*'(\.[^']*)\.js';/gm), ([, name]) =>
    new URL(`${name}.ts`, `file:///${path}`).pathname.slice(1),
  );
}

function show(path: string, name: string, text: string): void {
  const lines = text.trimEnd().split('\n');
  const grammar = GRAMMARS[path.slice(path.lastIndexOf('.') + 1)];
  const numbers = element('code', { ariaHidden: 'true' }, lines.map((_, i) => i + 1).join('\n'));
  const code = element('code', { className: 'text' }, ...colour(text, grammar));
  const listing = element('pre', { className: 'source' }, numbers, code);
  find('.files').append(element('section', { id: path }, element('h2', {}, path), listing));
  find('nav').append(element('a', { href: `#${path}` }, name, element('small', {}, `${lines.length}`)));
}

async function showDemo(demo: string): Promise<void> {
  if (!/^[\w-]+$/.test(demo)) throw new Error('No demo is named in the address.');
  const own: string[] = JSON.parse(await read(`${demo}/sources.json`));
  document.title = `Source of ${demo} · boing2d`;
  find('h1').textContent = demo;
  Object.assign(find('.run'), { href: `${demo}/`, textContent: 'Run the demo' });

  const rank = (name: string): number => (name === 'main.ts' ? 0 : /\.[jt]s$/.test(name) ? 1 : 2);
  own.sort((a, b) => rank(a) - rank(b));
  // What the demo imports from other folders joins the end of the queue.
  const queue = new Map(own.map((name) => [`${demo}/${name}`, read(`${demo}/${name}`)]));
  for (const [path, loading] of queue) {
    const text = await loading;
    show(path, path.startsWith(`${demo}/`) ? path.slice(demo.length + 1) : `../${path}`, text);
    for (const next of importsOf(path, text)) if (!queue.has(next)) queue.set(next, read(next));
  }
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

try {
  await showDemo(new URLSearchParams(location.search).get('demo') ?? '');
} catch (error) {
  const advice = `${(error as Error).message} Follow a Source link in the gallery.`;
  find('.files').prepend(element('p', { role: 'alert' }, advice));
}
find('.files').ariaBusy = 'false';
