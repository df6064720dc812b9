import { DAGGER } from '../../../core/book/aid.ts';
import type { Occasion, TurnStep } from '../play/types.ts';

/** The marks of the rulings on some occasions, to follow a flow chart's words. */
export function signsOf(
  notes: TurnStep['notes'],
  occasions: (Occasion | undefined)[],
  marks?: Record<string, string>,
): string {
  const ruled = notes.filter(
    ({ standing, when }) => standing === 'ruling' && occasions.includes(when),
  );
  const signs = new Set(ruled.map(({ id }) => marks?.[id] ?? DAGGER));
  return [...signs].map((sign) => `\u00a0${sign}`).join('');
}
