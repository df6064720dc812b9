import { inShort } from '../../core/play/sentences.ts';
import { turnNumber } from '../../core/play/state.ts';
import { monthsOfTurn } from '../../core/play/turn-figures.ts';
import type { LogEntry, PlayRules } from '../../core/play/types.ts';
import type { LoggedGame } from './describe.ts';

export const hasTurns = ({ counter, date }: PlayRules): boolean => !!(counter ?? date);

/** Sorts as the turns do. A game that has none goes by the day of play. */
export function turnKey({ counter, date }: PlayRules, { moment, inputs, at }: LogEntry): string {
  if (date && !counter) return monthsOfTurn(date, (moment ?? inputs)[date.id])[0] ?? '';
  const number = counter
    ? turnNumber(counter, moment ?? inputs)
    : new Date(at).setHours(0, 0, 0, 0);
  return String(number).padStart(16, '0');
}

export function turnName({ rules: { counter, date }, t }: LoggedGame, key: string): string {
  if (counter) return inShort(t, counter, String(parseFloat(key)));
  if (date) return key ? inShort(t, date, key) : t('log.noTurn');
  return new Date(parseFloat(key)).toLocaleDateString(t.lang, { dateStyle: 'full' });
}
