// What spec/ui/page.ts learns from Chromium's debugger, found by other means.
const ROLES = ['button', 'switch', 'slider'];

/** Runs in the page. No driver lists listeners, so they are counted as they come and go. */
function countListeners() {
  const { prototype } = EventTarget;
  const { addEventListener, removeEventListener } = prototype;
  let added = [];
  const identify = (target, type, listener, options) => [
    target ?? window,
    type,
    listener,
    options === true || !!options?.capture,
  ];
  const forget = (identity) => {
    added = added.filter((each) => each.identity.some((part, i) => part !== identity[i]));
  };
  prototype.addEventListener = function (...args) {
    addEventListener.apply(this, args);
    const identity = identify(this, ...args);
    forget(identity);
    added.push({ identity, signal: args[2]?.signal });
  };
  prototype.removeEventListener = function (...args) {
    removeEventListener.apply(this, args);
    forget(identify(this, ...args));
  };
  globalThis.listenerCount = () =>
    added.filter(
      ({ identity, signal }) => !signal?.aborted && [window, document, canvas].includes(identity[0]),
    ).length;
}

/** Runs in the page: a selector for each element, and its value and whether it is disabled. */
function elements() {
  const selectorOf = (element) =>
    element === document.body
      ? 'body'
      : `${selectorOf(element.parentElement)} > :nth-child(${[...element.parentElement.children].indexOf(element) + 1})`;
  return [...document.body.querySelectorAll('*')].map((element) => ({
    selector: selectorOf(element),
    state: [
      element.ariaChecked ?? element.ariaValueNow ?? (element.type === 'range' ? element.value : null),
      element.disabled || element.ariaDisabled,
    ].filter((part) => part !== null),
  }));
}

export async function probesOf(page) {
  await page.evaluate(countListeners);
  return {
    touch: page.tab.touch,
    listeners: () => page.evaluate('listenerCount()'),
    /** Roles and names are the browser's own; drivers do not give values, so those come from the elements. */
    async controls() {
      const controls = [];
      for (const { selector, state } of await page.evaluate(elements)) {
        const [role, name] = await page.tab.roleAndName(selector, ROLES);
        if (ROLES.includes(role)) controls.push([role, name, ...state].join());
      }
      return controls;
    },
  };
}
