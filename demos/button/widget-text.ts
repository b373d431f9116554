// The text that the Copy button gives for a switch, a counter or a toast.
import { type Feel, springText } from './snippets.js';
import type { Widget } from './widgets.js';

const indented = (text: string, spaces: number): string => text.replace(/^/gm, ' '.repeat(spaces));

/** The selector of a widget's outer element, which its first rule has. */
const rootOf = (css: string): string => css.slice(0, css.indexOf(' '));

/** A whole page that runs from disk, with no library. */
export function widgetPage({ name, css, html }: Widget, feel: Feel): string {
  const rules = css(feel);
  return `<!doctype html>
<html lang="en">
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>A springy ${name}</title>
  <body style="display: grid; place-content: center; height: 100vh; margin: 0; background: #1f1738;
    color: #fff; font: 900 22px system-ui">
${indented(html, 4)}
    <style>
${indented(rules, 6)}
      /* From boing2d's cssSpring({ k: ${feel.k}, d: ${feel.d} }). */
      ${rootOf(rules)} {
        --spring: ${springText(feel, ' '.repeat(8))};
      }
    </style>
  </body>
</html>
`;
}

export function widgetComponent({ name, css, hooks, jsx }: Widget, feel: Feel): string {
  const rules = css(feel);
  return `import { cssSpring } from 'boing2d/spring';
${hooks && `import { ${hooks} } from 'react';\n`}
const css = \`
  ${rootOf(rules)} { --spring: \${cssSpring({ k: ${feel.k}, d: ${feel.d} })}; }
${indented(rules, 2)}
\`;
// React 19 puts this in the head, once.
const style = <style href="springy-${name}" precedence="default">{css}</style>;

${jsx}
`;
}
