// Things that follow goals which move in every frame. Moving the goals is not timed.
import assert from 'node:assert/strict';

const DT = 1 / 60;
/** Units a second. */
const SPEED = 30;

/** `follow(goals)` runs a frame, and `read(i)` gives where thing `i` is drawn. */
function drive(goals, follow, read) {
  return {
    prepare() {
      for (const goal of goals) {
        goal.x += SPEED * DT;
        goal.y -= SPEED * DT;
      }
    },
    frame: follow,
    verify() {
      // Each trails its goal, by less than half a second.
      for (const [i, goal] of goals.entries()) {
        for (const lag of [goal.x - read(i).x, read(i).y - goal.y])
          assert.ok(lag > 0 && lag < SPEED / 2, `thing ${i} lags by ${lag}`);
      }
    },
  };
}

const places = (count) => Array.from({ length: count }, (_, i) => ({ x: i + 0.25, y: 0.25 }));

export function boing(count, { Glide }) {
  const goals = places(count);
  const glide = new Glide({ duration: 0.35, bounce: 0.25 });
  const shown = [];
  const follow = () => {
    glide.update(DT);
    for (let i = 0; i < count; i++) shown[i] = glide.to(goals[i], goals[i]);
  };
  return drive(goals, follow, (i) => shown[i]);
}

export async function gsap(count) {
  const { gsap } = await import('gsap');
  gsap.ticker.remove(gsap.updateRoot);
  const [goals, things] = [places(count), places(count)];
  const setters = (key) =>
    things.map((thing) => gsap.quickTo(thing, key, { duration: 0.35, ease: 'power3' }));
  const [toX, toY] = [setters('x'), setters('y')];
  let time = gsap.globalTimeline.time();
  const follow = () => {
    for (let i = 0; i < count; i++) {
      toX[i](goals[i].x);
      toY[i](goals[i].y);
    }
    time += DT;
    gsap.updateRoot(time);
  };
  return drive(goals, follow, (i) => things[i]);
}

export async function motion(count) {
  const { frameData, frameSteps, MotionGlobalConfig, springValue, time } = await import('motion');
  MotionGlobalConfig.useManualTiming = true;
  const goals = places(count);
  const values = (key) => goals.map((goal) => springValue(goal[key], { stiffness: 322, damping: 27 }));
  const [xs, ys] = [values('x'), values('y')];
  const follow = () => {
    for (let i = 0; i < count; i++) {
      xs[i].set(goals[i].x);
      ys[i].set(goals[i].y);
    }
    frameData.delta = 1000 * DT;
    frameData.timestamp += frameData.delta;
    time.set(frameData.timestamp);
    for (const step of Object.values(frameSteps)) step.process(frameData);
  };
  return drive(goals, follow, (i) => ({ x: xs[i].get(), y: ys[i].get() }));
}
