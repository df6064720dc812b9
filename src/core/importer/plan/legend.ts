/** The codes of a chart's legend, with the meanings that its key gives them. */
import { groupBy } from '../../maps.ts';
import { splitCell } from '../../tables/legend.ts';
import type { Meaning } from '../beside/key.ts';

export interface Code {
  code: string;
  meaning?: Meaning;
}

const SUFFIX = /(?<=[^\d+])\+\d{1,6}$/;

/**
 * A code for each result, with # where results differ only in their one number. Results that the
 * game's own legend spells out stay whole, or its entry would win and lend them its meaning.
 */
function codesOf(results: string[], taken: string[]): string[] {
  const parts = [
    ...new Set(results.map((text) => (taken.includes(text) ? text : text.replace(SUFFIX, '')))),
  ];
  const shapeOf = (text: string): string =>
    /^\D*\d{1,6}\D*$/.test(text) && !taken.includes(text) ? text.replace(/\d+/, '#') : text;
  const shapes = groupBy(parts, shapeOf);
  const codes = [...shapes].flatMap(([shape, texts]) => (texts.length > 1 ? shape : texts)).sort();
  return results.every((text) => parts.includes(text)) ? codes : [...codes, '+#'];
}

export function legendFor(results: string[], meanings: Meaning[], taken: string[]): Code[] {
  const key = new Map(meanings.map((meaning) => [meaning.code, meaning]));
  // "DR = retreat that many hexes" explains DR1 and DR2, unless numbers have a meaning of their own.
  const hasNumbers = meanings.some(({ code }) => /^(#|\d+)$/.test(code));
  for (const meaning of hasNumbers ? [] : meanings)
    if (/\p{L}$/u.test(meaning.code) && !key.has(`${meaning.code}#`))
      key.set(`${meaning.code}#`, meaning);
  const legend = [...key.keys()].map((code) => ({ code, orders: [] }));
  const used = new Map<string, Meaning | undefined>();
  const rest = results.filter((result) => {
    const parts = splitCell(result, { legend })?.map(({ entry }) => entry.code);
    if (!parts) return true;
    for (const code of parts) used.set(code, key.get(code));
    // The game's entry for the whole cell would win.
    const number = /\d+/.exec(result)?.[0] ?? '#';
    const text = parts.map((code) => key.get(code)?.text.replace('#', number)).join(' ');
    if (taken.includes(result) && !used.has(result))
      used.set(result, { code: result, line: '', text });
    return false;
  });
  for (const code of codesOf(rest, taken)) used.set(code, key.get(code));
  return [...used.keys()].sort().map((code) => ({ code, meaning: used.get(code) }));
}
