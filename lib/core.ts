export { JuiceCore } from './juice/core.js';
export type { JuiceKey, Pose } from './juice/reactions.js';
export type { JuiceOptions } from './juice/stage.js';
