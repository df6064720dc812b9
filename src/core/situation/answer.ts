/** Puts a situation to the resolver, and tells what the answer takes for granted. */
import { formatQuery } from '../query.ts';
import { defaultOf, readInputs } from '../tables/inputs.ts';
import { resolve } from '../tables/resolve.ts';
import { awaited, settle } from '../tables/settle.ts';
import { workingIn, type Resolution } from '../tables/trace.ts';
import type { Fields, Input, Table } from '../tables/types.ts';
import { throwsFor } from './throws.ts';
import type { LeftOut, Situation, Why } from './types.ts';

export interface SituationAnswer {
  answer: Resolution;
  /** The figures of the roll that were used, as they were typed. */
  rolled: number[];
  leftOut: LeftOut[];
  /** The inputs that were not given, where another value would alter the answer. */
  assumed: Input[];
  /** Opens the resolver on this answer. */
  query: string;
}

const outcomeOf = ({ status, result, trace }: Resolution): string =>
  JSON.stringify([
    status,
    result,
    trace.orders,
    trace.notes,
    trace.steps.flatMap((told) => (told.kind === 'check' ? told.target : [])),
    status === 'needs-roll' && trace.steps.at(-1)?.kind,
  ]);

/** Without the notes and the other readings, which take most of the resolver's time. */
function bareAnswer(table: Table, fields: Fields, faces: number[]): Resolution | undefined {
  const { values, problems } = readInputs(table.inputs, fields);
  return problems[0] ? undefined : settle(table, values, faces);
}

function workingOf(table: Table, fields: Fields, faces: number[]): string | undefined {
  const answer = bareAnswer(table, fields, faces);
  return answer && outcomeOf(answer) + workingIn(answer.trace);
}

/** A total will do if all its throws come to the same. */
function agree(table: Table, fields: Fields, throws: number[][]): boolean {
  if (throws.length === 1) return true;
  const outcomes = throws.map((faces) => {
    const answer = resolve(table, fields, faces);
    return answer.trace.dice.length < faces.length ? String([...faces].sort()) : outcomeOf(answer);
  });
  return new Set(outcomes).size === 1;
}

export function answerSituation(table: Table, situation: Situation): SituationAnswer {
  const { fields, outline } = situation;
  const rest = [...situation.rolled];
  const faces: number[] = [];
  let why: Why = 'idle';
  while (rest[0]) {
    const sofar = bareAnswer(table, fields, faces);
    // The first throw is kept in any case, for when the inputs have been mended.
    const dice =
      (sofar && awaited(sofar)?.dice) ?? (faces.length === 0 ? outline.dice[0] : undefined);
    if (!dice) break;
    const figures = rest.slice(0, dice.count).map(({ value }) => value);
    const throws = throwsFor(dice, figures).map((own) => [...faces, ...own]);
    if (!agree(table, fields, throws)) {
      why = throws[0] ? 'eachDie' : 'die';
      break;
    }
    faces.splice(0, Infinity, ...(throws[throws.length >> 1] ?? []));
    rest.splice(0, dice.count);
  }

  const answer = resolve(table, fields, faces);
  const working = workingOf(table, fields, faces);
  const matters = (input: Input): boolean =>
    input.type === 'choice'
      ? input.options
          .slice(1)
          .some((option) => workingOf(table, { ...fields, [input.id]: option }, faces) !== working)
      : !!defaultOf(input);
  const linked = table.inputs.flatMap((input) => {
    const usual = outline.preset.includes(input.id) ? String(defaultOf(input) ?? '') : '';

    return [
      [input.id, Object.hasOwn(fields, input.id) ? fields[input.id]?.replace(/^\+/, '') : usual],
    ];
  });
  const spare = [...new Set(rest.map(({ piece }) => piece))];
  return {
    answer,
    rolled: situation.rolled
      .slice(0, situation.rolled.length - rest.length)
      .map(({ value }) => value),
    leftOut: [...situation.leftOut, ...spare.map(({ start, end }) => ({ start, end, why }))],
    assumed: readInputs(table.inputs, fields).shown.filter(
      (input) => !input.switch && !Object.hasOwn(fields, input.id) && matters(input),
    ),
    query: formatQuery({ ...Object.fromEntries(linked), dice: faces.join() }),
  };
}
