// What in a page's address tells one game from another.

/** Fields of a query that say how a game is run or was reached, and never which game it is. */
const INCIDENTAL =
  /^(backend|debug|seed|utm_\w+|fbclid|gclid|_|_ij\w+|vscodeBrowserReqId|nocache|cachebust(er)?)$/i;

/** The route of a page that keeps one in its hash, as `#/snake` or `#!snake`, and the fields after it. */
export function splitHash(): { route: string; fields: URLSearchParams } {
  const [, route = '', fields] = /^(?:(#[!/][^?]*)\??|#?)(.*)$/.exec(location.hash) as string[];
  return { route, fields: new URLSearchParams(fields) };
}

/** The page's path, and what tells this game from others there: a query and a route, with no colon, or nothing. */
export function gameAddress(): { path: string; variant: string } {
  const query = new URLSearchParams(
    [...new URLSearchParams(location.search)].filter(([name]) => !INCIDENTAL.test(name)),
  );
  query.sort();
  const route = splitHash().route.replace(/^#!?\/?$/, '');
  return {
    path: location.pathname.replace(/index\.html?$/, ''),
    variant: `${query}`.replace(/^./, '?$&') + route.replaceAll(':', '%3A'),
  };
}
