/** The names that the reader's answers have in the address. A shot's dice go under its id. */
import type { Shot } from './types.ts';

export const defenceKey = (unit: string): string => `${unit}-defence`;
export const reachKey = ({ unit, range }: Shot): string => `${unit}-reaches-${range}`;
