import { type Graphics, loop } from 'boing2d';
import { demoGraphics, find } from './page.js';

/** A picture shown over an element of the page. */
export interface Panel {
  element: Element;
  /** The element's width in the panel's own units. */
  width: number;
  /** Called each frame while the panel is near the window, with the origin at the element's corner. */
  frame(g: Graphics, dt: number): void;
}

/**
 * Draws any number of panels on the one canvas in `.panels`, since a browser allows few WebGL contexts.
 * The canvas is a little taller than the window. It scrolls with the page and is moved back each frame:
 * a fixed one would lag behind the elements under it.
 */
export function runPanels(panels: Panel[]): void {
  const area = find('.panels');
  const canvas = find<HTMLCanvasElement>('canvas', area);
  area.style.position = 'relative';
  canvas.style.cssText =
    'position: absolute; top: 0; width: 100%; height: min(100%, 125lvh); pointer-events: none';
  const g = demoGraphics(canvas);
  loop({
    update(dt) {
      const { clientWidth: width, clientHeight: height } = canvas;
      if (!width || !height) return;
      if (width !== g.width || height !== g.height) g.setSize(width, height);
      const bounds = area.getBoundingClientRect();
      const centred = (innerHeight - height) / 2 - bounds.top;
      const shift = Math.floor(Math.max(0, Math.min(centred, bounds.height - height)));
      g.begin();
      for (const panel of panels) {
        const box = panel.element.getBoundingClientRect();
        const top = box.top - bounds.top - shift;
        if (top > height || top + box.height < 0) continue;
        g.push();
        g.translate(box.left - bounds.left, top);
        g.scale(box.width / panel.width, box.width / panel.width);
        panel.frame(g, dt);
        g.pop();
      }
      g.end();
      canvas.style.translate = `0 ${shift}px`;
    },
  });
}
