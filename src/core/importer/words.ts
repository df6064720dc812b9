import words from '../../../content/starter/chart-words.json' with { type: 'json' };

/** A spreadsheet may have written a month's name in one of these. */
export const CHART_LANGUAGES: string[] = words.languages;

const folded = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/** Whether a chart's text has one of the words that open an end, or is a word for "ditto". */
export function says(kind: 'lower' | 'higher' | 'ditto', text: string): boolean {
  const known = folded(words[kind]).split(', ');
  if (kind === 'ditto') return known.includes(folded(text));
  const spaced = ` ${folded(text).replace(/\P{L}+/gu, ' ')} `;
  return known.some((word) => spaced.includes(` ${word} `));
}
