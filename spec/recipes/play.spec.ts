import { Comfort, Juice, placeholder } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { play, unevenFrames } from '../support/frames.js';
import { EVERYTHING, only, packOf, STOCK } from './stock.js';

const thing = Object.freeze({ x: 100, y: 100, w: 20, h: 20 });
const headless = (options?) => Juice.headless({ seed: 1, ...options });
const emit = (fields?) => ({ do: 'emit', name: 'x', ...fields });

/** The game time of each `emit` of "x". */
function listen(juice) {
  const times = [];
  juice.on('x', () => times.push(+juice.clock.time.toFixed(6)));
  return times;
}

describe('Juice.headless', () => {
  it('runs a whole frame, recipes and single effects alike, with no DOM', () => {
    const juice = headless({ width: 320, height: 180 });
    for (const name of STOCK) juice.play(name, thing, { ...EVERYTHING, color: 'red', draw: expect.fail });
    juice.burst(1, 2).popup('+1', 1, 2).screenFlash();
    expect([juice.update(0.01), juice.frozen, juice.camera.width]).to.eql([0, true, 320]);
    juice.begin();
    juice.push(thing, 1, 2);
    juice.pop();
    juice.end();
    play(juice, 4);
    expect(juice.active).to.equal(false);
    juice.dispose();
  });

  it('refuses an unknown option', () => {
    expect(() => Juice.headless({ widht: 1 })).to.throw(/"widht".*"width"/);
  });
});

describe('a bounce', () => {
  it('stays against the floor, the ceiling or the wall that it met', () => {
    const thing = { x: 0, y: 0, w: 20, h: 40 };
    const sides = [
      [undefined, ({ y, sy }) => y + 20 * sy - 20],
      [-Math.PI / 2, ({ y, sy }) => y - 20 * sy + 20],
      [0.2, ({ x, sx }) => x + 10 * sx - 10],
      [Math.PI, ({ x, sx }) => x - 10 * sx + 10],
    ];
    for (const [angle, gapOf] of sides) {
      const juice = headless().play('bounce', thing, { angle });
      for (let frame = 0; frame < 10; frame++) {
        expect(juice.pose(thing).sx).not.to.equal(1);
        expect(gapOf(juice.pose(thing)), `${angle}`).to.be.closeTo(0, 1e-9);
        juice.update(1 / 60);
      }
    }
  });
});

describe('a thing', () => {
  /** Its size, and half its height, as a nudge and a squash show them. */
  function measure(given, options?, juice = headless({ width: 600, height: 600 })) {
    const recipe = only({ do: 'nudge', distance: 1 }, { do: 'squash', amount: 1, anchorY: 1 });
    const { x, y } = juice.play(recipe, given, { angle: 0, ...options }).pose(options?.key ?? given);
    return [x, 2 * y].map((value) => +value.toFixed(6));
  }

  it('has the first shape that fits', () => {
    const all = { x: 0, y: 0, image: placeholder(80, 20), radius: 25, width: 30, height: 120, w: 16, h: 64 };
    Object.assign(all, { left: 0, top: 0, right: 10, bottom: 40 });
    const found = ['left', 'w', 'width', 'radius', 'image', 'none'].map((field) => {
      const sizes = measure({ ...all });
      delete all[field];
      return sizes;
    });
    expect(found).to.eql([
      [20, 20],
      [32, 32],
      [60, 60],
      [50, 25],
      [40, 10],
      [24, 12],
    ]);
  });

  it("is between a sixtieth and a sixth of the view's size", () => {
    expect([1, 500].map((radius) => measure({ x: 0, y: 0, radius })[0])).to.eql([10, 100]);
    expect(measure({ x: 0, y: 0, w: -20, h: -20 })[0]).to.equal(20);
  });

  it('is found by `box`, else by `locate`, and known by `key`', () => {
    const locate = ({ pos }) => pos && { x: pos[0], y: pos[1], radius: 15 };
    const juice = () => headless({ width: 600, height: 600, locate });
    expect(measure({ pos: [1, 2] }, {}, juice())).to.eql([30, 15]);
    expect(measure(thing, {}, juice())).to.eql([20, 10]);
    expect(measure({ pos: [1, 2] }, { box: thing, key: 0 }, juice())).to.eql([20, 10]);
    expect(measure('cell 3', { box: thing })).to.eql([20, 10]);
    expect(headless().play('hit', thing, { key: 7 }).animating(thing)).to.equal(false);
  });

  it('is refused, with the fix, if it has no shape', () => {
    expect(() => headless().play('hit', 'paddle')).to.throw(TypeError, '`box` or `locate`');
    const placeless = { lane: 2 };
    expect(headless().play('hit', placeless).animating(placeless), 'any object is a thing').to.equal(true);
    expect(() => headless().play('hit', { x: Number.NaN, y: 0 })).to.throw(RangeError, 'thing.x is NaN');
    const sprite = { x: 0, y: 0, image: placeholder(4, 4), sx: Number.NaN };
    expect(() => headless().play('hit', sprite)).to.throw(RangeError, 'sx is NaN');
  });

  it('is no longer followed after a ghost, shards or a reset', () => {
    const ends = [
      (juice) => juice.reset(thing),
      ...['ghost', 'shatter'].map((kind) => (juice) => juice.play(only({ do: kind }), thing)),
    ];
    for (const end of ends) {
      const juice = headless().play(
        only({ do: 'boing' }, { do: 'flash', at: 0.1 }, emit({ at: 0.1 })),
        thing,
      );
      const times = listen(juice);
      end(juice);
      expect(juice.animating(thing)).to.equal(false);
      juice.update(0.11);
      expect([juice.animating(thing), times.length]).to.eql([false, 1]);
    }
  });
});

