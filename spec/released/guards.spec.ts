import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import ts from 'typescript';
import { root } from '../../scripts/bundle.mjs';
import { breaksBetween } from '../../scripts/compatibility.mjs';
import { publicInterface } from '../../scripts/declarations.mjs';

/** Each release, and the start of the SHA-256 of its folder's files. */
const RELEASES = { '065b972': '147058071537521c' };

const filesOf = (release) =>
  readdirSync(join(import.meta.dirname, release))
    .sort()
    .map((file) => join(import.meta.dirname, release, file));
const interfaceOf = (release) => readFileSync(join(import.meta.dirname, release, 'interface.txt'), 'utf8');

for (const [release, checksum] of Object.entries(RELEASES)) {
  describe(`the release ${release}`, () => {
    it('has its files as they were', () => {
      const hash = createHash('sha256');
      for (const file of filesOf(release)) hash.update(readFileSync(file));
      expect(hash.digest('hex').slice(0, 16)).to.equal(checksum);
    });

    it("has all of its interface in today's", () => {
      expect(breaksBetween(interfaceOf(release), publicInterface().text)).to.eql([]);
    });

    it('has programs that still compile', () => {
      const { options } = ts.getParsedCommandLineOfConfigFile(join(root, 'tsconfig.json'), {}, ts.sys);
      const programs = filesOf(release).filter((file) => file.endsWith('.ts'));
      const errors = ts.getPreEmitDiagnostics(ts.createProgram(programs, options));
      expect(programs).to.not.eql([]);
      expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).to.eql([]);
    });
  });
}

describe('the comparison of interfaces', () => {
  const released = interfaceOf('065b972');
  /** Each change is a piece of the interface, what to put in its place, and the break that this is. */
  const breaksOf = (changes) =>
    breaksBetween(
      released,
      changes.reduce((text, [piece, other]) => {
        expect(text).to.include(piece);
        return text.replace(piece, other);
      }, released),
    );

  it('finds each kind of removal and narrowing', () => {
    // biome-ignore format: a table
    const changes = [
      ['    restart(): void;\n', '', 'AnimatedText.restart is gone'],
      ['    set roll(roll: number);\n', '', 'Camera.roll can no longer be assigned'],
      ['set text(text: string | number)', 'set text(text: string)', 'AnimatedText.text takes less'],
      ['has(name: string | number)', 'has(name: string)', 'Atlas.has has changed its type'],
      ['shake(amount?: number): this;\n    kick', 'shake(amount: number): this;\n    kick', 'Camera.shake has changed its type'],
      ['constructor(levels?: ComfortLevels)', 'constructor(levels: ComfortLevels)', 'Comfort.new has changed its type'],
      ['back(overshoot?: number)', 'back()', 'back has lost the argument overshoot'],
      ['cssColor(color: Color): string', 'cssColor(color: Color): string | null', 'cssColor has changed its type'],
      ['        k?: number;\n', '', 'Camera.follow: options.k is gone'],
      ['    popIn?: number | false;', '    popIn?: number;', 'AnimatedTextOptions.popIn takes less'],
      ['    icon?: Drawable;\n', '', 'ButtonOptions.icon is gone'],
      ['    nx: number;', '    nx: number;\n    depth: number;', 'BoxHit.depth is newly required'],
      [" | 'multiply' | 'screen';", " | 'screen';", 'Blend takes less'],
      ['key: TweenKey<T>): number', 'key: TweenKey<T> & string): number', 'TweenPool.base has changed its type'],
      ['    static over(', '    static above(', 'Juice.over is gone'],
      ['    get flashColor(): Color;\n    set flashColor(color: Color);\n', '', 'Graphics.flashColor is gone'],
    ];
    expect(breaksOf(changes)).to.include.members(changes.map((change) => change[2]));
    expect(breaksOf([['\nsmoothstep\n', '\n']])).to.eql(['boing2d no longer exports smoothstep']);
  });

  it('allows additions, and members that move to a base class', () => {
    const changes = [
      ['    restart(): void;', '    restart(delay?: number): void;\n    skip(): void;'],
      ['has(name: string | number)', 'has(name: string | number | symbol)'],
      ['    popIn?: number | false;', '    popIn?: number | boolean;\n    gap?: number;'],
      [
        'class Clock {\n    #private;\n    time: number;',
        'class Base { time: number; }\nclass Clock extends Base {',
      ],
      ['\nsmoothstep\n', '\nsmoothstep\nBase\n'],
    ];
    expect(breaksOf(changes)).to.eql([]);
  });
});
