import { readFileSync } from 'node:fs';
import { Juice, rumbleSteps, screenSteps, soundSteps, stockRecipes, stockSteps } from 'boing2d';
import { expect } from 'chai';
import fc from 'fast-check';
import { TIMING } from '../../lib/juice/core/check.js';
import { play } from '../support/frames.js';
import { EVERYTHING, only, packOf, STOCK } from './stock.js';

const thing = { x: 100, y: 100, w: 20, h: 20 };
const bookOf = (recipes) => ({ boing2d: 1, recipes });
const readBook = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));
const firstBook = () => readBook('book-1');
/** Of the same version, with the kinds and fields that the first does not have. */
const laterBooks = () => ['book-1-more', 'book-1-boards'].map(readBook);
const withAllKinds = () => Juice.headless({ seed: 1 }).use(soundSteps(), rumbleSteps(), screenSteps());

describe('a book of version 1', () => {
  it('loads with or without the opt-in kinds, and is given back as it was', () => {
    for (const juice of [Juice.headless(), withAllKinds()])
      expect(juice.load(firstBook()).book).to.eql(firstBook());
    expect(laterBooks().map((book) => Juice.headless().load(book).book)).to.eql(laterBooks());
  });

  it('uses every kind', () => {
    const steps = [firstBook(), ...laterBooks()].flatMap(({ recipes }) =>
      Object.values(recipes).flatMap((recipe) => recipe.steps),
    );
    const names = [...withAllKinds().recipePlayer.library.kinds.keys()];
    expect([...new Set(steps.map((step) => step.do))]).to.have.members(names);
    expect(steps.flatMap(Object.keys)).to.include.members(Object.keys(TIMING));
    for (const { name, fields } of [stockSteps, soundSteps(), rumbleSteps()].flatMap((pack) => pack.kinds)) {
      const used = steps.filter((step) => step.do === name).flatMap(Object.keys);
      expect(used, name).to.include.members(Object.keys(fields));
    }
  });

  it('plays, and keeps its meaning', () => {
    const juice = withAllKinds().load(firstBook());
    for (const book of laterBooks()) juice.load(book);
    const heard = [];
    for (const name of ['tick', 'never', 'heavy'])
      juice.on(name, () => heard.push(`${name} ${juice.clock.time.toFixed(3)}`));
    play(juice.play('timing', thing), 3);
    expect(heard).to.eql(['tick 0.250', 'tick 0.750', 'tick 1.250']);
    const { x, y, r, sx, flash, flashColor } = juice.play('springs', thing, { angle: 0 }).pose(thing);
    expect({ y, r, flash, flashColor }).to.eql({ y: 0, r: -0.6, flash: 1, flashColor: 0xff8800 });
    expect(x + 10 * sx, 'its far side, nudged by 10').to.be.closeTo(20, 1e-9);
    for (const name of Object.keys(juice.book.recipes)) juice.play(name, thing, EVERYTHING);
    play(juice, 4);
    expect(juice.active).to.equal(false);
  });
});

