// A small particle costs mostly its four corners and two triangles. As one point it has a single vertex, and software
// WebGL draws it in three fifths of the time. These shaders put the same pixels down as the sprite shaders do.
import { Content, type Shaders } from '../../backends/webgl/shaders.js';
import { DISC, IMAGE, recordGlsl, SOLID } from '../../graphics/records.js';
import { LEAN, ROUNDING, THINNEST } from '../../graphics/snapping.js';
import { particleReader } from './particle-records.js';

export const POINTS: Shaders = { vertex: pointVertexShader, fragment: pointFragmentShader };

function header(direction: 'in' | 'out'): string {
  return /* glsl */ `#version 300 es
    precision highp float;
    precision highp int;

    flat ${direction} vec2 start;   // The point's top-left, in the frame's own units.
    flat ${direction} vec4 toLocal; // The rows of the matrix from canvas pixels to those units.
    flat ${direction} vec2 zoom;    // Canvas pixels to one of those units.
    flat ${direction} vec4 edges;   // The left, top, right and bottom of what is filled, in those units times zoom.
    flat ${direction} vec4 shape;   // The frame's w, h, x, y.
    flat ${direction} vec4 color;
    flat ${direction} float side;   // The point's, in canvas pixels.
    flat ${direction} int kind, slot;
  `;
}

/** Makes each point a square of whole pixels round its particle. */
function pointVertexShader(): string {
  return /* glsl */ `${header('out')}
    ${recordGlsl()}
    ${particleReader()}

    uniform mat3x2 posedView;
    uniform vec2 posedFrom, canvas;
    uniform float margin;
    uniform bool crisp;
    uniform vec4 allTint;

    void main() {
      Record record = recordAt(gl_VertexID);
      kind = record.kind;
      slot = record.slot;
      shape = record.area;
      color = record.color * allTint;

      // The frame's own units go to canvas pixels by origin + m * p.
      vec2 z = vec2(cos(record.pose.x), sin(record.pose.x));
      mat2 m = mat2(z * record.pose.y, vec2(-z.y, z.x) * record.pose.z);
      vec2 origin = posedView * vec3(record.origin - posedFrom + m * record.offset, 1);
      m = mat2(posedView) * m;
      mat2 back = inverse(m);
      toLocal = vec4(transpose(back));
      vec2 pixel = vec2(length(toLocal.xy), length(toLocal.zw));
      zoom = 1. / pixel;

      // An upright one snaps to pixels. Any other grows by half a pixel, for its edge to be softened.
      vec4 lean = abs(vec4(m));
      bool upright = all(lessThan(lean.yz, ${LEAN} * lean.xw)) || all(lessThan(lean.xw, ${LEAN} * lean.yz));
      bool hard = kind == ${IMAGE} || crisp && kind == ${SOLID};
      bool snap = hard && upright && all(greaterThanEqual(shape.xy, ${THINNEST} * pixel));
      vec2 centre = origin + m * shape.xy / 2.;
      vec2 reach = mat2(lean) * (snap ? shape.xy : shape.xy + pixel) / 2.;
      vec2 low = floor(centre - reach + ${ROUNDING}), high = floor(centre + reach + ${ROUNDING});
      vec2 from = back * (low - origin), to = back * (high - origin);
      edges = (snap ? vec4(min(from, to), max(from, to)) : vec4(0, 0, shape.xy)) * zoom.xyxy;

      // Some GPUs drop a point whose centre is off the viewport, so it is moved wholly on.
      low = max(low, -margin);
      vec2 extent = min(high, canvas + margin) - low;
      side = max(extent.x, extent.y);
      low = min(low, canvas + margin - side);
      start = back * (low - origin);

      bool shows = determinant(m) != 0. && min(extent.x, extent.y) > 0.;
      gl_PointSize = shows ? side : 1.;
      gl_Position = shows ? vec4(((2. * (low + margin) + side) / (canvas + 2. * margin) - 1.) * vec2(1, -1), 0, 1) : vec4(-9, -9, -9, 1);
    }
  `;
}

function pointFragmentShader(slots: number, content: Content): string {
  const cases = Array.from(
    { length: slots },
    (_, i) =>
      /* glsl */ `case ${i}: texel = textureLod(images[${i}], at / vec2(textureSize(images[${i}], 0)), 0.); break;`,
  );
  return /* glsl */ `${header('in')}
    uniform sampler2D images[${slots}];
    uniform vec4 allFlash;
    out vec4 result;

    void main() {
      vec2 p = start + gl_PointCoord * side * mat2(toLocal);
      vec4 beyond = clamp(edges - (p * zoom).xyxy + .5, 0., 1.);
      float area = (beyond.z - beyond.x) * (beyond.w - beyond.y);
      vec4 texel = vec4(1);
      if (kind == ${IMAGE}) {
        vec2 at = shape.zw + clamp(p, vec2(.5), shape.xy - .5);
        switch (slot) { ${cases.join('')} }
      }
      #if ${content} >= ${Content.Boxes}
      vec2 away = p - .5;
      float far = length(away);
      if (kind == ${DISC} && far > 0.) area = min(area, max(.5 - (far - .5) * far / length(mat2(toLocal) * away), 0.));
      #endif
      result = vec4(mix(texel.rgb * color.rgb, allFlash.rgb * texel.a, allFlash.a), texel.a) * color.a * area;
    }
  `;
}
