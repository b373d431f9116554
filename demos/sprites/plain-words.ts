// The library's errors are written for whoever calls it. A visitor has only dropped some files.

/** How the library says that a text is no sheet at all. */
const NOT_A_SHEET = /is not a (sheet|JSON, XML)|, not a sheet|is binary data/;
/** Advice, after a semicolon, that names a function or an option. */
const ADVICE_ON_CODE = /; [^;]*(`|\b[a-z]+Atlas\b|\w\(|\bURL\b)[^;]*$/;

/** The message of an error from `parseAtlas` or `loadAtlas`, as a sentence with no code in it. */
export function inPlainWords({ message }: Error): string {
  const words = message.replace(/^\w+Atlas: /, '').replace(ADVICE_ON_CODE, '');
  return `${words[0].toUpperCase()}${words.slice(1).replace(/\.?$/, '.')}`;
}

/** Why `parseAtlas` refused the file `name`. */
export function whyUnread(name: string, error: Error): string {
  return NOT_A_SHEET.test(error.message)
    ? `${name} is not a sheet that this page reads. Drop the .json, .xml, .plist or .atlas file that your tool exports, with its picture.`
    : `${name}: ${inPlainWords(error)}`;
}
