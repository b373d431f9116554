import * as boing from 'boing2d';
import * as testing from 'boing2d/testing';
import { expect } from 'chai';
import { BYSTANDERS, MAKERS } from './bystanders.ts';
import { declaredMembers } from './declared.ts';
import { LIVES } from './disposables.ts';
import { EXAMPLES, examplesOf } from './examples.ts';

/** In Node there is no page to make a kit from, and only the layout of an example matters. */
const dummyKit = new Proxy({}, { get: () => () => boing.placeholder(1, 1) });

const callsOf = (members) => members.filter(({ role }) => role === 'call');

/** The declared options of a value that none of its examples gives. */
function missingFields({ fields, item }, values, path) {
  if (item && !Object.keys(fields).length) return missingFields(item, values.flat(), `${path}[]`);
  const objects = values.filter((value) => value?.constructor === Object);
  return Object.entries(fields).flatMap(([name, shape]) => {
    const given = objects.filter((object) => name in object).map((object) => object[name]);
    return given.length ? missingFields(shape, given, `${path}.${name}`) : [`${path}.${name}`];
  });
}

describe('the table of example calls', () => {
  it('misses no call that is hidden in an exported object', () => {
    const hasCalls = (value) =>
      typeof value === 'object' && Object.values(value).some((each) => each instanceof Function);
    const hiding = Object.entries({ ...boing, ...testing }).filter(
      ([name, value]) => hasCalls(value) && !(name in EXAMPLES),
    );
    expect(hiding.map(([name]) => name)).to.eql([]);
  });

  it('has every public function, constructor and method, and no other', () => {
    const declared = Object.entries(declaredMembers()).flatMap(([owner, members]) =>
      callsOf(members).map(({ name }) => `${owner}.${name}`),
    );
    const listed = Object.entries(EXAMPLES).flatMap(([owner, calls]) =>
      Object.keys(calls).map((name) => `${owner}.${name}`),
    );
    expect(
      declared.filter((name) => !listed.includes(name)),
      'missing',
    ).to.eql([]);
    expect(
      listed.filter((name) => !declared.includes(name)),
      'not public',
    ).to.eql([]);
    expect(Object.keys(EXAMPLES)).to.have.members(Object.keys(declaredMembers()));
  });

  it('has the owner of every bystander and maker', () => {
    expect(Object.keys({ ...BYSTANDERS, ...MAKERS }).filter((owner) => !(owner in EXAMPLES))).to.eql([]);
  });

  it('gives every argument and every option', () => {
    const missing = Object.entries(declaredMembers()).flatMap(([owner, members]) =>
      callsOf(members).flatMap(({ name, parameters }) => {
        const calls = examplesOf(owner, name).map((example) => example(dummyKit, new boing.TweenPool()));
        return parameters.flatMap((shape, i) => {
          const path = `${owner}.${name} ${shape.name}`;
          const given = calls.filter((args) => i < args.length).map((args) => args[i]);
          return given.length ? missingFields(shape, given, path) : [path];
        });
      }),
    );
    expect(missing).to.eql([]);
  });

  it('has a life, for the leak specs, of everything with dispose()', () => {
    const disposable = Object.entries(declaredMembers())
      .filter(([, members]) => members.some(({ name }) => name === 'dispose'))
      .map(([owner]) => owner);
    expect(Object.keys(LIVES)).to.include.members(disposable);
  });
});
