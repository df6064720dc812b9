import type { ConditionSource } from '../../files/schema.ts';
import { suggest } from '../../files/suggest.ts';
import { parseBand } from '../header.ts';
import type { Condition, Input, Span, Value } from '../types.ts';
import { monthNumber, within } from '../values.ts';
import { findInput, inside, type Scope } from './scope.ts';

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
      return {
        wanted: parseBand(text),
        mend: /^[<>=≤≥\s]*\p{L}/u.test(text)
          ? 'To compare two values, give their "difference" a step, and ask about that.'
          : 'Use a number or a range, such as 2..4 or 2..',
      };
  }
}

/** A range outside an input's bounds is well formed, but its rule would never apply. */
export function warnOutside(
  scope: Scope,
  id: string,
  { min = -Infinity, max = Infinity }: Span,
  [low, high]: [number, number],
  subject = `"${id}"`,
): void {
  if (min <= high && max >= low) return;
  scope.complain(
    [id],
    `${subject} is never ${min > high ? `above ${high}` : `below ${low}`}, so this never applies.`,
    max === 0 && high === 10
      ? 'A face marked 0 counts as 10. If it is zero, write dice: 1d10 0..9.'
      : 'Mend the figure, or the dice or input that it is about.',
    'warning',
  );
}

export function compileCondition(source: ConditionSource, scope: Scope): Condition {
  return source.map((tests) =>
    Object.entries(tests).map(([id, list]) => {
      const input = findInput(scope, id);
      const oneOf = list.flatMap((given) => {
        if (!input) return [];
        const { wanted, mend } = wantedOf(input, given);
        if (wanted === undefined) scope.complain([id], `"${id}" can never be "${given}".`, mend);
        if (typeof wanted === 'object' && 'max' in input)
          warnOutside(scope, id, wanted, [input.min ?? input.above ?? -Infinity, input.max]);
        if (id === 'doubles' && wanted && scope.dice?.count === 1 && scope.dice.max !== 100)
          scope.complain(
            [id],
            'One die cannot roll doubles, so this never applies.',
            'Mend "dice". Percentile dice with doubles are d100.',
            'warning',
          );
        return wanted ?? [];
      });
      return { input: id, oneOf };
    }),
  );
}

/** To spread into a compiled object: nothing at all when the source has no condition. */
export const whenOf = ({ when }: { when?: ConditionSource }, scope: Scope): { when?: Condition } =>
  when ? { when: compileCondition(when, inside(scope, 'when')) } : {};

const isInside = (narrow: Value | Span, wide: Value | Span): boolean =>
  typeof narrow === 'object' && typeof wide === 'object'
    ? within(narrow.min ?? -Infinity, wide) && within(narrow.max ?? Infinity, wide)
    : narrow === wide;

/** Whether it is plain that the second condition holds whenever the first does. */
export const implies = (narrow: Condition, wide: Condition = []): boolean =>
  narrow.every((tests) =>
    wide.some((wanted) =>
      wanted.every(({ input, oneOf }) =>
        tests.some(
          (test) =>
            test.input === input &&
            test.oneOf.every((each) => oneOf.some((other) => isInside(each, other))),
        ),
      ),
    ),
  );
