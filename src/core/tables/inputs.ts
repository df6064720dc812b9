import { cached } from '../maps.ts';
import type { Problem } from './trace.ts';
import type { Input, NumberInput, RawInputs, Value, Values } from './types.ts';
import { fieldText, holds, isAmbiguous, monthNumber, parseSum } from './values.ts';

type Parsed = { value: Value } | Omit<Problem, 'input'>;

export interface ReadInputs {
  values: Values;
  problems: Problem[];
  /** The inputs that apply. The others took their defaults. */
  shown: Input[];
}

export function defaultOf(input: Input): Value | undefined {
  if (input.type === 'flag') return false;
  if (input.type === 'choice') return input.options[0];
  return input.type === 'month' ? undefined : input.default;
}

/** A list of units as the sum of their printed strengths. A mark that the input lacks stays. */
export const withoutMarks = ({ marks }: NumberInput, text: string): string =>
  text.replace(/:([\w-]+)/g, (typed, mark: string) => (marks?.includes(mark) ? '' : typed));

function parseNumber(input: NumberInput, given: unknown): Parsed {
  const { type, min, above, max } = input;
  const raw = typeof given === 'string' ? withoutMarks(input, given) : given;
  const value = typeof raw === 'string' ? parseSum(raw) : raw;
  if (typeof value !== 'number' || Number.isNaN(value))
    return { kind: typeof raw === 'string' && isAmbiguous(raw) ? 'ambiguous' : 'not-a-number' };
  if (value > max) return { kind: 'too-large', max };
  if (above !== undefined && value <= above) return { kind: 'not-above', min: above };
  if (value < (min ?? -max)) return { kind: 'too-small', min: min ?? -max };
  if (type === 'count' && !Number.isInteger(value)) return { kind: 'not-whole' };
  return { value };
}

export function parseInput(input: Input, raw: unknown): Parsed {
  if (raw === undefined || raw === null || (typeof raw === 'string' && !raw.trim())) {
    const value = defaultOf(input);
    return value === undefined ? { kind: 'required' } : { value };
  }
  const text = typeof raw === 'object' ? '' : String(raw).trim();
  switch (input.type) {
    case 'flag':
      if (/^(true|1)$/i.test(text)) return { value: true };
      return /^(false|0)$/i.test(text) ? { value: false } : { kind: 'not-a-flag' };
    case 'choice':
      return input.options.includes(text) ? { value: text } : { kind: 'not-an-option' };
    case 'month':
      return monthNumber(text) === undefined ? { kind: 'not-a-month' } : { value: text };
    default:
      return parseNumber(input, raw);
  }
}

/** Unknown names are ignored, and so is whatever was given for an input that does not apply. */
export function readInputs(inputs: readonly Input[], raw: RawInputs): ReadInputs {
  const applies = (input: Input): boolean => holds(input.when, valueOf);
  const parse = (input: Input): Parsed =>
    parseInput(input, applies(input) && Object.hasOwn(raw, input.id) ? raw[input.id] : undefined);
  const known = new Map<string, Value | undefined>();

  // The loader refuses conditions that go round in a circle.
  const valueOf = (id: string): Value | undefined =>
    cached(known, id, () => {
      const input = inputs.find((each) => each.id === id);
      const parsed = input && parse(input);
      return parsed && 'value' in parsed ? parsed.value : undefined;
    });

  const shown = inputs.filter(applies);
  return {
    values: Object.fromEntries([
      ...inputs.map(({ id }) => [id, valueOf(id)]),
      ...shown.flatMap(({ id, ...input }) =>
        'marks' in input ? [[`${id}.units`, fieldText(raw[id] ?? '').trim()]] : [],
      ),
    ]),
    problems: shown.flatMap((input) => {
      const parsed = parse(input);
      return 'kind' in parsed ? [{ input: input.id, ...parsed }] : [];
    }),
    shown,
  };
}
