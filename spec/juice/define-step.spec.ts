import { defineStep, Juice, JuiceCore } from 'boing2d';
import { expect } from 'chai';
import { play } from '../support/frames.js';

const thing = { x: 100, y: 50, w: 40, h: 10 };
const SECONDS = { usual: 0.3, min: 0.01, max: 10, unit: 'seconds' };
const only = (step) => ({ steps: [step] });

/** A step that keeps what each of its runs was given. */
function spy(more = {}) {
  const runs = [];
  return { runs, step: defineStep({ name: 'spy', run: (...given) => runs.push(given), ...more }) };
}

describe('defineStep', () => {
  it('gives a run its fields, with defaults filled in, ranges drawn from and colours read', () => {
    const { runs, step } = spy({
      fields: {
        life: SECONDS,
        wait: SECONDS,
        speed: { ...SECONDS, each: true },
        color: { type: 'color' },
        way: { type: 'name', choices: ['up', 'down'] },
      },
    });
    JuiceCore.headless({ seed: 1 })
      .use(step)
      .play(only({ do: 'spy', wait: [1, 2], color: '#f00', way: 'up' }), thing, { strength: 4, angle: 1 });
    const [[{ wait, ...values }, { x, y, w, h, size, force, options }]] = runs;
    expect(values).to.eql({ life: 0.3, speed: [0.3, 0.3], color: 0xff0000, way: 'up' });
    expect(wait).to.be.within(1.001, 1.999);
    expect([x, y, w, h, size, force, options.angle]).to.eql([120, 55, 40, 10, 20, 2, 1]);
  });

  it('is checked, timed and stored in a book as any step is', () => {
    const { runs, step } = spy({ fields: { life: SECONDS } });
    const book = { boing2d: 1, recipes: { twice: only({ do: 'spy', life: 2, at: 0.1, repeat: 1 }) } };
    const juice = Juice.headless();
    expect(() => juice.load(book)).to.throw('its pack to use() first');
    juice.use(step).load(book).play('twice', thing);
    expect(juice.book).to.eql(book);
    play(juice, 0.15);
    expect(runs).to.have.length(1);
    play(juice, 0.1);
    expect(runs).to.have.length(2);
    expect(() => juice.define('bad', only({ do: 'spy', life: 11 }))).to.throw('life is 11');
    expect(() => juice.define('bad', only({ do: 'spy', lfie: 1 }))).to.throw('"life"');
    expect(() => juice.define('bad', only({ do: 'spyy' }))).to.throw('"spy"');
  });

  it('may be optional in a book that is loaded before it', () => {
    const { runs, step } = spy();
    const juice = Juice.headless().define('maybe', only({ do: 'spy', optional: true }));
    juice.play('maybe', thing).use(step).play('maybe', thing);
    expect(runs).to.have.length(1);
  });

  it("moves the thing's springs and the camera, and stops the game within the limit on stops", () => {
    const run = (_, played) => {
      played.springs().r.pull(0.5);
      played.camera.shake(0.5);
      played.clock.hitStop(60);
    };
    const juice = Juice.headless()
      .use(defineStep({ name: 'slam', run }))
      .play(only({ do: 'slam' }), thing);
    expect([juice.pose(thing).r, juice.camera.trauma]).to.eql([0.5, 0.5]);
    expect(juice.update(1)).to.be.closeTo(0.7, 1e-9);
  });

  it('has state for each Juice, which is made in use and disposed of with it', () => {
    const log = [];
    const state = () => ({ id: log.push('made'), dispose: () => log.push('disposed') });
    const { runs, step } = spy({ state });
    const juices = [Juice.headless().use(step), Juice.headless().use(step)];
    expect(log).to.eql(['made', 'made']);
    for (const juice of [...juices, juices[0]]) juice.play(only({ do: 'spy' }), thing);
    expect(runs.map(([, , { id }]) => id)).to.eql([1, 2, 1]);
    juices[0].dispose();
    expect(log).to.eql(['made', 'made', 'disposed']);
  });

  it('drops what waits when the thing dies, if it follows that', () => {
    const log = [];
    const waiting = (name, follows) =>
      defineStep({ name, follows, run: (_, played) => played.later(0.1, () => log.push(name)) });
    const juice = Juice.headless().use(waiting('follows', true), waiting('stays', false));
    play(juice.play({ steps: [{ do: 'follows' }, { do: 'stays' }, { do: 'ghost', at: 0.05 }] }, thing), 0.2);
    expect(log).to.eql(['stays']);
  });

  it('cannot hang a game by starting itself for ever, at once or later', () => {
    const echo = defineStep({ name: 'echo', run: (_, played) => [1, 2].map(() => played.start('echo')) });
    const again = (played) => played.later(0, () => again(played));
    const spin = defineStep({ name: 'again', run: (_, played) => again(played) });
    const juice = Juice.headless()
      .use(echo, spin)
      .define('echo', only({ do: 'echo' }));
    expect(() => juice.play('echo', thing)).to.throw(RangeError, 'the number of steps that it starts');
    expect(() => juice.play(only({ do: 'again' }), thing)).to.throw(RangeError, 'at one moment');
    play(juice, 1);
    expect(juice.active).to.equal(false);
  });

  it('refuses a step that is not sound, and names the fault', () => {
    const run = () => {};
    for (const [step, fault] of [
      [{ run }, 'name is undefined'],
      [{ name: 'a' }, 'run is undefined'],
      [{ name: 'a', run, feilds: {} }, '"fields"'],
      [{ name: 'a', run, fields: { at: SECONDS } }, 'is "at"'],
      [{ name: 'a', run, fields: { life: { ...SECONDS, usual: 20 } } }, 'fields.life.usual is 20'],
      [{ name: 'a', run, fields: { life: { usual: 1 } } }, 'fields.life.min is undefined'],
      [{ name: 'a', run, fields: { ink: { type: 'colour' } } }, '"color"'],
    ]) {
      expect(() => defineStep(step), fault).to.throw(fault);
    }
  });
});
