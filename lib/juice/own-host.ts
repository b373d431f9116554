import { positive, reject } from '../math/check.js';
import { checkFields } from '../math/spelling.js';
import type { Host } from './core/host.js';
import { JUICE_OPTIONS, type JuiceOptions, Stage } from './core/stage.js';
import { faceOf, type HostStage } from './hosts/host-stage.js';
import { Juice } from './juice.js';

/** A `Juice` on a host of your own. `create` makes the host, which keeps the stage to use from its first frame on. */
export function attachHost(create: (stage: HostStage) => Host, options: JuiceOptions = {}): Juice {
  if (typeof create !== 'function') reject('attachHost: create', create, 'a function that returns a Host');
  checkFields('attachHost: options', options, JUICE_OPTIONS);
  let stage: Stage | undefined;
  const host = create(
    faceOf(() => {
      if (stage) return stage;
      throw new TypeError(
        'attachHost: the stage was used before create returned; use it from the first frame on',
      );
    }),
  );
  if (typeof host?.readTransform !== 'function')
    reject('attachHost: the result of create', host, 'a Host, with width, height and readTransform');
  try {
    positive("attachHost: the host's width", host.width);
    positive("attachHost: the host's height", host.height);
    stage = new Stage(host, options);
    return new Juice(stage);
  } catch (error) {
    // It may have started a loop, and there will be no Juice to end that.
    host.dispose?.();
    throw error;
  }
}
