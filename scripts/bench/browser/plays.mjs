// The frames in which effects start, under `attach` with sound, in the game of attached.mjs.
import { soundSteps } from 'boing2d';
import { game, trafficOf } from './attached.mjs';

/** Enough frames for V8 to have compiled the game, as it has long before a player's first hit. */
const FRAMES_BEFORE = 30;
const AT_ONCE = 10;

export async function plays() {
  const { juice, inside, due, frame, catchUp } = await game({ draws: 'images', isAttached: true });
  juice.use(soundSteps());
  let time = 0;
  const step = () => {
    time += 1 / 60;
    // The game stands still, so that a thing that is hit again lies on the same ground.
    frame(time, 0);
    catchUp();
  };
  for (let i = 0; i < FRAMES_BEFORE; i++) step();

  /** Has `measure` run the frame in which some things are hit, and then goes on until all is at rest. */
  function hit(things, measure) {
    due.push(...things);
    const result = measure(step);
    if (!things.every((thing) => juice.animating(thing))) throw new Error('a thing was not hit');
    while (juice.active) step();
    return result;
  }

  function timeOf(work) {
    const start = performance.now();
    work();
    return performance.now() - start;
  }

  return {
    /** The time of the frame of one more play, on a thing that has had none. */
    play: () => hit([inside.pop()], timeOf),
    readbacks() {
      const [fresh, seen] = [0, 1].map(() => hit(inside.slice(0, AT_ONCE), trafficOf));
      const say = ({ readbacks, reads }) => `${readbacks} readbacks and ${reads} reads of small copies`;
      return `${AT_ONCE} plays in a frame make ${say(fresh)}; on things seen before, ${say(seen)}`;
    },
  };
}
