import { parseBand } from '../../rules/header.ts';
import { monthNumber } from '../../rules/month.ts';
import type { Condition, Input, Span, Value } from '../../rules/types.ts';
import { suggest } from '../files/suggest.ts';
import type { ConditionSource } from '../schema.ts';
import { findInput, inside, type Scope } from './scope.ts';

/** What a condition may ask once the dice are rolled. */
export const NATURAL_INPUTS: Input[] = [
  { id: 'natural', type: 'count', max: Infinity },
  { id: 'doubles', type: 'flag' },
];

function monthSpan(text: string): Span | undefined {
  const [from = '', to = from, extra] = text.split('..');
  const [min, max] = [monthNumber(from), monthNumber(to)];
  const wrong =
    (from && min === undefined) || (to && max === undefined) || (min ?? 0) > (max ?? Infinity);
  return wrong || extra !== undefined || !(from || to) ? undefined : { min, max };
}

/** The value or span that was meant, or else how to mend it. */
function wantedOf(input: Input, given: Value): { wanted?: Value | Span; mend: string } {
  const text = String(given);
  switch (input.type) {
    case 'flag':
      return { wanted: typeof given === 'boolean' ? given : undefined, mend: 'Use true or false.' };
    case 'choice':
      return {
        wanted: input.options.find((option) => option === text),
        mend: suggest(text, input.options),
      };
    case 'month':
      return { wanted: monthSpan(text), mend: 'Use a month or a range, such as 1941-06..1943-08.' };
    default:
      return { wanted: parseBand(text), mend: 'Use a number or a range, such as 2..4 or 2..' };
  }
}

export function compileCondition(source: ConditionSource, scope: Scope): Condition {
  return source.map((tests) =>
    Object.entries(tests).map(([id, list]) => {
      const input = findInput(scope, id);
      const oneOf = list.flatMap((given) => {
        if (!input) return [];
        const { wanted, mend } = wantedOf(input, given);
        if (wanted === undefined) scope.complain([id], `"${id}" can never be "${given}".`, mend);
        return wanted ?? [];
      });
      return { input: id, oneOf };
    }),
  );
}

/** To spread into a compiled object: nothing at all when the source has no condition. */
export const whenOf = ({ when }: { when?: ConditionSource }, scope: Scope): { when?: Condition } =>
  when ? { when: compileCondition(when, inside(scope, 'when')) } : {};

export const both = (left: Condition = [[]], right: Condition = [[]]): Condition =>
  left.flatMap((first) => right.map((second) => [...first, ...second]));
