import { expect } from 'chai';
import ts from 'typescript';
import { root } from '../../../scripts/bundle.mjs';

// A line under `@ts-expect-error` that compiles is an error too.
const program = `
import { TweenPool } from './motion/tween.js';
const tweens = new TweenPool();
const hero = { x: 0, label: 'a', fill: '#fff', speed: undefined as number | undefined };
class Ship {
  x = 0;
  jump(): void { tweens.to<Ship>(this, { x: 1 }, 1); }
}
tweens.to(hero, { x: 1, speed: 2, r: 1, sx: 1, sy: 1, alpha: 1, tint: 1 }, 1);
tweens.to(new Ship(), { x: 1 }, 1);
tweens.to([1, 2], { 0: 5 }, 1);
tweens.pull(new Float32Array(2), { 1: 5 }, { k: 50 });
tweens.to({} as Record<string, number>, { any: 5 }, 1);
tweens.scaleFrom(hero, 2, 1);
tweens.fade(hero, 0, 1, 1, { key: 'x' });
tweens.tint(hero, 0, 'red', 1, { key: 'fill' });
tweens.keyframes(hero, [{ values: { x: 1 }, duration: 1 }, { values: { sx: 1 }, duration: 1 }]);
// @ts-expect-error
tweens.to(hero, { z: 1 }, 1);
// @ts-expect-error
tweens.moveBy(hero, { x: 1, label: 1 }, 1);
// @ts-expect-error
tweens.to(hero, { x: '1' }, 1);
// @ts-expect-error
tweens.scaleBy(hero, { z: 2 }, 1);
// @ts-expect-error
tweens.fade(hero, 0, 1, 1, { key: 'fill' });
// @ts-expect-error
tweens.keyframes(hero, [{ values: { z: 1 }, duration: 1 }]);
// @ts-expect-error
tweens.base(hero, 'z');
// @ts-expect-error
tweens.to([1, 2], { x: 5 }, 1);
`;

describe('TweenPool types', () => {
  it('accept the numeric keys of a target, and no others', () => {
    const file = `${root}/lib/program.ts`.replaceAll('\\', '/');
    const options = {
      strict: true,
      module: ts.ModuleKind.NodeNext,
      target: ts.ScriptTarget.ES2022,
      types: [],
    };
    const host = ts.createCompilerHost(options);
    const { readFile } = host;
    host.readFile = (name) => (name === file ? program : readFile(name));
    const compiled = ts.createProgram([file], options, host);
    const errors = compiled.getSemanticDiagnostics(compiled.getSourceFile(file));
    expect(compiled.getSourceFile(file)?.text).to.equal(program);
    expect(errors.map((error) => ts.formatDiagnostic(error, host))).to.eql([]);
  });
});
