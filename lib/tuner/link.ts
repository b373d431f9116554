// A link to this page that carries a book: #tune=NAME&book=JSON, or after a route, #/ROUTE?tune=NAME&book=JSON.
import { splitHash } from './address.js';
import { type Recipes, writeBook } from './book-text.js';

/** The page's address with these fields in place of any link's. */
function addressWith(link: Record<string, string>): string {
  const { route, fields } = splitHash();
  const ofRoute = route ? [...fields].filter(([name]) => name !== 'tune' && name !== 'book') : [];
  const text = `${new URLSearchParams([...ofRoute, ...Object.entries(link)])}`;
  return location.href.split('#')[0] + route + (text && (route ? '?' : '#') + text);
}

export const linkTo = (name: string, recipes: Recipes): string =>
  addressWith({ tune: name, book: writeBook(recipes) });

/** What the page's address carries, if it is such a link: the recipe to show, and the book's text. */
export function readLink(): { name: string; text: string } | undefined {
  const { fields } = splitHash();
  const [name, text] = [fields.get('tune'), fields.get('book')];
  return name === null || text === null ? undefined : { name, text };
}

/** Takes this book out of the address, from where a reload would lay it over later edits. */
export function dropLink(text: string): void {
  if (readLink()?.text === text) history.replaceState(history.state, '', addressWith({}));
}
