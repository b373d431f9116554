import { DISC, POSED, ROW, SOLID } from '../../graphics/records.js';
import { FLOAT_ERROR, LEAN, ROUNDING, THINNEST } from '../../graphics/snapping.js';

/** How many textures one draw call can show. WebGL2 promises 16 units, and the records take one. */
export const SLOTS = 15;

/** A picture of text: an image whose edges are transparent and need no antialiasing. */
export const GLYPHS = 3;
export const BOX = 4;
// The records of one polyline or polygon share a depth, so the first to reach a pixel is the only one to
// blend there. A polyline goes down in three passes, so that a pixel gets its fullest coverage first.
/** The fully covered pixels of a line segment. */
export const CORE = 5;
/** Its soft sides. */
export const SIDES = 6;
/** Its soft round ends. */
export const ENDS = 7;
/** The pixel-wide soft band along a polygon's edge. Its radius and stroke are the convex turns at its ends. */
export const EDGE = 8;
/** Three points in canvas pixels, in place of a matrix. */
export const TRIANGLE = 9;

const HEAD = '#version 300 es\nprecision highp float;precision highp int;';

/**
 * There are no attributes: each vertex fetches its record (see records.ts) by `gl_VertexID`. That uploads as
 * little as instancing does, which is many times slower where WebGL runs in software.
 *
 * A posed frame's angle comes from series for a sixteenth of it, doubled four times: GLSL's `sin` may be out
 * by 1/2000, which shows on a large picture. `lens` is the transform that posed frames were drawn under,
 * and `view` that of the rest. Each takes points relative to its `From`, which keeps far places precise.
 *
 * `p` is the position in the quad's own units and `pixel` the size of a pixel in them. A quad grows by half
 * a pixel so that the fragment shader can soften its edge. Upright images, and plain rectangles if `crisp`,
 * snap to pixels instead, by the rule in snapping.ts, so that tiles meet without seams. A quad is cut off well
 * outside the canvas, since rasterisers lose one that reaches much further.
 */
export function vertexShader(): string {
  return `${HEAD}
uniform highp isampler2D records;
uniform mat3x2 view,lens;
uniform vec2 canvas,viewFrom,lensFrom;
uniform bool crisp;
uniform vec4 tint,flash;
out vec2 p;
flat out vec4 color,glow,shape,toLocal;
flat out ivec2 style;
vec4 rgba(uint c){return vec4(c>>16&255u,c>>8&255u,c&255u,c>>24)/255.;}
void main(){
int i=gl_VertexID>>2;
ivec2 at=ivec2(i%${ROW}*3,i/${ROW});
vec4 axes=intBitsToFloat(texelFetch(records,at,0));
uvec4 middle=uvec4(texelFetch(records,at+ivec2(1,0),0)),last=uvec4(texelFetch(records,at+ivec2(2,0),0));
int tag=int(middle.w),kind=tag&15;
mat2 m=mat2(axes);
vec2 origin=uintBitsToFloat(middle.xy),corner=vec2(gl_VertexID&1,gl_VertexID>>1&1);
shape=uintBitsToFloat(last);
vec2 stored=abs(origin)*sign(fract(origin));
bool posed=kind<${BOX}&&tag>=${POSED};
if(posed){
float a=axes.x/16.;
a-=.39269908*round(a/.39269908);
float q=a*a;
vec2 z=vec2(1.-q*(.5-q/24.),a*(1.-q*(1.-q/20.)/6.));
for(int n=0;n<4;n++)z=mat2(z,-z.y,z.x)*z;
m=mat2(z*axes.y,vec2(-z.y,z.x)*axes.z);
origin=origin-lensFrom+m*vec2(axes.w,shape.w);
}else origin-=viewFrom;
mat3x2 place=posed?lens:view;
m=mat2(place)*m;
origin=place*vec3(origin,1);
mat2 back=inverse(m);
toLocal=vec4(back[0].x,back[1].x,back[0].y,back[1].y);
vec2 pixel=vec2(length(toLocal.xy),length(toLocal.zw));
color=rgba(middle.z)*tint;
glow=vec4(0);
if(kind<${BOX}){
glow=rgba(last.z);
glow=vec4(glow.rgb*flash.rgb,mix(glow.a,1.,flash.a));
shape=vec4(last.y&65535u,last.y>>16,last.x&65535u,last.x>>16);
if(kind==${SOLID}||kind==${DISC}){shape=vec4(1,1,kind==${DISC}?.5:0.,1);kind=${BOX};}
}
vec4 lean=abs(vec4(m));
bool upright=all(lessThan(lean.yz,${LEAN}*lean.xw))||all(lessThan(lean.xw,${LEAN}*lean.yz));
bool plain=crisp&&kind==${BOX}&&shape.z==0.&&2.*shape.w>=min(shape.x,shape.y);
bool snap=(kind==0||plain)&&upright&&all(greaterThanEqual(shape.xy,${THINNEST}*pixel));
if(snap&&!plain)kind=${GLYPHS};
p=corner*shape.xy;
if(!snap)p+=(corner-.5)*pixel*vec2(kind!=${GLYPHS}&&kind!=${EDGE},kind!=${GLYPHS});
vec2 centre=back*(canvas/2.-origin),reach=2.*length(canvas)*pixel;
p=clamp(p,centre-reach,centre+reach);
vec2 position=origin+m*p;
if(snap){
vec2 extent=abs(m*shape.xy);
vec2 slack=${FLOAT_ERROR}*(4.*abs(position)+abs(mat2(place)*stored)+(posed?64.:8.)*extent);
position=floor(position+${ROUNDING}+sign(m*((corner-.5)*shape.xy))*min(slack,.25));
p=plain?shape.xy/2.:back*(position-origin);
}
if(kind==${TRIANGLE})position=corner.y>0.?axes.zw:corner.x>0.?axes.xy:origin;
else if(determinant(m)==0.)position=vec2(0);
style=ivec2(kind,tag>>4&15);
gl_Position=vec4((position/canvas*2.-1.)*vec2(1,-1),1.-float((kind>${BOX}?tag>>8:i&16383)+1)/16384.,1);
}`;
}

