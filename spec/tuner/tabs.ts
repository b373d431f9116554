// Games in frames, which stand for tabs: they share local storage, and hear each other's storage events.
export const KEY = 'boing2d.tuner:/blank.html';

export const bookOf = (recipes) => JSON.stringify({ boing2d: 1, recipes });
export const linkOf = (recipes) =>
  `#${new URLSearchParams({ tune: Object.keys(recipes)[0], book: bookOf(recipes) })}`;
export const recipeOf = (...kinds) => ({ steps: kinds.map((kind) => ({ do: kind })) });

const frames = new Set();
let scripts;

export async function until(test) {
  for (const end = Date.now() + 5000; !test(); await new Promise((done) => setTimeout(done, 10)))
    if (Date.now() > end) throw new Error(`This never came true: ${test}`);
}

export function closeTabs() {
  for (const frame of frames) frame.remove();
  frames.clear();
  localStorage.clear();
  sessionStorage.clear();
}

/** An empty page at the game's path. `address` is its query and hash. */
export async function openFrame(address = '') {
  const frame = Object.assign(document.createElement('iframe'), { src: `/blank.html${address}` });
  Object.assign(frame, { width: 800, height: 650 });
  frames.add(frame);
  await new Promise((loaded) => {
    frame.onload = loaded;
    document.body.append(frame);
  });
  return frame;
}

/** A page with the classic scripts. */
export async function openScripted(address) {
  const read = async (path) => (await fetch(path)).text();
  scripts ??= Promise.all(['/boing.min.js', '/boing.tuner.min.js'].map(read));
  const frame = await openFrame(address);
  for (const textContent of await scripts)
    frame.contentDocument.head.append(
      Object.assign(frame.contentDocument.createElement('script'), { textContent }),
    );
  return frame;
}

/** A game with its tuner open. `before` is a script to run before the tuner opens. */
export async function openTab(address = '', before = '') {
  const frame = await openScripted(address);
  const page = frame.contentWindow;
  page.eval(`var juice = new Boing.Juice(document.createElement('canvas').getContext('2d'));
    ${before}; var tuner = Boing.tune(juice);`);
  const all = (selector) => [
    ...page.document.querySelector('boing-tuner').shadowRoot.querySelectorAll(selector),
  ];
  const fire = (element, type) => element.dispatchEvent(new page.Event(type, { bubbles: true }));
  const named = (name) => (element) => [element.ariaLabel, element.textContent].includes(name);
  const tab = {
    page,
    all,
    steps: () => all('li .name').map(({ textContent }) => textContent),
    status: () => all('.status')[0].textContent,
    /** The names in each offer. */
    offers: () => all('.offers:not([hidden]) b').map(({ textContent }) => textContent),
    press: (name) => all('button, [type=checkbox]').find(named(name)).click(),
    pick(list, value) {
      fire(Object.assign(all('select').find(named(list)), { value }), 'change');
    },
    add: (kind) => tab.pick('Add a step', kind),
    stepsOf(name) {
      tab.pick('Recipe', name);
      return tab.steps();
    },
    box: (field) => all('.lil-name').find(named(field)).parentElement.querySelector('input'),
    /** Types a character at a time, and leaves the text unfinished. */
    key(field, text) {
      const box = tab.box(field);
      box.focus();
      for (let i = 1; i <= text.length; i++) fire(Object.assign(box, { value: text.slice(0, i) }), 'input');
      return box;
    },
    type(field, text) {
      tab.key(field, text).blur();
    },
    async openFile(recipes) {
      const transfer = new page.DataTransfer();
      transfer.items.add(new page.File([bookOf(recipes)], 'book.json'));
      fire(Object.assign(all('[type=file]')[0], { files: transfer.files }), 'change');
      await until(() => tab.status().includes('book.json'));
    },
    /** Presses a button that copies, and resolves to the text. */
    copy: (name) =>
      new Promise((copied) => {
        const writeText = async (text) => void setTimeout(copied, 0, text);
        Object.defineProperty(page.navigator, 'clipboard', { value: { writeText }, configurable: true });
        tab.press(name);
      }),
    reopenTuner: () => page.eval('tuner.dispose(); tuner = Boing.tune(juice)'),
    reload() {
      const { search, hash } = page.location;
      frame.remove();
      return openTab(search + hash, before);
    },
  };
  return tab;
}

export const saved = (key = KEY) => JSON.parse(localStorage.getItem(key) ?? '{}').recipes;
