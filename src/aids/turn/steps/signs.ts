import { DAGGER } from '../../../core/book/aid.ts';
import type { Occasion, TurnStep } from '../play/types.ts';

/** The marks of the rulings on one occasion, to follow a flow chart's words. */
export function signsOf(
  notes: TurnStep['notes'],
  occasion: Occasion | undefined,
  marks?: Record<string, string>,
): string {
  const ruled = notes.filter(({ standing, when }) => standing === 'ruling' && when === occasion);
  const signs = new Set(ruled.map(({ id }) => marks?.[id] ?? DAGGER));
  return [...signs].map((sign) => `\u00a0${sign}`).join('');
}
