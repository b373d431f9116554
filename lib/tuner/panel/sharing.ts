import { messageOf, printBook, type Recipes, readBook } from '../book-text.js';
import { linkTo, readLink } from '../link.js';
import { button, el } from './dom.js';
import type { Editor } from './editor.js';
import { packsFor, printCodeWithPacks, withPlayed } from './pasted-code.js';

/** The ways in and out for recipes: the clipboard, a link and a file. */
export class Sharing {
  readonly element: HTMLElement;
  readonly #editor: Editor;
  readonly #reset: HTMLButtonElement;
  /** Shows what could not be put on the clipboard. */
  readonly #text = el('textarea', { readOnly: true, hidden: true, ariaLabel: 'Text to copy' });
  /** Code names its packs in one of two ways. At first it is this page's way. */
  #isForScript = 'Boing' in globalThis;
  readonly #otherForm = button('', 'The two name their packs differently', () => {
    this.#isForScript = !this.#isForScript;
    this.#copyCode();
  });
  /** Whether the address carries a link that could not be loaded. */
  #isLinkWaiting = false;

  constructor(editor: Editor) {
    const picker = el('input', { type: 'file', accept: '.json,application/json', hidden: true });
    picker.onchange = async () => {
      await this.openFiles([...(picker.files ?? [])]);
      picker.value = '';
    };
    this.#editor = editor;
    this.#reset = button('Reset', "Go back to the game's own recipe", () => editor.reset());
    const buttons = [
      button('Copy code', 'Copy the lines to paste into the game', () => this.#copyCode()),
      button('JSON', 'Copy a book, for juice.load', () => this.#copyBook()),
      button('Link', 'Copy a link to this page that carries the recipes', () => this.#copyLink()),
      button('Open', 'Open a book, or drop one on the panel', () => picker.click()),
      this.#reset,
    ];
    buttons[0].className = 'main';
    Object.assign(this.#otherForm, { className: 'other-form', hidden: true });
    this.element = el('footer', {}, this.#text, this.#otherForm, el('div', {}, ...buttons), picker);
  }

  render(): void {
    const { parts, name, message } = this.#editor;
    this.#reset.disabled = !parts.edits.has(name);
    if (!message) this.#text.hidden = this.#otherForm.hidden = true;
  }

  async openFiles(files: File[]): Promise<void> {
    for (const file of files) {
      try {
        this.#load(file.name, await file.text());
      } catch (error) {
        this.#editor.say(`${file.name} was not loaded: ${messageOf(error)}`);
      }
    }
  }

  /** Takes what the page's address carries, and returns whether it has any. The user's saved edits stay as they are. */
  openLink(): boolean {
    const link = readLink();
    this.#isLinkWaiting = false;
    if (!link) return false;
    try {
      this.#load('the link', link.text, link.text);
      if (this.#editor.parts.edits.get(link.name)) this.#editor.open(link.name);
    } catch (error) {
      this.#isLinkWaiting = true;
      this.#editor.say(`The link was not loaded: ${messageOf(error)}`);
    }
    return true;
  }

  /** Tries a refused link again, for when the game has gained a pack or a recipe. */
  retryLink(): void {
    if (this.#isLinkWaiting) this.openLink();
  }

  #load(source: string, text: string, link?: string): void {
    const recipes = readBook(text);
    if (!recipes.size) throw new Error('it has no recipes');
    this.#editor.parts.edits.check(recipes);
    this.#editor.bringIn(recipes, source, link);
  }

  /** Every edited recipe, or if there is none, the one that is open. */
  get #recipes(): Recipes {
    const { parts, name, recipe } = this.#editor;
    return parts.edits.live.size ? parts.edits.live : new Map([[name, recipe]]);
  }

  #copyCode(): void {
    const { parts } = this.#editor;
    const recipes = withPlayed(this.#recipes, parts);
    const packs = packsFor(recipes, parts);
    const [form, other] = this.#isForScript ? ['a script tag', 'a module'] : ['a module', 'a script tag'];
    const text = printCodeWithPacks(recipes, packs, this.#isForScript);
    this.#copy('the code', recipes, text, packs.length ? ` It brings its packs, for ${form}.` : '');
    this.#otherForm.textContent = `Copy it for ${other}`;
    this.#otherForm.hidden = !packs.length;
  }

  #copyBook(): void {
    const { parts } = this.#editor;
    const recipes = withPlayed(this.#recipes, parts);
    const packs = packsFor(recipes, parts).join(', ');
    this.#otherForm.hidden = true;
    this.#copy('a book', recipes, printBook(recipes), packs && ` The game needs juice.use(${packs}).`);
  }

  #copyLink(): void {
    this.#otherForm.hidden = true;
    this.#copy('a link', this.#recipes, linkTo(this.#editor.name, this.#recipes), '');
  }

  async #copy(what: string, recipes: Recipes, content: string, note: string): Promise<void> {
    const [editor, text] = [this.#editor, this.#text];
    text.value = content;
    try {
      await navigator.clipboard.writeText(content);
      text.hidden = true;
      editor.say(`Copied ${what} for ${[...recipes.keys()].join(', ')}.${note}`);
    } catch {
      editor.say(`This page may not use the clipboard, so copy it from here.${note}`);
      text.hidden = false;
      text.focus();
      text.select();
    }
  }
}
