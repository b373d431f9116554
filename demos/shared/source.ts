/** Each group's name is a class in site.css. The last takes whatever the others leave. */
const TOKEN =
  /(?<comment>\/\/.*)|(?<string>'.*?')|(?<keyword>\b(?:const|export|for|function|if|let|new|of|return)\b)|(?<number>\d[\d.]*)|(?<call>\w+(?=\())|(?<plain>\w+|[\s\S])/g;

/** Fills `listing` with the file at `url`, coloured and without its imports. */
export async function showSource(listing: HTMLElement, url: string): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded: status ${response.status}`);
  const source = (await response.text()).replace(/^import [^;]*;/gm, '').trim();
  const tokens = Array.from(source.matchAll(TOKEN), ({ 0: text, groups = {} }) => {
    if (groups.plain) return text;
    const className = Object.keys(groups).find((name) => groups[name]);
    return Object.assign(document.createElement('span'), { className, textContent: text });
  });
  listing.replaceChildren(...tokens);
}
