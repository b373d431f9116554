/** Each group's name is a class in site.css. */
const SCRIPT =
  /(?<comment>\/\/.*|\/\*[\s\S]*?\*\/)|(?<string>'(?:\\.|[^'\n])*'|"(?:\\.|[^"\n])*"|`(?:\\.|[^`])*`)|(?<keyword>(?<![.#])\b(?:as|async|await|break|case|catch|class|const|continue|else|export|extends|for|from|function|if|import|interface|let|new|of|readonly|return|switch|this|throw|try|type|while|yield)\b(?!:))|(?<number>\b\d[\w.]*)|(?<call>\b\w+(?=\())/g;

/** Splits text into coloured spans and plain pieces. Each line break and each indent is a piece of its own. */
export function colour(text: string, grammar = SCRIPT): (Node | string)[] {
  const pieces: (Node | string)[] = [];
  const plain = (from: number, to?: number): string[] => text.slice(from, to).split(/(\n)( *)/);
  let end = 0;
  for (const { 0: textContent, index, groups = {} } of text.matchAll(grammar)) {
    const className = Object.keys(groups).find((name) => groups[name]);
    pieces.push(
      ...plain(end, index),
      Object.assign(document.createElement('span'), { className, textContent }),
    );
    end = index + textContent.length;
  }
  return [...pieces, ...plain(end)].filter(Boolean);
}

/** Fetched and never linked to, because static hosts serve `.ts` as video. */
export async function read(path: string): Promise<string> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded: status ${response.status}.`);
  return response.text();
}

/** Fills `listing` with the file at `url`, coloured and without its imports. */
export async function showSource(listing: HTMLElement, url: string): Promise<void> {
  listing.replaceChildren(...colour((await read(url)).replace(/^import [^;]*;/gm, '').trim()));
}
