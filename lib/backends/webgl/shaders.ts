import {
  BOX,
  CORE,
  DISC,
  EDGE,
  GLYPHS,
  IMAGE,
  recordGlsl,
  SIDES,
  SOLID,
  TRIANGLE,
} from '../../graphics/records.js';
import { FLOAT_ERROR, LEAN, ROUNDING, THINNEST } from '../../graphics/snapping.js';

/** How many textures one draw call can show. WebGL2 promises 16 units, and the records take one. */
export const SLOTS = 15;

/** Records to a draw call that has groups: as many as 16 bits of depth tell apart. */
export const MOST_GROUPED = 16384;

/** What a draw call may hold, each with all before it. */
export enum Content {
  Pictures,
  Boxes,
  /** Polylines and polygons. */
  Groups,
}

/** What both shaders start with. The values go `out` of the one and `in` to the other. */
function header(direction: 'in' | 'out'): string {
  return /* glsl */ `#version 300 es
    precision highp float;
    precision highp int;

    ${direction} vec2 p;            // The position, in the quad's own units.
    flat ${direction} vec4 toLocal; // The rows of the matrix from canvas pixels to those units.
    flat ${direction} vec4 shape;   // A shape's width, height, radius and stroke, or a frame's w, h, x, y.
    flat ${direction} vec2 zoom;    // Canvas pixels to one of those units.
    flat ${direction} vec4 color, flash;
    flat ${direction} int kind, slot;
  `;
}

/** The GLSL of one way to draw records. Keep each in a constant, since its programs are cached by it. */
export interface Shaders {
  vertex(): string;
  fragment(slots: number, content: Content): string;
}

/** These draw records as they are stored. */
export const STORED: Shaders = {
  vertex: () => vertexShader(/* glsl */ `Record recordAt(int index) { return readRecord(index); }`),
  fragment: fragmentShader,
};

/**
 * There are no attributes: each vertex fetches its record by `gl_VertexID`. That uploads as little as instancing
 * does, which is many times slower where WebGL runs in software. `reader` defines `recordAt`, which may work one out.
 */
export function vertexShader(reader: string): string {
  return /* glsl */ `${header('out')}
    ${recordGlsl()}

    // The transforms of plain and of posed records. Each takes points relative to its From, which keeps far
    // places precise.
    uniform mat3x2 plainView, posedView;
    uniform vec2 plainFrom, posedFrom;
    uniform vec2 canvas;
    // How far the viewport reaches beyond the canvas.
    uniform float margin;
    // Whether plain rectangles snap to pixels.
    uniform bool crisp;
    // These apply on top of each record's own.
    uniform vec4 allTint, allFlash;

    // GLSL's own may be out by 1/2000, which shows on a large picture. So this takes the Taylor series for a
    // sixteenth of the angle, within a sixteenth of a turn, and doubles it four times by complex squaring.
    vec2 cosSin(float angle) {
      float a = angle / 16.;
      a -= .39269908 * round(a / .39269908);
      float q = a * a;
      vec2 z = vec2(1. - q * (.5 - q / 24.), a * (1. - q * (1. - q / 20.) / 6.));
      for (int n = 0; n < 4; n++) z = mat2(z, -z.y, z.x) * z;
      return z;
    }

    ${reader}

    void main() {
      int index = gl_VertexID >> 2;
      vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1);
      Record record = recordAt(index);

      // The quad's own units go to canvas pixels by origin + m * p.
      mat3x2 view = record.posed ? posedView : plainView;
      mat2 m = mat2(record.axes);
      vec2 origin = record.origin - (record.posed ? posedFrom : plainFrom);
      if (record.posed) {
        vec2 z = cosSin(record.pose.x);
        m = mat2(z * record.pose.y, vec2(-z.y, z.x) * record.pose.z);
        origin += m * record.offset;
      }
      m = mat2(view) * m;
      origin = view * vec3(origin, 1);
      mat2 back = inverse(m);
      toLocal = vec4(transpose(back));
      vec2 pixel = vec2(length(toLocal.xy), length(toLocal.zw));
      zoom = 1. / pixel;

      kind = record.kind;
      slot = record.slot;
      color = record.color * allTint;
      flash = vec4(0);
      shape = record.shape;
      if (kind < ${BOX}) {
        flash = vec4(record.flash.rgb * allFlash.rgb, mix(record.flash.a, 1., allFlash.a));
        shape = record.area;
        if (kind == ${SOLID} || kind == ${DISC}) {
          shape = vec4(1, 1, kind == ${DISC} ? .5 : 0., 1);
          kind = ${BOX};
        }
      }

      // Upright images snap to pixels by the rule in snapping.ts, so that tiles meet without seams.
      vec4 lean = abs(vec4(m));
      bool upright = all(lessThan(lean.yz, ${LEAN} * lean.xw)) || all(lessThan(lean.xw, ${LEAN} * lean.yz));
      bool plain = crisp && kind == ${BOX} && shape.z == 0. && 2. * shape.w >= min(shape.x, shape.y);
      bool snap = (kind == ${IMAGE} || plain) && upright && all(greaterThanEqual(shape.xy, ${THINNEST} * pixel));
      // A snapped image has no edge to soften, like text.
      if (snap && !plain) kind = ${GLYPHS};

      // Any other quad grows by half a pixel, for the fragment shader to soften its edge.
      p = corner * shape.xy;
      if (!snap) p += (corner - .5) * pixel * vec2(kind != ${GLYPHS} && kind != ${EDGE}, kind != ${GLYPHS});

      // It is cut off well outside the canvas, since rasterisers lose one that reaches much further.
      vec2 centre = back * (canvas / 2. - origin), reach = 2. * length(canvas) * pixel;
      p = clamp(p, centre - reach, centre + reach);

      vec2 position = origin + m * p;
      if (snap) {
        // Storing the place lost nothing if it is a whole number.
        vec2 stored = abs(record.origin) * sign(fract(record.origin));
        vec2 extent = (record.posed ? 64. : 8.) * abs(m * shape.xy);
        vec2 slack = ${FLOAT_ERROR} * (4. * abs(position) + abs(mat2(view) * stored) + extent);
        position = floor(position + ${ROUNDING} + sign(m * ((corner - .5) * shape.xy)) * min(slack, .25));
        p = plain ? shape.xy / 2. : back * (position - origin);
      }
      if (kind == ${TRIANGLE}) position = corner.y > 0. ? record.axes.zw : corner.x > 0. ? record.axes.xy : origin;
      else if (determinant(m) == 0.) position = vec2(0);

      // A later record is nearer, but those of a group are level.
      int depth = kind > ${BOX} ? record.group : index & ${MOST_GROUPED - 1};
      gl_Position = vec4(((position + margin) / (canvas + 2. * margin) * 2. - 1.) * vec2(1, -1), 1. - float(depth + 1) / ${MOST_GROUPED}., 1);
    }
  `;
}

