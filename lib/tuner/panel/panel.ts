import { checkName } from '../../math/spelling.js';
import { Chooser } from './chooser.js';
import { button, el, icon, iconButton } from './dom.js';
import { Editor, type Parts } from './editor.js';
import { fence } from './fence.js';
import { Findings } from './findings.js';
import { FlashGauge } from './flash-gauge.js';
import { Inspector } from './inspector.js';
import { Offers } from './offers.js';
import { Sharing } from './sharing.js';
import { Strip } from './strip.js';
import { STYLE } from './style.js';
import { TransportBar } from './transport-bar.js';

/** Held down, this key shows the game with no juice. It is the one left of 1, whatever is printed on it. */
const COMPARE_KEY = 'Backquote';

/**
 * The tuner's panel, in a shadow root. It uses no timer, animation frame or canvas, since `attach` holds the first two
 * along with the game, and would take the last for the game's.
 */
export class Panel {
  /** Live readings of the game's picture go here, above the messages. */
  readonly meters = el('section', { className: 'meters' });
  readonly #host = document.createElement('boing-tuner');
  readonly #root = this.#host.attachShadow({ mode: 'open' });
  readonly #frame = el('aside', { ariaLabel: 'Recipe tuner', tabIndex: -1 });
  readonly #status = el('p', { className: 'status', role: 'status' });
  readonly #listening = new AbortController();
  readonly #editor: Editor;
  readonly #chooser: Chooser;
  readonly #bar: TransportBar;
  readonly #strip: Strip;
  readonly #inspector: Inspector;
  readonly #sharing: Sharing;
  readonly #offers: Offers;
  readonly #findings: Findings;
  readonly #gauge: FlashGauge;
  readonly #undo = iconButton('undo', 'Undo', () => this.#editor.travel('undo'));
  readonly #redo = iconButton('redo', 'Redo', () => this.#editor.travel('redo'));
  readonly #fold = iconButton('fold', 'Fold the panel', () => this.#setFolded(true));
  readonly #open = button('Tune', 'Open the tuner', () => this.#setFolded(false));
  /** Until the user touches the panel, it opens whatever the game plays. */
  #followsGame = true;