describe('a book', () => {
  it('keeps an optional step of any kind, and plays the rest without it', () => {
    const book = bookOf({ a: only({ do: 'glint', life: 1, optional: true }, { do: 'boing' }) });
    const juice = Juice.headless().load(book);
    expect([juice.book, juice.play('a', thing).animating(thing)]).to.eql([book, true]);
  });

  it('has what was defined or loaded, and survives JSON', () => {
    const juice = withAllKinds();
    expect(juice.book).to.eql(bookOf({}));
    for (const name of STOCK) juice.define(`my ${name}`, packOf(name));
    const copy = withAllKinds().load(JSON.parse(JSON.stringify(juice.book)));
    expect(copy.book).to.eql(juice.book);
    expect(Object.keys(copy.book.recipes)).to.have.length(20);
    for (const name of STOCK) {
      const [one, other] = [
        [juice, name],
        [copy, `my ${name}`],
      ].map(([each, recipe]) => {
        each.play(recipe, thing, { angle: 1, seed: 5 }).update(0.05);
        return [each.pose(thing), each.camera.trauma];
      });
      expect(other, name).to.eql(one);
    }
  });

  it('adds and replaces, and goes before a pack that comes later', () => {
    const juice = Juice.headless().define('a', only()).define('b', only());
    const hit = only({ do: 'spin', amount: 1 });
    juice.load(bookOf({ b: only({ do: 'flash' }), hit })).use(stockRecipes);
    expect(juice.book.recipes).to.eql({ a: only(), b: only({ do: 'flash' }), hit });
    expect(juice.play('hit', thing).pose(thing).r).to.equal(1);
  });

  it('shares nothing with what it was given or gives', () => {
    const recipe = only({ do: 'spin', amount: [1, 1] });
    const juice = Juice.headless().define('a', recipe);
    recipe.steps[0].amount[0] = 9;
    juice.book.recipes.a.steps.length = 0;
    expect(juice.book.recipes.a).to.eql(only({ do: 'spin', amount: [1, 1] }));
  });

  it('keeps what was checked, of a recipe that inherits its fields', () => {
    const recipe = Object.create({ cooldown: 1, steps: [{ do: 'spin', amount: 1 }] });
    const { book } = Juice.headless().define('a', recipe);
    expect(book.recipes.a).to.eql({ cooldown: 1, steps: [{ do: 'spin', amount: 1 }] });
  });

  it('takes __proto__ and constructor as any other names', () => {
    for (const name of ['__proto__', 'constructor', 'toString', '', 'épée 💥']) {
      expect(() => Juice.headless().play(name, thing)).to.throw(RangeError, 'a name that is known');
      const first = Juice.headless().define(name, only({ do: 'spin', amount: 1 }));
      const juice = Juice.headless().load(JSON.parse(JSON.stringify(first.book)));
      expect(Object.keys(juice.book.recipes)).to.eql([name]);
      expect(juice.play(only({ do: 'play', name }), thing).pose(thing).r).to.equal(1);
    }
    expect({}.steps).to.equal(undefined);
  });

  it('names the place of any damage, and changes nothing', () => {
    const places = Object.entries(firstBook().recipes).flatMap(([name, { steps }]) =>
      steps.flatMap((step, i) => Object.keys(step).map((field) => [name, i, field])),
    );
    const junk = fc.constantFrom(
      null,
      {},
      [],
      [1],
      [2, 1],
      [0, 0, 0],
      ['a', 'b'],
      1e9,
      -1e9,
      Number.NaN,
      5n,
      Symbol('junk'),
      () => {},
    );
    const damage = fc.oneof(
      junk.map((value) => (step, field) => Object.assign(step, { [field]: value }) && field),
      fc.constant((step, field) => Object.assign(step, { [`${field}s`]: 1 }) && `"${field}s"`),
    );
    const juice = withAllKinds().define('springs', only());
    fc.assert(
      fc.property(fc.constantFrom(...places), damage, ([name, i, field], spoil) => {
        const book = firstBook();
        const step = book.recipes[name].steps[i];
        const named = spoil(step, field);
        const error = expect(() => juice.load(book)).to.throw(`Juice.load: "${name}".steps[${i}]`);
        error.with.property('message').that.includes(named);
        expect(juice.book).to.eql(bookOf({ springs: only() }));
      }),
      { numRuns: 400 },
    );
  });

  // biome-ignore format: a table
  const REFUSED = {
    'text': ['{}', 'what JSON.parse makes of that text'],
    'a newer format': [{ boing2d: 2, more: 1 }, 'book.boing2d is 2; give it to a newer boing2d'],
    'no format': [{ hit: only() }, 'book.boing2d is undefined; give a book such as'],
    'a list of recipes': [bookOf([]), 'recipes by name'],
    'a recipe that is a list of steps': [bookOf({ a: [{ do: 'flash' }] }), '"a".steps is undefined; give a list'],
    'a misspelt kind': [bookOf({ a: only({ do: 'spark' }) }), /"a".steps\[0].do is "spark".*"sparks"/],
    'a misspelt field': [bookOf({ a: only({ do: 'ring', colour: 'red' }) }), /"colour".*"color"/],
    'a kind that is not installed': [bookOf({ a: only({ do: 'rumble' }) }), 'use() first'],
    'a colour that is a number': [bookOf({ a: only({ do: 'flash', color: 255 }) }), 'color is 255; give a string'],
    'milliseconds': [bookOf({ a: { cooldown: 100, steps: [] } }), '"a".cooldown is 100'],
    'a missing recipe': [bookOf({ a: only({ do: 'play', name: 'kil' }) }), /"a".steps\[0].name is "kil".*"kill"/],
    'a recipe that plays itself': [bookOf({ hit: only({ do: 'play', name: 'hit' }) }), 'does not lead back'],
    'an optional step that JSON cannot hold': [bookOf({ a: only({ do: 'sound', optional: true, constructor: 1n }) }), 'steps[0].constructor is 1'],
  };
  for (const [what, [book, message]] of Object.entries(REFUSED)) {
    it(`is refused for ${what}`, () => {
      expect(() => Juice.headless().load(book)).to.throw(message);
    });
  }

  it('may refer ahead, but not close a circle with what is there already', () => {
    const plays = (name) => only({ do: 'play', name });
    const recipes = { a: plays('b'), b: plays('c'), c: only() };
    const juice = Juice.headless().load(bookOf(recipes));
    expect(() => juice.define('c', plays('a'))).to.throw('"c".steps[0].name is "a"');
    expect(juice.book.recipes).to.eql(recipes);
  });

  it('holds 500 recipes of 64 steps, of which a play starts 1,000', () => {
    const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, i) => [i, only()]));
    const full = Juice.headless()
      .load(bookOf(many(500)))
      .define('0', only());
    expect(() => full.define('more', only())).to.throw('the number of recipes is 501');
    const juice = Juice.headless();
    const long = (count) => only(...Array(count).fill({ do: 'flash' }));
    expect(() => juice.define('a', long(64)).define('b', long(65))).to.throw('"b".steps.length is 65');
    const repeated = (repeat) => only({ do: 'play', name: 'c', repeat: [0, repeat] });
    juice.define('c', long(9)).define('d', repeated(99));
    expect(() => juice.define('d', repeated(100))).to.throw(
      '"d": the number of steps that it starts is 1010',
    );
    expect(() => juice.define('c', long(10))).to.throw('"d": the number of steps that it starts is 1100');
    expect(() => juice.play(repeated(100), thing)).to.throw('is 1010');
  });

  it('has its optional steps checked when their kind is installed', () => {
    const juice = Juice.headless().define(
      'a',
      only({ do: 'rumble', amount: 7, optional: true }, { do: 'spin' }),
    );
    expect(juice.play('a', thing).animating(thing)).to.equal(true);
    expect(() => juice.use(soundSteps(), rumbleSteps())).to.throw('Juice.use: "a".steps[0].amount is 7');
    expect(() => juice.play(only({ do: 'sound', name: 'hit' }), thing)).to.throw('use() first');
  });
});
