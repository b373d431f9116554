// `boing2d/spring`: spring.ts without what it shares with spring tweens, and springs for CSS.
export { cssSpring } from './css-spring.js';
export { damp, dampAngle, describeSpring, Spring, type SpringDescription } from './spring.js';
export type { SpringSettings } from './spring-settings.js';