describe('steps', () => {
  it('run at their own moments at any frame rate', () => {
    fc.assert(
      fc.property(unevenFrames(1), (frames) => {
        const juice = headless();
        const times = listen(juice);
        juice.play(only(emit({ at: 0.13, repeat: 2, every: 0.3 }), emit()), thing);
        for (const dt of frames) juice.update(dt);
        expect(times).to.eql([0, 0.13, 0.43, 0.73]);
      }),
    );
  });

  it('run on through a stop, and wait in a pause', () => {
    const juice = headless();
    const times = listen(juice);
    juice.play(only({ do: 'hitStop', duration: 0.2 }, emit({ at: 0.1 })), thing).clock.paused = true;
    juice.update(5);
    expect(times).to.eql([]);
    juice.clock.paused = false;
    expect([juice.update(0.15), times]).to.eql([0, [0]]);
  });

  it("draw chances and ranges from the play's seed", () => {
    const timesOf = (juiceSeed, seed?) => {
      const juice = headless({ seed: juiceSeed });
      const times = listen(juice);
      juice.play(only(emit({ at: [1, 2], repeat: 399, every: 0, chance: 0.25 })), thing, { seed }).update(3);
      return times;
    };
    expect(timesOf(1, 'a')).to.eql(timesOf(2, 'a')).and.not.eql(timesOf(1, 'b'));
    expect(timesOf(1)).to.eql(timesOf(1)).and.not.eql(timesOf(2));
    expect(timesOf(1).length).to.be.within(70, 130);
    expect(timesOf(1)[0]).to.be.within(1, 2);
  });

  it('are left out below their minStrength, which a `play` step scales', () => {
    const juice = headless().define('heavy', only(emit({ minStrength: 2 })));
    const heard = [];
    juice.on('x', (_, { strength }) => heard.push(strength));
    for (const strength of [1.9, 2, 99]) juice.play('heavy', thing, { strength });
    for (const strength of [0.5, 1])
      juice.play(only({ do: 'play', name: 'heavy', strength: 3 }), thing, { strength });
    expect(heard).to.eql([2, 10, 3]);
  });

  it('do nothing at a strength or an intensity of 0', () => {
    expect(headless().play('explode', thing, { strength: 0 }).active).to.equal(false);
    expect(Object.assign(headless(), { intensity: 0 }).play('explode', thing).active).to.equal(false);
  });

  it('cool down for each key and recipe', () => {
    const recipe = () => ({ cooldown: 0.1, steps: [emit()] });
    const juice = headless().define('a', recipe()).define('b', recipe());
    const times = listen(juice);
    for (let i = 0; i < 3; i++) {
      juice.play('a', thing).play('b', thing).play('a', thing, { key: 1 }).play(recipe(), thing);
      juice.update(0.05);
    }
    expect(times).to.eql([0, 0, 0, 0, 0.1, 0.1, 0.1, 0.1]);
  });

  it('give one motion at any frame rate, through delays, stops and slow motion', () => {
    const recipe = only(
      { do: 'slowMo', at: 0.03, duration: 0.4 },
      { do: 'hitStop', at: 0.04, repeat: 1, every: 0.17 },
      { do: 'play', name: 'crit', at: [0.05, 0.1], repeat: 2, every: 0.21 },
      { do: 'spin', at: 0.5 },
      { do: 'zoom', at: 0.6 },
    );
    const stateAfter = (frames) => {
      const juice = headless().play(recipe, thing, EVERYTHING);
      const time = frames.reduce((sum, dt) => sum + juice.update(dt), 0);
      return [time, ...Object.values(juice.pose(thing)), ...Object.values(juice.camera.offset)];
    };
    const wanted = stateAfter([0.9]);
    expect(wanted[0]).to.be.within(0.3, 0.6);
    fc.assert(
      fc.property(unevenFrames(0.9), (frames) => {
        for (const [i, value] of stateAfter(frames).entries()) expect(value).to.be.closeTo(wanted[i], 1e-6);
      }),
    );
  });

  it('ease slow motion back', () => {
    const juice = headless().play(only({ do: 'slowMo', scale: 0.2, duration: 1 }), thing);
    const speeds = Array.from({ length: 11 }, () => juice.update(0.1) / 0.1);
    expect(speeds).to.eql(speeds.toSorted((a, b) => a - b));
    expect([0, 9, 10].map((i) => +speeds[i].toFixed(1))).to.eql([0.2, 0.9, 1]);
  });
});

