import * as library from 'boing2d';
import { assertFrameRates, checkFrameRates } from 'boing2d/testing';
import { expect } from 'chai';

const boing = { ...library };
const { Camera, Clock, Juice, Random } = boing;
const KEY = Symbol('key');

class Ship {
  #x = 0;
  get x() {
    return this.#x;
  }
  move(by) {
    this.#x += by;
  }
}

class Vector {
  #x;
  constructor(x) {
    this.#x = x;
  }
  get x() {
    return this.#x;
  }
  get half() {
    return new Vector(this.#x / 2);
  }
  get flipped() {
    return new Vector(-this.#x);
  }
}

/** Beside the thing is a sound clock, so that there is always something to pass on. */
const storyOf = (make, move = () => {}) => ({
  make: () => ({ time: 0, thing: make() }),
  step(game, dt) {
    game.time += dt;
    move(game.thing, dt, game);
  },
  seconds: 2,
  seed: 1,
});

const places = new WeakMap();
const moveIt = (thing, by) => thing.move(by);
const moveX = (thing, by) => (thing.x += by);

// biome-ignore format: a table
const SEEN = {
  'a private field behind a getter': ['thing.x', () => new Ship(), moveIt],
  "a base class's getter": ['thing.x', () => new (class extends Ship {})(), moveIt],
  'a private list behind a getter that copies it': ['thing.ships[0].x', () => new (class {
    #ships = [new Ship()];
    get ships() { return [...this.#ships]; }
  })(), (fleet, by) => fleet.ships[0].move(by)],
  'a getter that makes vectors without end': ['thing.place.x', () => new (class {
    #x = 0;
    get place() { return new Vector(this.#x); }
    move(by) { this.#x += by; }
  })(), moveIt],
  'a WeakMap behind a getter': ['thing.x', () => new (class {
    get x() { return places.get(this) ?? 0; }
    move(by) { places.set(this, this.x + by); }
  })(), moveIt],
  'a field that is not enumerable': ['thing.x', () => Object.defineProperty({}, 'x', { value: 0, writable: true }), moveX],
  'a field with a symbol for its key': ['thing.Symbol(key)', () => ({ [KEY]: 0 }), (thing, by) => (thing[KEY] += by)],
  'a field of a list': ['thing.x', () => Object.assign([1], { x: 0 }), moveX],
  'a field of a map': ['thing.x', () => Object.assign(new Map(), { x: 0 }), moveX],
  'a field of an iterable': ['thing.x', () => ({ x: 0, *[Symbol.iterator]() {} }), moveX],
  'a map with objects for its keys': ['thing[0].value', () => new Map([[{}, 0], [{}, 0]]), (map, by) => {
    const [[key, x]] = map;
    map.set(key, x + by);
  }],
  'the key of a map': ['thing[0].key.x', () => new Map([[{ x: 0 }, 1]]), (map, by) => ([...map.keys()][0].x += by)],
  'a date': ['thing', () => new Date(0), (date, by) => date.setTime(+date + Math.round(1e6 * by))],
  "a camera's x": ['thing.x', () => new Camera(80, 60), moveX],
  "a shaking camera's y": ['thing.y', () => new Camera(80, 60).shake(1), (camera, by) => (camera.y += by)],
  "the x of a Juice's camera": ['thing.camera.x', () => Juice.headless(), ({ camera }, by) => (camera.x += by)],
  "a clock's speed": ['thing.timeScale', () => new Clock(), (clock, by) => (clock.timeScale += by)],
};

// biome-ignore format: a table
const NAMED = {
  'a private field with no getter': ['thing.#fuel', () => new (class {
    #fuel = 9;
    burn() { this.#fuel--; }
  })()],
  'a closure': ['the function thing.move', (x = 0) => ({ move: () => x++ })],
  'a WeakMap': ['the inside of thing', () => new WeakMap()],
  'a buffer': ['the inside of thing', () => new DataView(new ArrayBuffer(8))],
  'a generator': ['the inside of thing', function* () { yield 1; }],
  'the items of a list, once': ['the function thing[]', () => [() => {}, () => {}]],
  'a getter that throws': ['thing.x (while it throws)', () => new (class { get x() { throw new Error('not yet'); } })()],
  'a getter that gives NaN': ['thing.aim (while it is NaN)', () => new (class { get aim() { return 0 / 0; } })()],
  'a getter of a great many values': ['thing.tiles (too many values)', (tiles = new Uint8Array(20_000)) =>
    new (class { get tiles() { return tiles; } })()],
  'a hidden id': ['thing.id (it is another in each run)', () => Object.defineProperty({}, 'id', { value: `${Math.random()}` })],
  "a camera's shake": ['the effects of thing', () => new Camera(80, 60).shake(1)],
};

describe('checkFrameRates, on state that is not in plain fields', () => {
  for (const [name, [path, make, move]] of Object.entries(SEEN)) {
    it(`finds a fault in ${name}, and passes its cure`, () => {
      const report = checkFrameRates(storyOf(make, (thing) => move(thing, 5)));
      expect(report, report.message).to.include({ ok: false, cause: 'fixedAmount' });
      expect(report.worst.path).to.equal(path);
      assertFrameRates(storyOf(make, (thing, dt) => move(thing, 300 * dt)));
    });
  }

  it('finds a count of frames in a BigInt', () => {
    const report = checkFrameRates(
      storyOf(
        () => ({ frames: 0n }),
        (thing) => thing.frames++,
      ),
    );
    expect(report.worst?.path).to.equal('thing.frames');
  });

  it('does not use up a script that the game holds', () => {
    function* script(thing) {
      for (let i = 0; i < 1000; i++) {
        thing.x += 5;
        yield;
      }
    }
    const make = (thing = { x: 0 }) => Object.assign(thing, { script: script(thing) });
    expect(checkFrameRates(storyOf(make, (thing) => thing.script.next())).cause).to.equal('fixedAmount');
  });

  it('still lists a typed array, and an iterator that read makes', () => {
    const story = storyOf(
      () => new Float64Array(2),
      (xs) => (xs[1] += 5),
    );
    expect(checkFrameRates(story).worst.path).to.equal('thing[1]');
    expect(checkFrameRates({ ...story, read: ({ thing }) => thing.values() }).worst.path).to.equal('[1]');
  });

  it('takes chance behind a getter for a game that is not repeatable', () => {
    const story = storyOf(
      () => new Ship(),
      (ship, dt) => ship.move(Math.random() * dt),
    );
    expect(checkFrameRates(story).cause).to.equal('notRepeatable');
  });

  for (const [name, [words, make]] of Object.entries(NAMED)) {
    it(`names ${name} as not compared`, () => {
      const { notCompared, message } = assertFrameRates(storyOf(make));
      expect(notCompared).to.eql([words]);
      expect(message).to.include(`Not compared: ${words}.`);
    });
  }

  it('says what it looked at, and names nothing else where it saw all', () => {
    const { notCompared, message } = assertFrameRates(storyOf(() => new Ship()));
    expect(notCompared).to.eql([]);
    expect(message).to.include('Looked at: time, thing.x.').and.not.include('Not compared');
  });
});

describe('checkFrameRates, on a sound game', () => {
  it('is not misled by a getter that rolls its dice', () => {
    class Dice {
      random = new Random(1);
      get roll() {
        return this.random.next();
      }
    }
    const events = [{ at: 1.5, run: (game) => (game.loot = game.thing.roll) }];
    assertFrameRates({ ...storyOf(() => new Dice()), events });
  });

  it('is not misled by a getter that fills a cache', () => {
    class Body {
      x = 0;
      cached = 0;
      get right() {
        this.cached = this.x + 8;
        return this.cached;
      }
    }
    assertFrameRates(
      storyOf(
        () => new Body(),
        (body, dt) => (body.x += dt),
      ),
    );
  });

  it('reads once what many getters share', () => {
    const level = Array(3000).fill(1);
    class Foe {
      get level() {
        return level;
      }
    }
    const { notCompared = [] } = assertFrameRates(storyOf(() => Array.from({ length: 50 }, () => new Foe())));
    expect(notCompared).to.eql([]);
  });

  it('passes a camera that shakes and follows, and says that following was left out', () => {
    const follow = (camera, dt, { time }) => camera.follow(300 * time, 0, { lookAhead: 0.5 }).update(dt);
    const { notCompared } = assertFrameRates(storyOf(() => new Camera(80, 60).shake(1), follow));
    expect(notCompared).to.include('the following of thing');
  });

  it('passes effects that start in whichever frame notices the time', () => {
    const starts = {
      Trail: [[], (trail) => trail.add(1, 2)],
      Counter: [[], (counter) => counter.to(9)],
      Particles: [[], (particles) => particles.burst(1, 2)],
      Popups: [[], (popups) => popups.add('1', 1, 2)],
      ScreenFlash: [[], (flash) => flash.start()],
      Shatter: [[], (shatter) => shatter.add({ image: boing.placeholder(8, 8), x: 0, y: 0 })],
      StatsOverlay: [[], () => {}],
      Glide: [[], (glide) => glide.to('key', { x: 9 }, { from: { x: 0 } })],
      WobbleLine: [[0, 0, 9, 0], (line) => line.pluck(4, 0, 3)],
      Animator: [['a'], (animator) => animator.play(['a', 'b', 'c'])],
      AnimatedText: [['Hi', 0, 0], (text) => text.restart()],
      TweenPool: [[], (tweens) => tweens.to({ x: 0 }, { x: 1 }, 0.1)],
      TimerPool: [[], (timers) => timers.after(0.1, () => {})],
    };
    for (const [name, [args, start]] of Object.entries(starts)) {
      const play = (effect, dt, { time }) => {
        effect.update(dt);
        if (time % 0.31 < dt) start(effect);
      };
      assertFrameRates(storyOf(() => new boing[name](...args), play));
    }
  });
});
