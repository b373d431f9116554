import type { Comfort } from '../effects/comfort.js';
import type { Graphics } from '../graphics/graphics.js';
import { clipped } from '../layers/clip.js';
import { compositorOf } from '../layers/compositor-of.js';
import { Affine } from '../math/affine.js';
import { contains, moved } from '../math/bounds.js';
import type { Box } from '../math/box.js';
import { reject, show } from '../math/check.js';
import type { Controls } from './controls.js';
import { List } from './list.js';
import type { Description } from './twins.js';
import { ENTRY_PULL, type Kind, Widget } from './widget.js';

type Id = string | number;

/** Keeps a widget's state for as long as it is drawn in each frame, and notes where it was drawn. */
export class Roster {
  readonly #g: Graphics;
  readonly #controls: Controls;
  readonly #comfort: Comfort;
  readonly #widgets = new Map<Id, Widget>();
  readonly #panels = new Map<Id, Widget>();
  readonly #lists = new Map<Id, Widget>();
  /** What has been drawn since the last update, in order. */
  #drawn: Widget[] = [];
  /** The panel being drawn, and the matrix that takes its wobble out of the transform in force. */
  #panel: { widget: Widget; steady: Affine } | undefined;
  /** The list being drawn. */
  #list: List | undefined;
  /** The pixels that it leaves to be drawn on. */
  #listClip: Box | undefined;
  #disposed = false;

  constructor(g: Graphics, controls: Controls, comfort: Comfort) {
    this.#g = g;
    this.#controls = controls;
    this.#comfort = comfort;
  }

  /** Ends a frame: forgets whatever was not drawn in it, and advances the rest. */
  update(dt: number): void {
    for (const all of [this.#widgets, this.#panels, this.#lists]) {
      for (const [id, widget] of all) {
        if (widget.drawn) widget.update(dt);
        else {
          this.#controls.twins.remove(widget);
          all.delete(id);
        }
        widget.drawn = false;
      }
    }
    this.#controls.nextFrame(this.#drawn);
    this.#drawn = [];
  }

  /** Notes that a widget is drawn now, in `box`. */
  enter(where: string, kind: Kind, id: Id, box: Box, disabled: boolean): Widget {
    if (this.#disposed) throw new TypeError(`${where}: used after dispose(); make a new UI`);
    if (typeof id !== 'string' && typeof id !== 'number') reject(`${where}: id`, id, 'a string or a number');
    const all = kind === 'panel' ? this.#panels : kind === 'list' ? this.#lists : this.#widgets;
    let widget = all.get(id);
    if (widget?.drawn) {
      throw new RangeError(
        `${where}: ${show(id)} is used twice in one frame; give each its own \`id\`, and call update once a frame`,
      );
    }
    if (widget?.kind !== kind) {
      if (widget) this.#controls.twins.remove(widget);
      widget = kind === 'list' ? new List(this.#comfort) : new Widget(kind, this.#comfort);
      all.set(id, widget);
    }
    const toPicture = this.#toPicture();
    const steadied = this.#panel ? new Affine().copy(this.#panel.steady).multiply(toPicture) : toPicture;
    steadied.store(widget.matrix);
    Object.assign(widget.box, box);
    widget.bounds = moved(box, steadied);
    widget.clip = this.#clip(toPicture);
    widget.id = id;
    widget.panel = this.#panel?.widget;
    widget.list = this.#list;
    widget.drawn = true;
    widget.disabled = disabled;
    if (disabled) widget.forgetRequests();
    this.#drawn.push(widget);
    return widget;
  }

  /** Brings a widget's twin and focus up to date. */
  describe(widget: Widget, description: Description): void {
    const { twins, focus } = this.#controls;
    twins.show(widget, description);
    focus.offer(widget);
    const focused = !widget.disabled && twins.hasFocus(widget);
    if (focused && !widget.focused) {
      widget.pull(ENTRY_PULL);
      widget.wantsSight = true;
    }
    widget.focused = focused;
    widget.glow.target = +(widget.hover || widget.pressed || focused);
  }

  /** Runs `draw` under a panel's wobble, which hit areas inside it ignore. */
  inPanel(id: Id, box: Box, isModal: boolean, draw: () => void): void {
    const g = this.#g;
    const outer = this.#panel;
    const widget = this.enter('UI.panel', 'panel', id, box, true);
    widget.isModal = isModal;
    g.push((box.left + box.right) / 2, (box.top + box.bottom) / 2, widget.tilt.x * this.#comfort.motion);
    try {
      const steady = new Affine().load(widget.matrix).multiply(this.#toPicture().invert());
      this.#panel = { widget, steady };
      draw();
    } finally {
      this.#panel = outer;
      g.pop();
    }
  }

  /** Runs `draw` clipped to a list and scrolled by it, and returns the list. */
  inList(id: Id, box: Box, draw: () => void): List {
    const g = this.#g;
    const [outer, outerClip] = [this.#list, this.#listClip];
    const list = this.enter('UI.scroll', 'list', id, box, true) as List;
    const first = this.#drawn.length;
    this.#list = list;
    list.drawnOffset = list.scroller.offset;
    try {
      clipped(g, box, () => {
        this.#listClip = compositorOf(g)?.destination.clip;
        g.translate(0, -list.drawnOffset);
        draw();
      });
    } finally {
      this.#list = outer;
      this.#listClip = outerClip;
    }
    list.measure(this.#drawn.slice(first));
    return list;
  }

  dispose(): void {
    this.#disposed = true;
    for (const widget of this.#drawn.splice(0)) widget.drawn = false;
    this.update(0);
  }

  /** What `clipped` leaves, in fractions of the picture, if that is less than the view or the list in hand does. */
  #clip(toPicture: Affine): Box | undefined {
    const compositor = compositorOf(this.#g);
    if (!compositor || !toPicture.isInvertible) return undefined;
    const { clip, view } = compositor.destination;
    if (contains(clip, this.#listClip ?? view)) return undefined;
    return moved(clip, new Affine().copy(toPicture).multiply(compositor.transform().invert()));
  }

  /** The transform in force, a host's included, leading to fractions of the picture. */
  #toPicture(): Affine {
    const g = this.#g;
    const { width, height } = g.borrowed ? g.canvas : g;
    const inPixels = g.readMatrix(new Float64Array(6));
    return new Affine().load(inPixels.map((value, i) => value / (i % 2 ? height : width)));
  }
}
