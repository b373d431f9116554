// Puts shake and effects into the list that a camera draws in one frame. The scene's display list never has them.
import type { GameObject, Render, Target } from './engine.js';

/** Phaser's blend modes. */
const NORMAL = 0;

/** What is done at a place in the list. */
type Cue = (target: Target) => void;

function standIn(cue: Cue): GameObject {
  const render: Render = (_renderer, _self, target) => cue(target);
  const entry: Partial<GameObject> = {
    type: 'boing2d',
    blendMode: NORMAL,
    renderCanvas: render,
    renderWebGL: render,
    renderWebGLStep: render,
  };
  // A renderer reads no more of what is in its list.
  return entry as GameObject;
}

/** Whether an object is fixed to the camera, or all that it contains is. */
function isHud({ scrollFactorX, scrollFactorY, list }: GameObject): boolean {
  return (scrollFactorX === 0 && scrollFactorY === 0) || (!!list?.length && list.every(isHud));
}

export class DrawList {
  readonly #entries: Record<'enterWorld' | 'leaveWorld' | 'overWorld' | 'overAll', GameObject>;

  /** The world is entered and left around each run of its objects, and `overWorld` comes within the last. */
  constructor(enterWorld: Cue, leaveWorld: Cue, overWorld: Cue, overAll: Cue) {
    this.#entries = {
      enterWorld: standIn(enterWorld),
      leaveWorld: standIn(leaveWorld),
      overWorld: standIn(overWorld),
      overAll: standIn(overAll),
    };
  }

  around(objects: GameObject[]): GameObject[] {
    const { enterWorld, leaveWorld, overWorld, overAll } = this.#entries;
    const list: GameObject[] = [];
    let isInWorld = false;
    let worldEnd: number | undefined;
    for (const object of objects) {
      if (isHud(object) === isInWorld) {
        isInWorld = !isInWorld;
        list.push(isInWorld ? enterWorld : leaveWorld);
      }
      list.push(object);
      if (isInWorld) worldEnd = list.length;
    }
    if (isInWorld) list.push(leaveWorld);
    // With no world to lie on, they go over all else, since that may be a backdrop.
    if (worldEnd === undefined) list.push(enterWorld, overWorld, leaveWorld);
    else list.splice(worldEnd, 0, overWorld);
    list.push(overAll);
    return list;
  }
}