describe('juice.on', () => {
  it('hears its own name, with the thing and the options as they were, until removed', () => {
    const juice = headless();
    const heard = [];
    const remove = juice.on('x', (...args) => heard.push(args));
    const options = { angle: 1, to: { x: 1, y: 2 } };
    juice.play(only(emit({ at: 0.1, repeat: 1 }), emit({ name: 'y' })), thing, options);
    options.angle = options.to.x = 9;
    juice.update(0.15);
    remove();
    juice.update(1);
    expect(heard).to.eql([[thing, { angle: 1, to: { x: 1, y: 2 }, strength: 1 }]]);
    expect(heard[0][0]).to.equal(thing);
  });

  it('does not call a listener that an earlier one has removed', () => {
    const juice = headless();
    juice.on('x', () => remove());
    const remove = juice.on('x', () => expect.fail('it was called'));
    juice.play(only(emit()), thing);
  });

  it("lets everything else run before a listener's error comes out", () => {
    const juice = headless();
    const done = [];
    juice.on('x', () => expect.fail('oops'));
    juice.on('x', () => done.push(juice.play('hit', thing, { key: 1 }).animating(1)));
    expect(() => juice.play(only(emit(), { do: 'spin' }), thing)).to.throw('oops');
    expect([done, juice.animating(thing)]).to.eql([[true], true]);
    expect(() => play(juice, 2)).to.not.throw();
  });

  it('lets a listener set off a long chain', () => {
    const juice = headless().define('barrel', only(emit()));
    let left = 200;
    juice.on('x', () => --left && juice.play('barrel', { x: left, y: 0 }));
    juice.play('barrel', thing);
    expect(left).to.equal(0);
  });

  it('throws, and does not hang, if a listener plays its own recipe for ever', () => {
    const juice = headless().define('echo', only(emit()));
    juice.on('x', () => juice.play('echo', thing));
    expect(() => juice.play('echo', thing)).to.throw(RangeError);
    expect(() => play(juice, 1)).to.not.throw();
  });
});

describe('the stock recipes', () => {
  it('stop and shake more over crit, kill, hurt and explode, and of the others only clear does either', () => {
    const felt = (name) => {
      const juice = headless().play(name, thing, EVERYTHING);
      return [juice.camera.trauma, +(2 - juice.update(2)).toFixed(9)];
    };
    const rising = ['hit', 'crit', 'kill', 'hurt', 'explode'];
    for (const [i, name] of rising.slice(1).entries()) {
      for (const part of [0, 1]) expect(felt(name)[part], name).to.be.above(felt(rising[i])[part]);
    }
    for (const name of STOCK.filter((each) => !rising.slice(1).includes(each)))
      expect(felt(name), name).to.eql([0, name === 'clear' ? 0.24 : 0]);
  });

  it('have only optional sound, rumble and screen steps, and no slow motion', () => {
    const steps = STOCK.flatMap((name) => packOf(name).steps);
    const kinds = steps.filter(({ optional }) => !optional).map((step) => step.do);
    expect(kinds.filter((kind) => /sound|rumble|shockwave|rgbSplit|vignette/.test(kind))).to.eql([]);
    expect(steps.map((step) => step.do)).to.not.include('slowMo');
  });

  it('stop the game for at most 15% of any two seconds', () => {
    const shot = fc.tuple(
      fc.constantFrom('crit', 'kill', 'hurt', 'explode'),
      fc.integer({ min: 1, max: 10 }),
    );
    fc.assert(
      fc.property(
        fc.array(shot, { minLength: 1 }),
        fc.integer({ min: 1, max: 40 }),
        fc.constantFrom(20, 60, 240),
        (shots, gap, hz) => {
          const juice = headless();
          const lost = Array.from({ length: 6 * hz }, (_, i) => {
            const [name, strength] = shots[i % shots.length];
            if (i % gap === 0) juice.play(name, thing, { strength, key: i });
            return 1 / hz - juice.update(1 / hz);
          });
          const windows = lost.map((_, i) => lost.slice(i, i + 2 * hz).reduce((sum, each) => sum + each));
          expect(Math.max(...windows)).to.be.at.most(0.3 + 1e-6);
          expect(windows[3 * hz], 'stops go on').to.be.above(0);
        },
      ),
      { numRuns: 20 },
    );
  });

  it("leave the game's own stops uncapped", () => {
    expect(headless().play('explode', thing).hitStop(1).play('kill', thing).update(1.5)).to.be.closeTo(
      0.5,
      1e-9,
    );
  });

  it('keep their timing under any comfort', () => {
    const comfort = new Comfort({ motion: 0, shake: 0, flash: 0 });
    for (const name of STOCK) {
      const [calm, usual] = [{ comfort }, {}].map((options) => headless(options).play(name, thing).update(1));
      expect(calm, name).to.equal(usual);
    }
  });

  it('do not pump a thing up at ten hits a second', () => {
    const juice = headless();
    for (let i = 0; i < 120; i++) {
      if (i % 6 === 0) juice.play('hit', thing);
      expect(juice.pose(thing).sx).to.be.below(1.3);
      juice.update(1 / 60);
    }
  });
});
