/** A list of steps. A step's keys tell its kind, and it may name whatever the steps before it gave. */
import { listOf } from '../../files/faults.ts';
import type { Input, Value } from '../types.ts';
import { NO_EFFECT } from '../types.ts';
import { compileCall } from './call-step.ts';
import { implies, whenOf } from './conditions.ts';
import type { Made, StepScope } from './context.ts';
import { compileCheck, compilePair, compilePool, compileThrow } from './dice-steps.ts';
import { compileGrid } from './grid-step.ts';
import { RESERVED } from './inputs.ts';
import type { StepSource } from './schema.ts';
import { inside, withValues } from './scope.ts';
import { compileValue, OPERATIONS } from './value-step.ts';

type KeyName = keyof StepSource;

function compileResult({ id, result, also }: StepSource, scope: StepScope): Made {
  const kind = result ? 'result' : 'also';
  if (!result === !also)
    scope.complain(
      [],
      `"${id ?? result}" needs one outcome.`,
      'Give it either "result" or "also".',
    );
  const text = scope.reader.readTemplate(result ?? also ?? NO_EFFECT, inside(scope, kind));
  return { step: { kind, result: text }, results: 1 };
}

/** The first kind that has one of its telling keys, with the other keys that it takes. */
const KINDS: [telling: KeyName[], others: KeyName[], compile: typeof compileGrid][] = [
  [['result', 'also'], [], compileResult],
  [['table'], ['set', 'with'], compileCall],
  [['pair'], ['ties', 'most'], compilePair],
  [['count'], ['dice', 'per', 'each', 'faces', 'add'], compilePool],
  [['needs'], ['dice', 'against', 'add', 'naturals', 'pass', 'fail'], compileCheck],
  ...OPERATIONS.map((how): (typeof KINDS)[number] => [
    [how],
    ['multiply', 'add', 'round', 'limit'],
    compileValue,
  ]),
  [['results'], ['dice', 'add', 'sides'], compileGrid],
  [['rows', 'columns', 'grid'], ['dice', 'sides'], compileGrid],
  [['dice'], ['per', 'add'], compileThrow],
];

function compileStep(source: StepSource, scope: StepScope): Made | undefined {
  const keys = (Object.keys(source) as KeyName[]).filter((key) => source[key] !== undefined);
  const [telling, others = [], compile] =
    KINDS.find(([each]) => each.some((key) => keys.includes(key))) ?? [];
  if (!telling || !compile)
    return void scope.complain(
      [],
      'This step does nothing.',
      `Give it one of: ${listOf(
        KINDS.flatMap(([each]) => each),
        30,
      )}.`,
    );
  const stray = keys.find((key) => !['id', 'when', ...telling, ...others].includes(key));
  if (stray)
    return void scope.complain(
      [stray],
      `A step with "${telling.find((key) => keys.includes(key))}" has no use for "${stray}".`,
      `${stray === 'per' ? 'Only dice can be thrown for each point.' : 'Start another step for it, with a dash.'} This one takes: ${['id', 'when', ...telling, ...others].join(', ')}.`,
    );
  return compile(source, scope);
}

const blankOf = (value: Input): Value =>
  value.type === 'flag' ? false : 'max' in value ? 0 : NO_EFFECT;

/** A value that a step gives only sometimes may still be what it was, or else blank. */
function either(value: Input, earlier: Input | undefined, scope: StepScope): Input {
  if (earlier && 'max' in earlier !== 'max' in value)
    scope.complain(
      ['id'],
      `"${value.id}" is a number in one step and not in another.`,
      'Give one of them another id.',
    );
  if (value.type === 'choice') {
    const others = earlier?.type === 'choice' ? earlier.options : [NO_EFFECT];
    return { ...value, options: [...new Set([...value.options, ...others])] };
  }
  if (!('max' in value)) return value;
  const { min = 0, max = 0, type = 'count' } = earlier && 'max' in earlier ? earlier : {};
  return {
    ...value,
    type: type === 'count' ? value.type : type,
    min: Math.min(value.min ?? 0, min),
    max: Math.max(value.max, max),
  };
}

/** Where each step's faults go, and how it is compiled if its keys are not to tell. */
export type Listed = [source: StepSource, path: PropertyKey[], compile?: typeof compileGrid];

/** Gives the scope as the steps leave it. Past a faulty step, there is no telling what may be named. */
export function compileSteps(list: Listed[], start: StepScope): [Made[], StepScope] | undefined {
  const all: Made[] = [];
  let scope = start;
  for (const [source, path, compile = compileStep] of list) {
    const here = inside(scope, ...path);
    const last = all.at(-1)?.step;
    if (last?.kind === 'result' && !last.when)
      return void here.complain(
        [],
        'This step is never reached.',
        'The one before it always ends the list: give that one a "when", or write "also" for "result".',
      );
    const { when } = whenOf(source, here);
    const isHidden = ({ step }: Made): boolean =>
      step.kind === 'result' && !!when && implies(when, step.when);
    if (compile === compileStep && all.some(isHidden))
      here.complain(
        [],
        'This step is never reached: whenever it applies, an earlier result does.',
        'Put the narrower condition first.',
        'warning',
      );
    const made = compile(source, here);
    if (!made) return undefined;
    const { step, gives = [] } = made;
    const names = [...gives.map(({ id }) => id), ...(gives[0] && source.id ? [source.id] : [])];
    const taken = [source.id, ...Object.keys(source.count ?? {})].find(
      (id = '') =>
        names.includes(id) &&
        ([...RESERVED, 'roll', 'code'].includes(id) ||
          scope.asked.some((input) => input.id === id)),
    );
    if (taken)
      return void here.complain(
        [],
        `"${taken}" is the name of an input, or is reserved.`,
        'Give the value another.',
      );
    Object.assign(step, source.id && { id: source.id }, when && { when });
    if (when && gives[0])
      step.blank = Object.fromEntries(
        gives
          .filter(({ id }) => !/^(natural|doubles|roll\..*)$/.test(id))
          .map((value) => [value.id, blankOf(value)]),
      );
    const earlier = (id: string): Input | undefined => scope.inputs.find((each) => each.id === id);
    made.gives = when ? gives.map((value) => either(value, earlier(value.id), here)) : gives;
    made.inputs = scope.inputs;
    scope = {
      ...withValues(scope, made.gives),
      ...('cells' in step && step.dice && { dice: step.dice }),
    };
    all.push(made);
  }
  return [all, scope];
}
