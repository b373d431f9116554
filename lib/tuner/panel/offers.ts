import type { Work } from '../work.js';
import { button, el } from './dom.js';
import type { Editor } from './editor.js';

type Offer = Work['offers'][number];

function originOf({ isOwn, isKept, variant }: Offer): string {
  if (isOwn) return isKept ? 'Set aside when it was replaced' : 'Your last saved version';
  return `${isKept ? 'Set aside' : 'Saved'} for this path ${variant ? `with ${variant}` : 'alone'}`;
}

/** Saved recipes that are not in use: those that something replaced, and those of other addresses at this path. */
export class Offers {
  readonly #editor: Editor;
  readonly #summary = el('summary');
  readonly #list = el('div');
  readonly element = el('details', { className: 'offers', hidden: true }, this.#summary, this.#list);
  #shown: Offer[] = [];
  #isFirst = true;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  render(): void {
    const { offers, recipes } = this.#editor.parts.edits.work;
    const isFirst = this.#isFirst;
    this.#isFirst = false;
    const textOf = (all: Offer[]): string => JSON.stringify(all.map((each) => [each.key, ...each.recipes]));
    if (textOf(offers) === textOf(this.#shown)) return;
    const fresh = offers.filter(({ key }) => !this.#shown.some((shown) => shown.key === key));
    // The list is worth its room when something has just been replaced, or when the edits seem to be gone.
    if (fresh.some(({ isOwn }) => (isOwn && !isFirst) || !recipes.size)) this.element.open = true;
    // A button that goes would leave the next key to the game.
    if (this.#list.matches(':focus-within')) this.element.closest('aside')?.focus();
    this.#shown = offers;
    this.element.hidden = !offers.length;
    this.#summary.textContent = `Other saved edits (${offers.length})`;
    this.#list.replaceChildren(...offers.map((offer) => this.#row(offer)));
  }

  #row(offer: Offer): HTMLElement {
    const editor = this.#editor;
    const names = [...offer.recipes.keys()].join(', ');
    const use = button('Use', 'What these replace is set aside', () =>
      editor.bringIn(offer.recipes, 'the other saved edits'),
    );
    const discard = button('Discard', 'Delete this copy', () => {
      if (discard.textContent === 'Discard') discard.textContent = 'For good?';
      else editor.parts.edits.work.discard(offer);
    });
    discard.onblur = () => {
      discard.textContent = 'Discard';
    };
    const label = el('p', {}, el('b', {}, names), originOf(offer));
    return el(
      'div',
      { className: 'offer', role: 'group', ariaLabel: names },
      label,
      use,
      offer.isKept ? discard : '',
    );
  }
}
