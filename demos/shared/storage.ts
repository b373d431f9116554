// What a demo keeps from one visit to the next. A browser that blocks cookies blocks this too, and each visit starts afresh.
const keyOf = (name: string): string => `boing2d.demos:${name}`;

export function load(name: string): string | null {
  try {
    return localStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

export function save(name: string, text: string): void {
  try {
    localStorage.setItem(keyOf(name), text);
  } catch {
    // It lasts until the page is left.
  }
}

/** Calls `take` with what is saved: now, and whenever another tab or a later page may have changed it. */
export function follow(name: string, take: (text: string | null) => void): void {
  take(load(name));
  addEventListener('storage', ({ key }) => key === keyOf(name) && take(load(name)));
  addEventListener('pageshow', ({ persisted }) => persisted && take(load(name)));
}
