// What a form control shows, which is in no node.
import type { Context2D } from '../../../../graphics/scratch.js';
import { contentOf, type Styled } from './boxes.js';
import { lengthOf } from './css.js';
import { paintLine } from './text.js';

/** Near to what browsers draw their own controls in. */
const [ACCENT, EDGE] = ['#0075ff', '#767676'];
const PLACEHOLDER_OPACITY = 0.55;
/** A `line-height` of `normal`, in sizes of the font. */
const USUAL_LINE = 1.2;

const accentOf = ({ accentColor }: CSSStyleDeclaration): string =>
  accentColor && accentColor !== 'auto' ? accentColor : ACCENT;

function paintTick(context: Context2D, { style, box }: Styled, { type, checked }: HTMLInputElement): void {
  const isRound = type === 'radio';
  const side = Math.min(box.width, box.height);
  // In units of a sixteenth of its side.
  context.transform(
    side / 16,
    0,
    0,
    side / 16,
    box.x + (box.width - side) / 2,
    box.y + (box.height - side) / 2,
  );
  const outline = new Path2D();
  outline.roundRect(0.5, 0.5, 15, 15, isRound ? 8 : 2.5);
  context.fillStyle = checked && !isRound ? accentOf(style) : 'white';
  context.strokeStyle = checked ? accentOf(style) : EDGE;
  context.fill(outline);
  context.stroke(outline);
  if (!checked) return;
  Object.assign(context, { fillStyle: accentOf(style), strokeStyle: 'white', lineWidth: 2.4 });
  if (isRound) context.fill(new Path2D('M3.5 8a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0'));
  else context.stroke(new Path2D('M3.5 8.5l3 3l6-7.5'));
}

function paintBar(context: Context2D, { style, box }: Styled, { value, min, max }: HTMLInputElement): void {
  const share = (+value - +(min ?? 0)) / (+(max || 100) - +(min ?? 0));
  for (const [color, width] of [
    [EDGE, box.width],
    [accentOf(style), box.width * share],
  ] as const) {
    const bar = new Path2D();
    bar.roundRect(box.x, box.y + box.height / 4, width, box.height / 2, box.height / 4);
    Object.assign(context, { fillStyle: color }).fill(bar);
  }
}

/** What can be read in it. A password never reaches a canvas. */
function textOf(control: HTMLInputElement): string {
  if (control.localName === 'select')
    return (control as Element as HTMLSelectElement).selectedOptions[0]?.label ?? '';
  const isHidden =
    control.type === 'password' ||
    /disc|circle|square/.test(getComputedStyle(control).getPropertyValue('-webkit-text-security'));
  return isHidden ? '•'.repeat(control.value.length) : control.value;
}

function paintValue(context: Context2D, styled: Styled, control: HTMLInputElement): void {
  const { style, scale } = styled;
  const box = contentOf(styled);
  const text = textOf(control);
  const isCentred = style.textAlign === 'center' || /button|submit|reset/.test(control.type);
  const align = isCentred ? 0.5 : +(/right|end/.test(style.textAlign) || style.direction === 'rtl');
  const line = lengthOf(style.lineHeight, 0, scale) || USUAL_LINE * lengthOf(style.fontSize, 0, scale);
  const height = control.localName === 'textarea' ? line : box.height;
  context.beginPath();
  context.rect(box.x, styled.box.y, box.width, styled.box.height);
  context.clip();
  if (!text) context.globalAlpha *= PLACEHOLDER_OPACITY;
  for (const [i, each] of (text || control.placeholder || '')
    .split('\n', Math.ceil(box.height / height))
    .entries())
    paintLine(context, styled, each, new DOMRect(box.x, box.y + i * height, box.width, height), align);
}

export function paintControl(context: Context2D, styled: Styled, element: Element): void {
  const control = element as HTMLInputElement;
  const isNative = styled.style.appearance !== 'none';
  context.save();
  if (/checkbox|radio/.test(control.type)) {
    if (isNative) paintTick(context, styled, control);
  } else if (element.matches('progress, meter, [type=range]')) paintBar(context, styled, control);
  else if (control.type === 'color') {
    const { x, y, width, height } = contentOf(styled);
    Object.assign(context, { fillStyle: control.value }).fillRect(x, y, width, height);
  } else paintValue(context, styled, control);
  context.restore();
}
