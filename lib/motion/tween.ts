export { TweenPool } from './tween/pool.js';
export type {
  KeyframeOptions,
  SpringToOptions,
  SpringTweenOptions,
  Tween,
  TweenKey,
  TweenKeyframe,
  TweenOptions,
  TweenValues,
} from './tween/types.js';
