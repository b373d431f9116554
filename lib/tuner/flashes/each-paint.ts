import { AfterFrame } from '../../page/after-frame.js';

/**
 * Calls `look` with the real time in seconds, after the game's callbacks of each frame and before the paint, for as long
 * as `shown` has a size. An animation is its clock, since `attach` holds animation frames and timers in a hit-stop.
 */
export function eachPaint(shown: Element, look: (now: number) => void): () => void {
  const tick = new Animation(new KeyframeEffect(null, null, 1));
  let afterFrame: AfterFrame | undefined;
  tick.onfinish = ({ timelineTime }) => {
    tick.startTime = document.timeline.currentTime;
    afterFrame?.cancel();
    // A new one comes after those with which hosts finish a frame.
    afterFrame = new AfterFrame(() => look(Number(timelineTime) / 1000));
    afterFrame.request(shown);
  };
  tick.play();
  return () => {
    tick.onfinish = null;
    tick.cancel();
    afterFrame?.cancel();
  };
}
