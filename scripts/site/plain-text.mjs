// The whole manual as one text file, to read offline, to grep, or to give to a language model.

/** Without it, a host that names no character set has the browser guess. */
const BYTE_ORDER_MARK = '\uFEFF';

/** A page of the reference without its links, anchors and escapes. */
const plainReference = (text) =>
  text
    .replace(/\[([^[\]]+)\]\(reference[^)]*\)/g, '$1')
    .replace(/^.* \{:\.signature:\}$/gm, (line) => line.replace(/`|\*\*|\\/g, ''))
    .replace(/ \{:.*:\}$/gm, '');

/** Each page is under its path, which is how the others link to it. */
export function plainText(manual, reference) {
  const parts = [
    ...manual.map(({ path, text }) => [path, text.replace(/^!\[(.*)\]\(.*\)$/gm, '(Picture: $1)')]),
    ...reference.map(({ name, text }) => [name, plainReference(text)]),
  ];
  return BYTE_ORDER_MARK + parts.map(([name, text]) => `===== ${name} =====\n\n${text.trim()}\n`).join('\n');
}
