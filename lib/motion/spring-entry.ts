// `boing2d/spring`: spring.ts without what it shares with spring tweens.
export { damp, dampAngle, describeSpring, Spring, type SpringDescription } from './spring.js';