/** The shader for draw calls that show up to `slots` textures. */
export function fragmentShader(slots: number, content: Content): string {
  // GLSL indexes samplers only by constants.
  const cases = Array.from(
    { length: slots },
    (_, i) => /* glsl */ `case ${i}: texel = pick(images[${i}], at); break;`,
  );
  return /* glsl */ `${header('in')}
    uniform sampler2D images[${slots}];
    out vec4 result;

    vec4 pick(sampler2D image, vec2 at) {
      return textureLod(image, at / vec2(textureSize(image, 0)), 0.);
    }

    // How much of this pixel lies between two bounds, on each axis.
    vec2 span(vec2 low, vec2 high) {
      return clamp((high - p) * zoom + .5, 0., 1.) - clamp((low - p) * zoom + .5, 0., 1.);
    }

    // How much of it a rounded box covers: exact for upright sides however thin, and by distance round corners.
    float cover(float inset, float radius) {
      vec2 sides = span(vec2(inset), shape.xy - inset);
      vec2 away = p - clamp(p, vec2(inset + radius), max(shape.xy - inset - radius, inset + radius));
      float area = sides.x * sides.y, far = length(away);
      if (radius <= 0. || far == 0.) return area;
      return min(area, max(.5 - (far - radius) * far / length(mat2(toLocal) * away), 0.));
    }

    // Takes off what a polygon's next edge cuts away, which keeps sharp tips sharp.
    float trim(float area, vec2 from, float turn) {
      float other = clamp(.5 + dot(from, vec2(sin(turn), cos(turn))), 0., 1.);
      return mix(area * other, turn < 1.57 ? min(area, other) : max(area + other - 1., 0.), abs(cos(turn)));
    }

    void main() {
      vec4 texel = vec4(1);
      float area = 1.;
      if (kind < ${BOX}) {
        // Samples stay half a texel inside a frame, so that its neighbours cannot bleed in.
        vec2 at = shape.zw + clamp(p, vec2(.5), shape.xy - .5);
        switch (slot) { ${cases.join('')} }
        vec2 sides = span(vec2(0), shape.xy);
        if (kind == ${IMAGE}) area = sides.x * sides.y;
      }
      #if ${content} >= ${Content.Boxes}
      else if (kind == ${BOX}) {
        area = cover(0., shape.z);
        // An outline is a box less the box inside it.
        if (2. * shape.w < min(shape.x, shape.y)) area = max(area - cover(shape.w, max(shape.z - shape.w, 0.)), 0.);
      }
      #endif
      #if ${content} >= ${Content.Groups}
      else if (kind == ${EDGE}) {
        area = trim(trim(clamp(.5 + p.y, 0., 1.), p, shape.z), vec2(shape.x - p.x, p.y), shape.w);
      } else if (kind < ${EDGE}) {
        area = kind == ${SIDES} ? span(vec2(0), shape.xy).y : cover(0., shape.z);
        // A discarded pixel is left to a later record of the group.
        if (area < (kind == ${CORE} ? .99 : .002)) discard;
        if (kind == ${SIDES} && (p.x < shape.z || p.x > shape.x - shape.z)) discard;
      }
      #endif
      result = vec4(mix(texel.rgb * color.rgb, flash.rgb * texel.a, flash.a), texel.a) * color.a * area;
    }
  `;
}
