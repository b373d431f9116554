import { mixPacked, packColor, WHITE } from '../math/color.js';
import { parentOf } from './parent-of.js';

/** What browsers paint under a page whose colour scheme is dark. */
const DARK_PAGE = 0x121212;

/** What a page shows behind an element's content. */
export interface Ground {
  /** 0xRRGGBB. */
  color: number;
  /** Whether an image or a gradient shows there too, which that leaves out. */
  hasImage: boolean;
}

function isDark({ documentElement, defaultView, head }: Document): boolean {
  const { colorScheme } = getComputedStyle(documentElement);
  const meta = head?.querySelector<HTMLMetaElement>('meta[name=color-scheme]');
  const schemes = colorScheme === 'normal' ? (meta?.content ?? '') : colorScheme;
  const prefersDark = !!defaultView?.matchMedia('(prefers-color-scheme: dark)').matches;
  return schemes.includes('dark') && (prefersDark || !schemes.includes('light'));
}

/** The backgrounds of an element and its ancestors, laid on each other. */
export function groundOf(element: Element): Ground {
  const { backgroundColor, backgroundImage } = getComputedStyle(element);
  const own = packColor("The page's background", backgroundColor);
  const [opacity, hasImage] = [1 - (own >>> 24) / 255, backgroundImage !== 'none'];
  if (opacity === 1) return { color: own, hasImage };
  const parent = parentOf(element);
  const behind = parent
    ? groundOf(parent)
    : { color: isDark(element.ownerDocument) ? DARK_PAGE : WHITE, hasImage: false };
  return { color: mixPacked(behind.color, own & WHITE, opacity), hasImage: hasImage || behind.hasImage };
}

/** What shows through a clear canvas. One that is not in a page is taken to be on black. */
export function pageColor(canvas: OffscreenCanvas | Element): number {
  return 'isConnected' in canvas && canvas.isConnected ? groundOf(canvas).color : 0;
}
