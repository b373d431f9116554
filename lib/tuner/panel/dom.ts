/** Makes an element. A child that is a string stays text, whatever is in it. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** A drawing of one path, stretched over a square of 16. */
export function drawing(path: string, className: string): SVGElement {
  const [svg, line] = ['svg', 'path'].map((tag) =>
    document.createElementNS('http://www.w3.org/2000/svg', tag),
  );
  const attributes = {
    class: className,
    viewBox: '0 0 16 16',
    preserveAspectRatio: 'none',
    'aria-hidden': 'true',
  };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  line.setAttribute('d', path);
  svg.append(line);
  return svg;
}

const ICONS = {
  play: 'M5 3v10l8-5z',
  pause: 'M5 3v10M11 3v10',
  undo: 'M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10 3 3 3-3 3m3-3H6.5a3.5 3.5 0 0 0 0 7H9',
  move: 'M5 5 2 8l3 3m6-6 3 3-3 3M2 8h12',
  fold: 'm4 6 4 4 4-4',
  cross: 'm5 5 6 6m0-6-6 6',
  range: 'M8 3v6M5 6h6m-6 6h6',
};

export const icon = (name: keyof typeof ICONS): SVGElement => drawing(ICONS[name], `icon ${name}`);

/** A button with words on it, and a hint. */
export function button(text: string, title: string, onclick: () => void): HTMLButtonElement {
  return el('button', { title, onclick }, text);
}

export function iconButton(
  name: keyof typeof ICONS,
  label: string,
  onclick: (event: Event) => void,
): HTMLButtonElement {
  return el('button', { className: 'bare', title: label, ariaLabel: label, onclick }, icon(name));
}

/** Gives a list these options, as [value, text]. One that has them already is left alone, since it may be open. */
export function setOptions(select: HTMLSelectElement, options: [string, string][]): void {
  const shown = Array.from(select.options, ({ value, textContent }) => [value, textContent]);
  if (JSON.stringify(shown) === JSON.stringify(options)) return;
  select.replaceChildren(...options.map(([value, text]) => el('option', { value }, text)));
}
