import { checkObject, finite, reject } from '../math/check.js';
import type { Filter } from './filter.js';
import { type FilterKind, makeFilter, SHARE } from './kind.js';
import { centreOf } from './run.js';

/** The values of a shader's uniforms, by name. */
export type Uniforms = Record<string, number | ArrayLike<number>>;

/** The fields of `shader`. Below an `amount` of 1, its result is mixed with the content. */
export interface ShaderFilter<U extends Uniforms = Uniforms> extends Filter {
  /** The object that was given. It is read at each draw. */
  readonly uniforms: U;
}

const MOST_NUMBERS = 64;
/** Names that the GLSL around the user's has taken. */
const TAKEN = /^(size|source|effect|main|shade|shaded[A-Z].*|(other)?[lL]ayer(At|Images|Maps|Limits))$/;

const AROUND = /* glsl */ `
  uniform vec2 size;
  uniform vec4 shadedBox; // left, top, width, height
  uniform float shadedShare;

  vec4 source(vec2 uv) {
    return layerAt(shadedBox.xy + uv * shadedBox.zw);
  }

  vec4 effect(vec2 uv);

  vec4 shade(vec2 p) {
    return mix(layerAt(p), effect((p - shadedBox.xy) / shadedBox.zw), shadedShare);
  }
`;

/**
 * A filter of your own, for WebGL; Canvas2D draws the content unfiltered. `glsl` defines `vec4 effect(vec2 uv)`, and
 * may use `source(uv)`, `size` and the `uniforms`. Those that it does not declare are a `float`, a `vec2` to `vec4`,
 * or an array of floats; declare one yourself to make it an `int`, a `bool` or a matrix. A list holds up to 64.
 */
export function shader<U extends Uniforms>(glsl: string, uniforms: U = {} as U): ShaderFilter<U> {
  if (typeof glsl !== 'string' || !/\beffect\s*\(/.test(glsl)) {
    reject('shader: glsl', glsl, 'GLSL that defines vec4 effect(vec2 uv)', 'string');
  }
  const lengths = Object.entries(checkObject('shader: uniforms', uniforms)).map(([name, value]) => {
    if (!/^[a-z]\w*$/i.test(name) || TAKEN.test(name))
      reject('shader: uniforms: a name', name, 'another', 'string');
    if (typeof value === 'number') finite(`shader: uniforms.${name}`, value);
    return { name, length: lengthOf(name, value) };
  });
  // A file's byte order mark and version line would be errors in the middle of a shader. No line may move.
  const own = glsl.replace(/^\uFEFF/, '').replace(/^[ \t]*#version.*/m, '');
  const code = own.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '');
  const declarations = lengths
    .filter(({ name }) => !new RegExp(`\\buniform\\b[^;]*\\b${name}\\b`).test(code))
    .map(({ name, length }) => declare(name, length));
  const whole = `${AROUND}${declarations.join('')}\n#line 1\n${own}`;

  const kind: FilterKind<Filter> = {
    name: 'shader',
    fields: { amount: { usual: 1, limits: SHARE } },
    webgl({ amount }, content, run) {
      const fault = run.gpu.shader.faultOf(whole);
      if (fault) throw new SyntaxError(explain(fault, own));
      for (const { name, length } of lengths) {
        if (lengthOf(name, uniforms[name]) === length) continue;
        reject(
          `shader: uniforms.${name}`,
          uniforms[name],
          length ? `a list of ${length}, as at first` : 'a number',
        );
      }
      const [x, y, halfWidth, halfHeight] = centreOf(run);
      const shadedBox = [x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight];
      return {
        glsl: whole,
        layer: content,
        uniforms: { ...uniforms, size: run.size, shadedBox, shadedShare: amount },
      };
    },
  };
  return Object.assign(makeFilter(kind, {}), { uniforms });
}

/** The length of a uniform's list, or 0 for a number. */
function lengthOf(name: string, value: number | ArrayLike<number>): number {
  if (typeof value === 'number') return 0;
  const isShort = typeof value === 'object' && value?.length > 0 && value.length <= MOST_NUMBERS;
  if (
    isShort &&
    (Array.isArray(value) || ArrayBuffer.isView(value)) &&
    Array.from(value).every((each) => typeof each === 'number')
  )
    return value.length;
  return reject(`shader: uniforms.${name}`, value, `a number, or a list of up to ${MOST_NUMBERS}`);
}

function declare(name: string, length: number): string {
  if (length >= 2 && length <= 4) return `uniform vec${length} ${name};`;
  return `uniform float ${name}${length ? `[${length}]` : ''};`;
}

/** The driver's first complaint, with the line of the user's source that it is about. */
function explain(log: string, glsl: string): string {
  const [, line, complaint] = /ERROR: \d+:(\d+): *(.*)/.exec(log) ?? [];
  const text = glsl.split(/\r\n?|\n/)[Number(line) - 1];
  return text === undefined ? `shader: ${log}` : `shader: line ${line}: ${complaint}\n  ${text.trim()}`;
}
