import { inShort } from '../../core/play/sentences.ts';
import { monthsOfTurn } from '../../core/play/turn-figures.ts';
import type { LogEntry, PlayRules } from '../../core/play/types.ts';
import type { LoggedGame } from './describe.ts';

/** Sorts as the turns do. A game that counts no turns has the day of play instead. */
export function turnKey({ date }: PlayRules, { moment, inputs, at }: LogEntry): string {
  if (date) return monthsOfTurn(date, (moment ?? inputs)[date.id])[0] ?? '';
  return String(new Date(at).setHours(0, 0, 0, 0)).padStart(16, '0');
}

export function turnName({ rules: { date }, t }: LoggedGame, key: string): string {
  if (!date) return new Date(parseFloat(key)).toLocaleDateString(t.lang, { dateStyle: 'full' });
  return key ? inShort(t, date, key) : t('log.noTurn');
}
