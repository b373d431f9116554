import { scratchContext } from '../../../../graphics/scratch.js';
import { readSetting } from '../../canvas/read-setting.js';
import { type Log, State } from './log.js';
import { LOOK_SETTINGS } from './settings.js';

/** A context keeps its transform in single precision. */
const ROUNDING = 1e-3;

/** Reads whatever was set on a context before `attach`, and so was not noted. The calls noted so far lack it. */
export function readOlderState(log: Log): void {
  const { context, state } = log;
  const [fresh, initial, transform] = [scratchContext(), new State(), context.getTransform()];
  const isSet = (name: string): boolean => readSetting(context, name) !== readSetting(fresh, name);
  const read = (names: string[]): object =>
    Object.fromEntries(names.map((name) => [name, readSetting(context, name)]));
  const looks = LOOK_SETTINGS.filter((name) => !(name in state.look) && isSet(name));
  const paints = (['fillStyle', 'strokeStyle', 'globalAlpha'] as const).filter(
    (name) => state[name] === initial[name] && isSet(name),
  );
  const dash = state.look.dash ? [] : context.getLineDash();
  const isMoved = (['a', 'b', 'c', 'd', 'e', 'f'] as const).some(
    (cell) => Math.abs(transform[cell] - state.transform[cell]) > ROUNDING,
  );
  if (!looks.length && !paints.length && !dash.length && !isMoved) return;
  Object.assign(state, read(paints), {
    look: { ...state.look, ...read(looks), ...(dash.length && { dash }) },
  });
  state.transform.copy(transform);
  log.knownFrom = log.count;
}
