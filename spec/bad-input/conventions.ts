// Where the documented answer to a bad value is not an error. Each pattern is tried on `Owner.member path`.
import { CURVES } from './examples.ts';

const anyOf = (...patterns) => new RegExp(`^(${patterns.join('|')})$`);

/** A frame's time takes any number. */
export const TIME = anyOf('.* (dt|realDt)', 'Clock.tick nowMs', 'Clock.advance seconds');

/** Tried on `Owner.member`. An effect is left out with a warning, and throws only under `Juice.headless`. */
export const EFFECT = anyOf(
  'Juice(Core)?\\.(play|boing|squash|nudge|spin|flash|shake|hitStop|slowMo|burst|popup|screenFlash)',
);

/** Numbers of draw calls are not checked: they are coerced, and one that is not finite draws nothing. */
export const DRAWN = anyOf(
  '\\w*Graphics\\.(push|translate|rotate|scale|skew|draw|sprite|print\\w*|\\w*[rR]ect|\\w*[cC]ircle|ellipse|arc|strokeArc|line|poly\\w+) .*',
  'SpriteBatch.add .*',
  'StatsOverlay.draw .*',
  'functions.nineSlice [xywh]',
  'functions.drawMany columns\\.\\w+\\.\\d',
  'functions.pixelText [xy]',
  'Juice(Core)?.push .*',
  'functions.(push|drawNode|addNodeToBatch) .*',
);

/** Of those, the ones that are shown within a range, so that an infinite one still draws. */
export const CLAMPED = anyOf(
  '.* sprite.(alpha|flash|order)',
  '.*[rR]ect radius',
  'functions.drawMany columns.alpha.\\d',
);

/** Plain arithmetic, which passes a NaN on to its result. */
export const ARITHMETIC = anyOf(
  `functions.(${CURVES.join('|')}) t`,
  '(\\w*Graphics|TransformStack).to(World|Local) [xy]',
  'functions.(spriteBox|findNode|nodeBox|nodeToWorld) (sprite|root|node)\\..*',
);

/** Calls whose result may rightly be infinite, or is whatever they were given. */
export const UNBOUNDED_RESULT = anyOf('functions.describeSpring .*', 'Random.pick .*', 'Glide.to goal.*');

/** Calls that end the work under way, so that no bystander is left to check. */
export const ENDS_ALL = anyOf('\\w+\\.(clear|reset|dispose) .*');

/** What a call overwrites, or has no use for. */
export const UNREAD = anyOf(
  '.* out\\..*',
  'Juice(Core)?.play options.box.(alpha|flash|order)',
  'Shatter.add sprite.(flash|order)',
  'functions.(drawNode|addNodeToBatch) root.(name|children.0.name|sprite.order)',
  'functions.(findNode|nodeBox|nodeToWorld) (root|node).(name|children.0.name|sprite.(tint|order))',
  'functions.(findNode|nodeToWorld) (root|node).sprite.*',
  'TweenPool.((rotate|scale)(From|By)|tint) target.x',
);

/** A field that is not a finite number is ignored, with a warning. glide.spec.ts holds it to that. */
export const IGNORED = anyOf('Glide.to (goal|options.from|options.exit).x');

/** A thing has the first shape that fits, so one with a bad field may be read as another shape. */
export const SHAPED = anyOf(
  'Juice(Core)?.play (thing(.\\d)?|options.box).(left|top|right|bottom|x|y|w|h|width|height|radius|image)',
);

/** A member of a list is any key, as a thing alone is, so a function will do. */
export const MEMBER = anyOf('Juice(Core)?.play thing.\\d');

/** Numbers that may be infinite. */
export const BOUNDLESS = anyOf(
  '.*\\.(repeat|times)',
  'functions.(pointInBox|boxesOverlap|bounceOffBox) (x|y|.*\\.(left|top|right|bottom))',
  'functions.(clipped|filtered) .*box\\.(left|top|right|bottom)',
  'functions.damp(Angle)? halfLife',
  'Clock.maxDt .*',
);

/** Numbers that may also be NaN. */
export const ANY_NUMBER = anyOf(
  '\\w*Graphics.(alpha|flash) .*',
  '.* (text|key|id|options.id|name|restFrame|choices.\\d|list.\\d)',
  'functions.filtered filters\\..*',
  'Animator.play animation(.frames)?.\\d',
  'Juice(Core)?.play (thing(.\\d)?|options.(text|key))',
);

/** Parts that may be written `wanted && part`. */
export const FALSY_IS_NONE = anyOf(
  '.* (root|node).(sprite|draw|children)',
  '.* animation.durations',
  '.*Spring options.read',
);

/** What may be left out, though it lies too deep for declared.ts to see that. */
export const OPTIONAL = anyOf('functions.defineStep step.fields.\\w+.choices');

/** Errors call these arguments by what they are, where the types call them by what they are for. */
export const OTHER_NAMES = {
  offsets: 'values',
  angle: 'values',
  factor: 'values',
  target: 'canvas',
  children: 'child',
  laws: 'law',
  'things.update': 'things',
  recipe: '(recipe|name)',
};
