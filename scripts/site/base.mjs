// VitePress wants to know the path that it is served under. It is given a stand-in, which is then taken out of what it
// wrote. Every page is in one folder, so in HTML the base is `./`, and a script takes the folder of the page.

export const BASE = '/stand-in-for-the-base/';

/** Decoded, as VitePress compares it with decoded paths. */
const FOLDER = 'decodeURIComponent(new URL(".",location.href).pathname)';

const inPage = (html) =>
  html
    .replaceAll(`="${BASE}`, '="./')
    // The site's data is JSON in a string in a script.
    .replace(`\\"base\\":\\"${BASE}\\"`, `\\"base\\":"+JSON.stringify(${FOLDER})+"`);
const inScript = (code) => code.replaceAll(`"${BASE}"`, ` ${FOLDER}`);

/** A file's content, made to work under any path. Throws if the stand-in is somewhere new, as after an upgrade. */
export function withoutBase(path, content) {
  if (!content.includes(BASE)) return content;
  const moved = (path.endsWith('.html') ? inPage : inScript)(String(content));
  const at = moved.indexOf(BASE);
  if (at >= 0) throw new Error(`${path} has an absolute path: ${moved.slice(Math.max(at - 40, 0), at + 80)}`);
  return moved;
}
