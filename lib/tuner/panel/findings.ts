import { pictureRect } from '../../graphics/picture-rect.js';
import { moved } from '../../math/bounds.js';
import { eachPaint } from '../flashes/each-paint.js';
import { type Take, thingsOf } from '../takes.js';
import { el } from './dom.js';
import type { Parts } from './editor.js';

const percent = (share: number): string => `${100 * share}%`;

/** What to do about the first of a take's things that was not found. */
const adviceOf = ({ subject }: Take): string | undefined =>
  thingsOf(subject).find(({ sighting }) => sighting.finding?.advice)?.sighting.finding?.advice;

/** Shows what the host took for the things of the game's last play, and what to do about one that it did not find. */
export class Findings {
  readonly #switch = el('input', { type: 'checkbox', onchange: () => this.#toggle() });
  readonly #advice = el('p', { ariaLive: 'polite' });
  readonly element = el(
    'section',
    { className: 'findings', hidden: true },
    el('label', {}, this.#switch, 'Show what was found'),
    this.#advice,
  );
  /** It lies over the game's canvas. It is no canvas itself, so neither `attach` nor the flash meter sees it. */
  readonly outlines = el('div', { className: 'outlines', hidden: true, ariaHidden: 'true' });
  readonly #parts: Parts;
  /** The last play's boxes, in shares of the view as it was then, since the world may be another by the next play. */
  #boxes: { left: string; top: string; width: string; height: string; isMiss: boolean }[] = [];
  #stopFollowing: (() => void) | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Takes note of a play of the game's, as it starts. */
  hear({ subject }: Take): void {
    const { base, width, height } = this.#parts.juice.recipePlayer.stage.world;
    const sightings = thingsOf(subject).map(({ sighting }) => sighting);
    this.#boxes = sightings.flatMap(({ finding, isLost }) =>
      (finding?.boxes ?? []).map((box) => {
        const { left, top, right, bottom } = moved(box, base);
        return {
          left: percent(left / width),
          top: percent(top / height),
          width: percent((right - left) / width),
          height: percent((bottom - top) / height),
          isMiss: !!isLost,
        };
      }),
    );
    if (sightings.some(({ finding }) => finding)) this.element.hidden = false;
    this.#advise();
    if (this.#switch.checked) this.#outline();
  }

  dispose(): void {
    this.#stopFollowing?.();
  }

  /** Advice stays until its recipe is next played, so that other plays do not take it away before it is read. */
  #advise(): void {
    const miss = this.#parts.takes.recent.find(adviceOf);
    const what = miss?.subject.members ? 'one of its things' : 'its thing';
    const text = miss ? `${miss.name ?? 'A recipe'}: ${what} was not found. ${adviceOf(miss)}` : '';
    if (this.#advice.textContent !== text) this.#advice.textContent = text;
  }

  #toggle(): void {
    const isOn = this.#switch.checked;
    this.outlines.hidden = !isOn;
    this.#stopFollowing?.();
    this.#stopFollowing = isOn ? eachPaint(this.outlines, () => this.#layOnGame()) : undefined;
    if (isOn) this.#outline();
  }

  #outline(): void {
    this.outlines.replaceChildren();
    for (const { isMiss, ...box } of this.#boxes)
      Object.assign(this.outlines.appendChild(el('div', { className: isMiss ? 'missed' : '' })).style, box);
    this.#layOnGame();
  }

  #layOnGame(): void {
    const canvas = this.#parts.juice.recipePlayer.stage.host.sight?.element;
    const rect = canvas?.isConnected ? pictureRect(canvas as HTMLCanvasElement) : undefined;
    const { style } = this.outlines;
    for (const side of ['left', 'top', 'width', 'height'] as const) style[side] = `${rect?.[side] || 0}px`;
  }
}
