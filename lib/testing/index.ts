export { frameTimes, type SpringSettings, springSettings } from './arbitraries.js';
export {
  assertSpring,
  checkSpring,
  type LawResult,
  type SpringCheck,
  type SpringCheckOptions,
} from './check-spring.js';
export type { LawName } from './laws.js';
export type { SettingRange, SpringRanges } from './ranges.js';
export type { Counterexample, MakeSpring, SpringSubject } from './trial.js';
