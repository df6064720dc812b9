/** Inputs and the game's state in few words. */
import { monthWriter } from '../i18n/format.ts';
import type { Translator } from '../i18n/translator.ts';
import { defaultOf, parseInput } from '../tables/inputs.ts';
import { valueLabel } from '../tables/sentences/labels.ts';
import type { Fields, Input } from '../tables/types.ts';
import { phaseIn, WEATHER } from './budget.ts';
import { monthsOfTurn } from './turn-figures.ts';
import type { PlayRules } from './types.ts';

/** A name as short as "Leader" may not say whose it is. */
const TERSE = 14;

/** An input's name, with its group's if it has a namesake, or is terse and belongs to a side. */
export function labelOf(t: Translator, { id, group }: Input, among: readonly Input[] = []): string {
  const label = t(`inputs.${id}.label`);
  const needsGroup =
    group &&
    ((label.length <= TERSE && t.has(`sides.${group}`)) ||
      among.some((other) => other.id !== id && t(`inputs.${other.id}.label`) === label));
  return needsGroup ? `${t(`groups.${group}`)}: ${label}` : label;
}

export function isSet(input: Input, text: string | undefined): boolean {
  const parsed = parseInput(input, text);
  return 'value' in parsed ? parsed.value !== defaultOf(input) : parsed.kind !== 'required';
}

/** "Forest", "River", "Impulse 2" or "Sep–Oct 1941". Nothing for a flag that is off. */
export function inShort(
  t: Translator,
  input: Input,
  text: string | undefined,
  among?: readonly Input[],
): string {
  const label = labelOf(t, input, among);
  const parsed = parseInput(input, text);
  if ('kind' in parsed) return `${label}: ${text || '–'}`;
  const { value } = parsed;
  if (input.type === 'flag') return value ? label : '';
  if (input.type === 'month') {
    const [first = '', ...others] = monthsOfTurn(input, String(value));
    const last = others.pop();
    const start = monthWriter(t.lang, 'short', !last)(first);
    return last ? `${start}–${monthWriter(t.lang, 'short')(last)}` : start;
  }
  const name = valueLabel(t, input, value);
  if (input.type !== 'choice') return `${label}\u00a0${name}`;
  if (/^\d+$/.test(String(value))) return `${label}\u00a0${value}`;
  return input.switch || label !== t(`inputs.${input.id}.label`) ? `${label}: ${name}` : name;
}

/** Side, turn, impulse and that impulse's weather. */
export function momentInShort(
  t: Translator,
  { settings, budget }: PlayRules,
  state: Fields,
): string[] {
  const weather = budget && state[WEATHER[phaseIn(budget, state)]];
  return [
    ...settings.map((input) =>
      input.keep && t.has(`inputs.${input.id}.label`) ? inShort(t, input, state[input.id]) : '',
    ),
    weather && t.has(`inputs.weather.options.${weather}`)
      ? t(`inputs.weather.options.${weather}`)
      : '',
  ].filter(Boolean);
}
