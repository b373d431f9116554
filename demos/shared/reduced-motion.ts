// What the demos do for a visitor whose system asks for less motion.
import { Comfort } from 'boing2d';
import { find, leaveFocusOnClick } from './page.js';
import { keepSetUp } from './set-up.js';

/** For all of a page's effects. It follows the system until the visitor asks for full motion. */
export const comfort = new Comfort();

/** Whether things may move that the visitor did not set going. */
export const mayAutoplay = (): boolean => comfort.motion === 1;

const wording = (consequence: string): string => `Your system asks for less motion, so ${consequence}. `;

/** Adds a note under the bar, which site.css shows only with reduced motion, and returns it. */
export function explainReducedMotion(consequence: string): HTMLElement {
  const note = document.createElement('p');
  note.className = 'motion-note';
  note.textContent = wording(consequence);
  find('.bar').after(note);
  return note;
}

/** Adds that note, with a switch that turns `comfort` all the way up. */
export function offerFullMotion(consequence: string): void {
  const choice = keepSetUp('motion', { isFull: false });
  const note = explainReducedMotion(consequence);
  const words = note.firstChild as Text;
  const button = Object.assign(document.createElement('button'), { textContent: 'Full motion' });
  const choose = (isFull: boolean): void => {
    choice.isFull = isFull;
    words.data = isFull
      ? 'Your system asks for less motion, but this page shows it all. '
      : wording(consequence);
    button.ariaPressed = `${isFull}`;
    comfort.motion = comfort.shake = comfort.flash = isFull ? 1 : undefined;
  };
  button.addEventListener('click', () => choose(!choice.isFull));
  leaveFocusOnClick(button);
  choose(choice.isFull);
  note.append(button);
}
