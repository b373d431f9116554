// Which files a demo has. A static host cannot list a folder, so the source page reads this instead.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Every file under `folder` but hidden ones, as sorted relative paths with forward slashes. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => !/(^|\/)\./.test(path) && statSync(join(folder, path)).isFile())
    .sort();
}

/** The text of a folder's `sources.json`: the paths of its scripts, pages and styles. */
export function sourceList(folder) {
  return JSON.stringify(filesIn(folder).filter((path) => /\.(ts|js|html|css)$/.test(path)));
}
