/** What an element is drawn in, through slots and shadow roots: a web component's label is not its button's child. */
export const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
