// The manual's examples that run in the page, each in a frame under its code.
import { bundleText } from '../bundle.mjs';
import { applyPatch } from './patch.mjs';

/** A block runs if it has something to show. A `diff step` is a change to the example before it. */
function exampleIn(info, code, previous) {
  if (info === 'diff step')
    return { ...previous, code: applyPatch(previous.code, code.trimEnd()), isStep: true };
  if (info === 'html' && /<(canvas|button)\b/.test(code)) return { language: 'html', code };
  if (info === 'ts' && code.includes("querySelector('canvas')") && /^loop\(/m.test(code)) {
    return { language: 'ts', code };
  }
  return undefined;
}

/** What follows an example's code, as Markdown. VitePress leaves the links in a `.vp-raw` to the browser. */
function figureOf({ language, code, isStep }, name) {
  const path = `examples/${name}.html`;
  const hint = /'(pointerdown|click)'|new (Input|UI)\b/.test(code) ? '<span>Click or tap in it</span>' : '';
  const figure = `<figure class="example vp-raw">
<iframe src="${path}" name="${name}" title="The example above, running" loading="lazy"></iframe>
<figcaption>${hint} <a href="${path}" target="${name}">Restart</a> <a href="${path}">Open alone</a></figcaption>
</figure>\n`;
  return isStep ? `${figure}\n::: details The whole file\n\`\`\`${language}\n${code}\`\`\`\n:::\n` : figure;
}

/** A page's Markdown with the frames added, and the examples that they show, by path. */
export function addExamples(page) {
  const examples = new Map();
  let previous;
  const text = page.text.replace(/^```(.*?)\n(.*?)^```$/gms, (listing, info, code) => {
    const example = exampleIn(info, code, previous);
    if (!example) return listing;
    previous = example;
    const name = `${page.name}-${examples.size + 1}`;
    examples.set(`examples/${name}.html`, example);
    return `${listing}\n\n${figureOf(example, name)}`;
  });
  return { text, examples };
}

/** Put before a module, which may play only once, so that it starts when the reader has come to it. */
const UNTIL_SEEN = `await new Promise((start) => {
  const check = (changes) => changes.at(-1).intersectionRatio >= 0.9 && start();
  new IntersectionObserver(check, { threshold: 0.9 }).observe(document.body);
});`;

/** The page in a frame. Its base is the root of the site, where the classic scripts are. */
export async function examplePage({ language, code }) {
  const body =
    language === 'html'
      ? code
      : `<canvas></canvas><script type="module">${UNTIL_SEEN}${await bundleText(code, { minify: true })}</script>`;
  const hasTuner = /\btune\(/.test(code);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>An example · boing2d</title>
<base href="../../">
<link rel="icon" href="icon.svg">
<style>
  html { background: #150f26; color: #fff4e0; color-scheme: dark; font-family: system-ui, sans-serif; }
  body { display: flow-root; margin: 0; text-align: center; }
  canvas { display: block; max-width: 100%; height: auto !important; margin: auto; outline: 1px solid #382b5e; }
  button { padding: 0.3em 1em; border: 0; border-radius: 99px; background: #ffd94a; color: #150f26; font-weight: 900; }
  .tuned { min-height: 640px; }
  @media (min-width: 601px) { .tuned canvas { max-width: calc(100% - 370px); margin: 12px; } }
</style>
<body${hasTuner ? ' class="tuned"' : ''}>
${body}
<script>
  if (frameElement) {
    document.documentElement.style.overflow = 'hidden';
    new ResizeObserver(() => {
      frameElement.style.height = Math.ceil(document.body.getBoundingClientRect().height) + 'px';
    }).observe(document.body);
  }
</script>`;
}