  /** `onClose` hears the button that closes the tuner. */
  constructor(parts: Parts, onClose: () => void) {
    const editor = new Editor(parts);
    this.#editor = editor;
    this.#chooser = new Chooser(editor);
    this.#bar = new TransportBar(parts.transport);
    this.#strip = new Strip(editor);
    this.#inspector = new Inspector(editor);
    this.#sharing = new Sharing(editor);
    this.#offers = new Offers(editor);
    this.#findings = new Findings(parts);
    this.#gauge = new FlashGauge(parts);
    this.#build(onClose);
    this.#gauge.start();
    this.#watch(parts);
    this.#listen(parts);
    fence(this.#host, this.#listening.signal);
    this.#render();
    this.#openLink();
  }

  /** The name of the recipe that is open. To set it ends the following of the game. */
  get recipe(): string {
    return this.#editor.name;
  }
  set recipe(name: string) {
    const { edits, transport } = this.#editor.parts;
    checkName('Tuner.recipe', name, edits.names);
    this.#followsGame = false;
    if (name === this.recipe) return;
    this.#leaveBox();
    transport.stop();
    this.#editor.open(name);
  }

  dispose(): void {
    this.#leaveBox();
    this.#listening.abort();
    this.#gauge.stop();
    this.#findings.dispose();
    this.#inspector.dispose();
    this.#host.remove();
  }

  /** Takes the focus from the panel, which finishes whatever is being typed. */
  #leaveBox(): void {
    (this.#root.activeElement as HTMLElement | null)?.blur();
  }

  #build(onClose: () => void): void {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    this.#root.adoptedStyleSheets = [sheet];
    const move = iconButton('move', 'Move to the other side', () => this.#frame.classList.toggle('moved'));
    Object.assign(this.#open, { className: 'open', ariaLabel: this.#open.title }).append(icon('fold'));
    this.#fold.ariaExpanded = 'true';
    this.#open.ariaExpanded = 'false';
    const close = iconButton('cross', 'Close the tuner', (event) => {
      // The fence is gone by the time that this click would reach it.
      event.stopPropagation();
      onClose();
    });
    this.meters.append(this.#gauge.element);
    this.#frame.append(
      // All that shows while it is folded. Close lies away from where Fold was, so a double tap does not reach it.
      el('div', { className: 'tab' }, close, this.#open),
      el('header', {}, el('h1', {}, 'Tune'), this.#chooser.all, this.#undo, this.#redo, move, this.#fold),
      this.#bar.element,
      el(
        'div',
        { className: 'scroll' },
        this.#offers.element,
        this.#chooser.recent,
        this.#strip.element,
        this.#inspector.element,
      ),
      this.#findings.element,
      this.meters,
      this.#status,
      this.#sharing.element,
    );
    this.#root.append(this.#findings.outlines, this.#frame);
    // Beside the body, which may not exist yet, and which a game may empty, transform or shake.
    document.documentElement.append(this.#host);
  }

  #watch({ edits, takes, transport }: Parts): void {
    this.#editor.onChange = () => this.#render();
    this.#editor.onInspect = () => {
      this.#strip.revealChosen();
      this.#inspector.element.scrollIntoView({ block: 'nearest' });
    };
    edits.onChange = () => {
      this.#render();
      transport.refresh();
    };
    takes.onTake = (take) => {
      const { name } = take;
      this.#findings.hear(take);
      // The recipe must not change under a pointer that is about to press.
      const follows = this.#followsGame && !this.#frame.matches(':hover');
      if (follows && name !== undefined && name !== transport.name) this.#editor.open(name);
      else this.#chooser.render();
      this.#strip.renderTake();
    };
    transport.onChange = () => {
      // With the panel gone, there would be no sign that the game is held.
      if (!this.#host.isConnected) transport.stop();
      this.#bar.render();
      this.#strip.renderTime();
    };
  }

  #listen({ transport, juice }: Parts): void {
    const [frame, host] = [this.#frame, this.#host];
    const options = { capture: true, signal: this.#listening.signal };
    const compare = (event: KeyboardEvent): void => {
      const isTyping = (event.composedPath()[0] as Element).matches?.('[type=text], textarea');
      if (event.code === COMPARE_KEY && !isTyping) transport.isDry = event.type === 'keydown';
    };
    const backToGame = (event: Event): void => {
      if (event.target === host || (event as KeyboardEvent).code === COMPARE_KEY) return;
      // A game that cancels its clicks would leave the focus, and so its keys, in the panel.
      this.#leaveBox();
      transport.stop();
    };
    // The game may define recipes and install kinds at any time, and does not say so.
    let known: unknown;
    const catchUp = (): void => {
      if (known === juice.recipePlayer.library.all) return;
      known = juice.recipePlayer.library.all;
      this.#sharing.retryLink();
      this.#render();
    };
    const touch = (): void => {
      this.#followsGame = false;
      catchUp();
    };
    for (const type of ['keydown', 'keyup'] as const) addEventListener(type, compare, options);
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, backToGame, options);
    for (const type of ['focusin', 'pointerdown']) frame.addEventListener(type, touch, options);
    frame.addEventListener('pointerenter', catchUp, options);
    addEventListener('load', catchUp, options);
    addEventListener('hashchange', () => this.#openLink(), options);
    addEventListener(
      'blur',
      ({ target }) => target === window && Object.assign(transport, { isDry: false }),
      options,
    );
    document.addEventListener('fullscreenchange', () => transport.stop(), options);
    frame.addEventListener('keydown', (event) => this.#press(event), options);
    frame.ondragover = (event) => event.preventDefault();
    frame.ondrop = (event) => {
      event.preventDefault();
      event.stopPropagation();
      this.#sharing.openFiles([...(event.dataTransfer?.files ?? [])]);
    };
  }

  #openLink(): void {
    if (this.#sharing.openLink()) this.#followsGame = false;
  }

  #press(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const focused = this.#root.activeElement as HTMLElement | null;
    if (key === 'escape') {
      focused?.blur();
      this.#editor.parts.transport.stop();
    } else if ((event.ctrlKey || event.metaKey) && (key === 'z' || key === 'y')) {
      event.preventDefault();
      // A box that has the focus keeps its own text, whatever its value becomes.
      if (focused?.matches('.lil-gui input')) this.#frame.focus();
      this.#editor.travel(key === 'y' || event.shiftKey ? 'redo' : 'undo');
    } else if (key === 'enter' && focused?.matches('.lil-gui input')) {
      // lil-gui drops the focus on Enter, and the next key would be the game's.
      event.stopPropagation();
      focused.blur();
      focused.focus();
    }
  }

  #setFolded(isFolded: boolean): void {
    if (isFolded === this.#frame.classList.contains('folded')) return;
    this.#frame.classList.toggle('folded', isFolded);
    (isFolded ? this.#open : this.#fold).focus();
    if (isFolded) this.#gauge.stop();
    else this.#gauge.start();
    this.#editor.parts.transport.stop();
  }

  #render(): void {
    const editor = this.#editor;
    const { edits, transport } = editor.parts;
    const focused = this.#root.activeElement;
    if (!edits.get(editor.name)) transport.name = edits.names[0] ?? '';
    if (!editor.step) editor.chosen = 0;
    this.#undo.ariaDisabled = `${!edits.work.history.can('undo')}`;
    this.#redo.ariaDisabled = `${!edits.work.history.can('redo')}`;
    const status = [editor.message, ...edits.troubles].filter(Boolean).join('\n');
    if (this.#status.textContent !== status) this.#status.textContent = status;
    for (const view of [this.#chooser, this.#bar, this.#strip, this.#inspector, this.#offers, this.#sharing])
      view.render();
    // A control that goes while it has the focus would leave the next key to the game.
    if (focused && (!this.#root.activeElement || focused.matches(':disabled, [hidden]'))) this.#frame.focus();
  }
}
