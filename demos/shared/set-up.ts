/** A page is the same on either back end. */
function pageName(): string {
  const query = new URLSearchParams(location.search);
  query.delete('backend');
  return `${location.pathname}?${query}`;
}

/** The browser would refill controls after Back without telling the demo. Here the set-up fills them. */
function stopRefilling(): void {
  for (const control of document.querySelectorAll('input, select'))
    control.setAttribute('autocomplete', 'off');
}

/**
 * Carries a plain object of the visitor's choices over Back and a switch of back end. It is filled with
 * what it held when this tab last left the page, and returned. A reload starts afresh.
 */
export function keepSetUp<T extends object>(name: string, setUp: T): T {
  const key = `${pageName()}#${name}`;
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  addEventListener('pageshow', stopRefilling);
  try {
    const storage = sessionStorage;
    if (arrival?.type !== 'reload') Object.assign(setUp, JSON.parse(storage.getItem(key) ?? '{}'));
    addEventListener('pagehide', () => storage.setItem(key, JSON.stringify(setUp)));
  } catch {
    // A browser that blocks cookies blocks this storage too, and each visit starts afresh.
  }
  return setUp;
}
