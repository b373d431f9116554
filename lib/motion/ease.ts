export * from './cubic-bezier.js';
export * from './easing.js';
export * from './spring-ease.js';
