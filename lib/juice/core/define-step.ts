import { checkCallback, checkObject, finite, reject } from '../../math/check.js';
import { checkFields, checkName } from '../../math/spelling.js';
import { checkField, TIMING } from './check.js';
import { RecipePack } from './pack.js';
import type { Step, StepField } from './step.js';

/** What a step's `run` gets for these fields. */
type StepValues<Fields> = {
  [Name in keyof Fields]: Fields[Name] extends { type: infer Type }
    ? { name: string; font: string | undefined; color: number | undefined; flag: boolean | undefined }[Type &
        ('name' | 'font' | 'color' | 'flag')]
    : Fields[Name] extends { each: true }
      ? [min: number, max: number]
      : Fields[Name] extends { usual: unknown }
        ? number
        : number | undefined;
};

// biome-ignore format: a list
const MEMBERS = [
  'name', 'fields', 'run', 'state', 'follows', 'inGroup', 'beforeTurn', 'isUnseen', 'reworks', 'sweep', 'isLarge',
];

function checkDeclared(name: string, given: StepField): StepField {
  const what = `defineStep: fields.${name}`;
  const field = { ...checkObject(what, given) };
  if (name === 'do' || name in TIMING)
    reject('defineStep: a field', name, 'a name that not every step has', 'string');
  if ('type' in field) {
    checkName(`${what}.type`, checkFields(what, field, ['type', 'choices']).type, [
      'color',
      'font',
      'flag',
      'name',
    ]);
    const { choices = [] } = field as { choices?: unknown };
    if (!Array.isArray(choices) || choices.some((choice) => typeof choice !== 'string'))
      reject(`${what}.choices`, choices, 'a list of strings');
  } else {
    checkFields(what, field, ['usual', 'min', 'max', 'unit', 'each']);
    finite(`${what}.max`, field.max, finite(`${what}.min`, field.min));
    if (typeof field.unit !== 'string') reject(`${what}.unit`, field.unit, 'a string, such as "seconds"');
    checkField(`${what}.usual`, field, field.each ? (field.usual ?? null) : field.usual);
  }
  return field;
}

/** Makes a kind of step, for `juice.use`. It then works as `{do: name}` on every host, in books and in the tuner. */
export function defineStep<
  const Fields extends Record<string, StepField> = Record<never, never>,
  State = undefined,
>(step: Omit<Step<StepValues<Fields>, State>, 'fields'> & { fields?: Fields }): RecipePack {
  const {
    name,
    fields = {},
    run,
    state,
    sweep,
    inGroup = 'each',
    beforeTurn,
  } = checkFields('defineStep: step', step, MEMBERS);
  if (typeof name !== 'string' || !name)
    reject('defineStep: name', name, 'a string that is not empty', 'string');
  if (typeof run !== 'function') reject('defineStep: run', run, 'a function');
  checkCallback('defineStep: state', state);
  checkCallback('defineStep: beforeTurn', beforeTurn);
  checkName('defineStep: inGroup', inGroup, ['each', 'few', 'once']);
  if (sweep !== undefined) finite('defineStep: sweep', sweep, 0);
  const declared = Object.entries<StepField>(checkObject('defineStep: fields', fields));
  const checked = declared.map(([field, given]) => [field, checkDeclared(field, given)]);
  return new RecipePack([{ ...step, fields: Object.fromEntries(checked) }]);
}
