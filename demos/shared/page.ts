import { type CreateGraphicsOptions, createGraphics, type Graphics } from 'boing2d';

const BACKENDS = { canvas2d: 'Canvas2D', webgl: 'WebGL' };

/** The first element that matches. Throws if there is none. */
export function find<T extends Element = HTMLElement>(selector: string, within: ParentNode = document): T {
  const element = within.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/** A click on `button` leaves the focus where it was, so that the next Space is the game's. Tab still reaches it. */
export function leaveFocusOnClick(button: HTMLElement): void {
  button.addEventListener('mousedown', (event) => event.preventDefault());
}

/** Puts the bar at the top of the page: a link home, and a switch that shows the back end in use. */
function showBar(backend: Graphics['backend']): void {
  const bar = document.createElement('header');
  bar.className = 'bar';
  bar.innerHTML = `<a class="home" href="../">boing<em>2d</em></a><span class="crumb"></span>
    <nav class="switch" aria-label="Back end"></nav>`;
  find('.crumb', bar).textContent = `/ ${document.title.split(' · ')[0]}`;
  for (const [name, label] of Object.entries(BACKENDS)) {
    const query = new URLSearchParams(location.search);
    query.set('backend', name);
    const link = Object.assign(document.createElement('a'), { href: `?${query}`, textContent: label });
    // The hash may carry a tuner's link, and may change.
    link.onpointerdown = link.onclick = () => {
      link.hash = location.hash;
    };
    if (name === backend) link.ariaCurrent = 'true';
    find('.switch', bar).append(link);
  }
  document.body.prepend(bar);
}

/** `createGraphics` on the back end that `?backend=` names. The first call adds the page's bar. */
export function demoGraphics(canvas: HTMLCanvasElement, options?: CreateGraphicsOptions): Graphics {
  const asked = new URLSearchParams(location.search).get('backend');
  const backend = asked === 'canvas2d' || asked === 'webgl' ? asked : 'auto';
  const g = createGraphics(canvas, { ...options, backend });
  canvas.style.setProperty('--shape', `${g.width / g.height}`);
  if (!document.querySelector('.bar')) showBar(g.backend);
  return g;
}

/** Where a pointer is, in logical pixels. */
export function pointerAt(g: Graphics, event: MouseEvent): { x: number; y: number } {
  const { left, top, width, height } = (g.canvas as HTMLCanvasElement).getBoundingClientRect();
  return { x: ((event.clientX - left) / width) * g.width, y: ((event.clientY - top) / height) * g.height };
}
