/** How new pixels combine with those already drawn. */
export type Blend = 'normal' | 'add' | 'multiply' | 'screen';

/**
 * The state that a record cannot carry, and so all that one draw call shows must share. Anything else
 * of that sort, such as a target, a clip or a program, belongs here. Each back end applies it in `usePass`.
 */
export class Pass {
  blend: Blend = 'normal';

  equals(other: Readonly<Pass>): boolean {
    return this.blend === other.blend;
  }

  copy(from: Readonly<Pass>): void {
    this.blend = from.blend;
  }
}