/**
 * `cover` is how much of a pixel a rounded box covers: exact for upright sides however thin, and by distance
 * round the corners. `trim` takes off what a polygon's next edge cuts away, which keeps sharp tips sharp.
 * Samples stay half a texel inside a frame, so that its neighbours cannot bleed in.
 */
export function fragmentShader(slots: number, grouped: boolean): string {
  const cases = Array.from({ length: slots }, (_, i) => `case ${i}:c=pick(images[${i}],at);break;`);
  return `${HEAD}
uniform sampler2D images[${slots}];
in vec2 p;
flat in vec4 color,glow,shape,toLocal;
flat in ivec2 style;
out vec4 result;
vec4 pick(sampler2D image,vec2 at){return textureLod(image,at/vec2(textureSize(image,0)),0.);}
vec2 span(vec2 low,vec2 high){
vec2 pixel=vec2(length(toLocal.xy),length(toLocal.zw));
return clamp((high-p)/pixel+.5,0.,1.)-clamp((low-p)/pixel+.5,0.,1.);
}
float cover(float inset,float radius){
vec2 sides=span(vec2(inset),shape.xy-inset),away=p-clamp(p,vec2(inset+radius),max(shape.xy-inset-radius,inset+radius));
float area=sides.x*sides.y,far=length(away);
if(radius<=0.||far==0.)return area;
return min(area,max(.5-(far-radius)*far/length(mat2(toLocal)*away),0.));
}
float trim(float area,vec2 from,float turn){
float other=clamp(.5+dot(from,vec2(sin(turn),cos(turn))),0.,1.);
return mix(area*other,turn<1.57?min(area,other):max(area+other-1.,0.),abs(cos(turn)));
}
void main(){
int kind=style.x;
vec4 c=vec4(1);
float area=1.;
if(kind<${BOX}){
vec2 at=shape.zw+clamp(p,vec2(.5),shape.xy-.5);
switch(style.y){${cases.join('')}}
if(kind==0)area=cover(0.,0.);
}else if(kind==${BOX}){
area=cover(0.,shape.z);
if(2.*shape.w<min(shape.x,shape.y))area=max(area-cover(shape.w,max(shape.z-shape.w,0.)),0.);
}
#if ${+grouped}
else if(kind==${EDGE}){
area=trim(trim(clamp(.5+p.y,0.,1.),p,shape.z),vec2(shape.x-p.x,p.y),shape.w);
}else if(kind<${EDGE}){
area=kind==${SIDES}?span(vec2(0),shape.xy).y:cover(0.,shape.z);
if(area<(kind==${CORE}?.99:.002)||kind==${SIDES}&&(p.x<shape.z||p.x>shape.x-shape.z))discard;
}
#endif
result=vec4(mix(c.rgb*color.rgb,glow.rgb*c.a,glow.a),c.a)*color.a*area;
}`;
}
