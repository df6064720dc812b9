/** Which inputs and values a part of a table reads. */
import { cached } from '../../maps.ts';
import type { Values } from '../types.ts';
import type { Amount } from './kinds.ts';

/** The keys under which steps, modifiers and conditions name them. */
const NAMING = ['input', 'per', 'of', 'against', 'with'];

const known = new WeakMap<object, string[]>();

/** Another table has names of its own. */
function scan(part: object): string[] {
  return Object.entries(part).flatMap(([key, held]: [string, unknown]): string[] => {
    if (key === 'cells' || key === 'table' || !held) return [];
    if (key === 'harder') return ['code.first'];
    if (key === 'result')
      return [...String(held).matchAll(/{(.+?)}/g)].map(([, name = '']) => name);
    if (typeof held !== 'object') return NAMING.includes(key) ? [String(held)] : [];
    return NAMING.includes(key) ? Object.values(held).map(String) : scan(held);
  });
}

export const namesIn = (part: object): string[] =>
  cached(known, part, () => [...new Set(scan(part))]);

export const amountOf = (amount: Amount = 0, values: Values): number =>
  typeof amount === 'number' ? amount : Number(values[amount] ?? 0);
