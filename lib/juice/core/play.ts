// The one place where the calls of a step reach the stage.
import type { Brush } from '../../effects/brush.js';
import { ContextBrush } from '../../effects/context-brush.js';
import { PixelBrush } from '../../effects/pixel-brush.js';
import { Affine } from '../../math/affine.js';
import { boxAt } from '../../math/box.js';
import { finite } from '../../math/check.js';
import { checkName } from '../../math/spelling.js';
import { WORLD_LAYERS } from './drawings.js';
import { copyOfView, paintPicture } from './picture.js';
import { forceOf } from './play-options.js';
import { movePivot, type Reaction, restPose } from './reactions.js';
import type { Stage } from './stage.js';
import type { Drawing, Play, Showing } from './step.js';
import type { Subject } from './subject.js';
import type { ThingPicture } from './thing.js';
import type { World } from './world.js';

/** What a run of a step has of its own. */
export interface Run extends Pick<Play, 'allowed' | 'seed' | 'start' | 'emit'> {
  strength: number;
  follows?: boolean;
  progress?: number;
}

const NOT_SHOWN: Showing = { active: false, age: 0, cancel() {} };

const shapes = /* @__PURE__ */ new WeakMap<Subject, { allowed: Play['allowed']; picture: ThingPicture }>();

export function playOf(stage: Stage, subject: Subject, run: Run): Play {
  const { world, clock, comfort, host } = stage;
  const { key, options, x, y, w, h, fullSize, colors, grid, shows, cssScale, centreNow, isGrey, seen } =
    subject;
  const { allowed, seed, start, emit, progress = 0 } = run;
  const size = Math.min(fullSize, (allowed.room || 1) / cssScale);
  const whole = subject.body ?? { x, y, w, h, fullSize, parts: 1 };
  const body = { ...whole, size: Math.min(whole.fullSize, (allowed.springRoom || 1) / cssScale) };
  const { frame = subject } = subject;
  const paddingUnder = frame.y + frame.h / 2 - (y + h / 2);
  let reaction: Reaction | undefined;
  // biome-ignore format: lists
  const play: Play = {
    key, options, x, y, w, h, size, fullSize, colors, grid, shows, cssScale, centreNow, isGrey,
    allowed, seed, start, emit, comfort, body, progress,
    view: world,
    panel: subject.sighting.panel,
    camera: stage.camera,
    force: forceOf(run.strength),
    // A body of many parts is a rigid one.
    give: Math.min(1, body.size / Math.sqrt(body.w * body.h)) ** 1.5 / body.parts ** 0.4,
    get intensity() {
      return stage.intensity;
    },
    get boxes() {
      return (subject.members ?? [subject]).flatMap((one) => (one.sighting.isLost ? [] : boxAt(one.x, one.y, one.w, one.h)));
    },
    box: (margin = 0) => boxAt(x, y, w + 2 * margin, h + 2 * margin),
    floor: () => Math.max((seen?.floor ?? -Infinity) - paddingUnder, y + h / 2),
    hasShape: !!seen || !subject.sighting.isShapeless,
    hasPicture: !!seen,
    backdrop: (box) => (subject.sighting.brush ? undefined : copyOfView(world, box, host.sight?.pixels)),
    picture: () => seen ?? shapeOf(world, play, subject),
    lineWidth(sizes) {
      const share = colors.pen ? Math.min(sizes / 2, 1.5 * colors.pen) : sizes;
      return Math.max(share * size, grid, 1.2 / world.scale);
    },
    show: (drawing) => show(stage, subject, drawing),
    later: (seconds, task) =>
      stage.schedule.add(finite('play.later: seconds', seconds, 0), task, run.follows ? key : undefined),
    springs() {
      reaction = stage.react(key);
      reaction.offCentre = { x: frame.x - body.x, y: frame.y - body.y };
      if (shows) reaction.colors = subject.ownColors;
      return reaction;
    },
    pose() {
      const pose = reaction && stage.reactions.get(key) !== reaction ? undefined : stage.poseOf(key, restPose());
      return pose && movePivot(pose, x - frame.x, y - frame.y);
    },
    bury: () => stage.bury(key),
    clock: {
      get time() {
        return stage.realTime;
      },
      get isStopped() {
        return clock.stopLeft > 0;
      },
      hitStop(seconds) {
        const wanted = finite('play.clock.hitStop: seconds', seconds, 0);
        clock.hitStop(stage.stopLimit.allow(wanted, stage.realTime, clock.stopLeft, host.stopRoom));
      },
      slowMo: (...all) => clock.slowMo(...all),
    },
  };
  return play;
}

function show(
  { drawings, world, host }: Stage,
  { shows, grid, sighting, isMember }: Subject,
  drawing: Drawing,
): Showing {
  const { life, layer = 'particles' } = drawing;
  if (life !== Infinity) finite('play.show: life', life, 0);
  checkName('play.show: layer', layer, [...WORLD_LAYERS, 'view', 'screen']);
  const isInWorld = WORLD_LAYERS.includes(layer);
  if (!shows || !life || (isInWorld && sighting.isLost)) return NOT_SHOWN;
  const isOnGrid = grid && isInWorld;
  const inLook = (brush: Brush): Brush =>
    isOnGrid ? new PixelBrush(brush, grid, world.shown, world.sharpness) : brush;
  host.wake?.();
  const draw = (usual: Brush, age: number): void => {
    const brush = isInWorld && sighting.brush ? sighting.brush() : usual;
    if (brush) drawing.draw?.(inLook(brush), age);
  };
  return drawings.add({ ...drawing, layer, draw }, isMember);
}

/** The steps of one play on one thing share its plain shape. */
function shapeOf(world: World, play: Play, subject: Subject): ThingPicture {
  const known = shapes.get(subject);
  if (known?.allowed === play.allowed) return known.picture;
  const picture = plainShape(world, play, subject.isRound);
  shapes.set(subject, { allowed: play.allowed, picture });
  return picture;
}

/** A thing's shape in its colour: for line art, a circle in its pen. */
function plainShape(world: World, play: Play, isRound: boolean): ThingPicture {
  const { x, y, w, h, grid, colors } = play;
  return paintPicture(world, play.box(grid), (context) => {
    const plain = new ContextBrush(context);
    const brush = grid ? new PixelBrush(plain, grid, new Affine().copy(context.getTransform())) : plain;
    const line = play.lineWidth(2 * colors.pen);
    brush.ink(colors.own[0]);
    if (colors.pen) brush.ring(x, y, Math.max(Math.min(w, h) - line, 0) / 2, line);
    else if (isRound) brush.chip({ x, y, w, h, r: 0 }, true);
    else brush.rect(x - w / 2, y - h / 2, w, h);
  });
}
