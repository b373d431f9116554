export type { Atlas } from './atlas/atlas.js';
export { AtlasError } from './atlas/atlas-error.js';
export type { Picture } from './atlas/download.js';
export * from './atlas/grid-atlas.js';
export * from './atlas/load-atlas.js';
export * from './atlas/load-images.js';
export { parseAtlas } from './atlas/parse-atlas.js';
export type { Sheet, SheetAnimation, SheetFrame, SheetInsets } from './atlas/sheet.js';
export { type AttachOptions, attach } from './attach.js';
export { CanvasGraphics } from './backends/canvas/canvas-graphics.js';
export { type CreateGraphicsOptions, createGraphics } from './backends/create-graphics.js';
export type { SpriteColumns } from './backends/many/columns.js';
export { drawMany } from './backends/many/draw-many.js';
export { WebGLGraphics } from './backends/webgl/webgl-graphics.js';
export * from './core.js';
export { AnimatedText, type AnimatedTextOptions } from './effects/animated-text.js';
export { Camera, type CameraOffset, type CameraOptions, type JoltOptions } from './effects/camera.js';
export { Counter } from './effects/counter.js';
export {
  FlashMeter,
  type FlashMeterOptions,
  type FlashReading,
  type FramePixels,
} from './effects/flash-meter/flash-meter.js';
export type { ParticleOptions, ParticleRange } from './effects/particle-flight.js';
export { confetti, debris, type ParticlePreset, smoke, sparks } from './effects/particle-presets.js';
export {
  type ParticlePoolOptions,
  type ParticleStream,
  Particles,
  type StreamOptions,
} from './effects/particles.js';
export { type PopupOptions, Popups } from './effects/popups.js';
export { type FlashOptions, ScreenFlash } from './effects/screen-flash.js';
export { Shatter, type ShatterOptions } from './effects/shatter.js';
export { faceVelocity, type Stretch, stretch } from './effects/stretch.js';
export type { TextSpan } from './effects/text-spans.js';
export { Trail, type TrailOptions } from './effects/trail.js';
export { WobbleLine, type WobbleLineOptions } from './effects/wobble-line.js';
export * from './filters/bloom.js';
export * from './filters/dissolve.js';
export type { Filter } from './filters/filter.js';
export { filtered } from './filters/filtered.js';
export * from './filters/glow.js';
export * from './filters/outline.js';
export * from './filters/pixelate.js';
export * from './filters/rgb-split.js';
export * from './filters/scanlines.js';
export * from './filters/shader.js';
export * from './filters/shadow.js';
export * from './filters/shockwave.js';
export * from './filters/vignette.js';
export * from './filters/wipe.js';
export { Animator, type FrameAnimation, type PlayOptions } from './graphics/animator.js';
export type { RawDraw, Stats } from './graphics/backend.js';
export { type Drawable, type Frame, frameOf, placeholder } from './graphics/frame.js';
export type { Graphics } from './graphics/graphics.js';
export { nineSlice } from './graphics/nine-slice.js';
export type { Blend } from './graphics/pass.js';
export { type PixelTextOptions, pixelText } from './graphics/pixel-text.js';
export type { AnyCanvas, Context2D } from './graphics/scratch.js';
export { type Sprite, spriteBox } from './graphics/sprite.js';
export { SpriteBatch } from './graphics/sprite-batch.js';
export { StatsOverlay } from './graphics/stats-overlay.js';
export type { GraphicsOptions } from './graphics/surface.js';
export * from './juice/juice.js';
export * from './layers/clip.js';
export * from './layers/render-target.js';
export type { Matrix } from './math/affine.js';
export {
  type Box,
  type BoxHit,
  bounceOffBox,
  boxAt,
  boxesOverlap,
  type MovingBody,
  pointInBox,
} from './math/box.js';
export { type Color, cssColor, mixColors, parseColor } from './math/color.js';
export * from './math/random.js';
export * from './math/transform.js';
export { cssSpring } from './motion/css-spring.js';
export * from './motion/ease.js';
export * from './motion/glide.js';
export { damp, dampAngle, describeSpring, Spring, type SpringDescription } from './motion/spring.js';
export type { SpringSettings } from './motion/spring-settings.js';
export * from './motion/timeline.js';
export * from './motion/tween.js';
export * from './scene/node.js';
export type { NodeSprite, SceneNode } from './scene/scene-node.js';
export * from './sound/sound.js';
export { type SynthOptions, type SynthPreset, synth } from './sound/synth.js';
export * from './time/clock.js';
export * from './time/loop.js';
export * from './time/timer.js';
export type { InputPointer } from './ui/fingers.js';
export { Input } from './ui/input.js';
export type { PadButton } from './ui/pad-buttons.js';
export * from './ui/springy.js';
export type { Theme } from './ui/theme.js';
export * from './ui/ui.js';
