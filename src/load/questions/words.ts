/** What people call the columns of a sheet of questions, and the kinds of its rows. */
import words from '../../../content/starter/question-words.json' with { type: 'json' };
import { ADDENDUM_KINDS, type AddendumKind } from '../../core/book/addenda.ts';

export type Column = keyof typeof words.columns;

/** Letters and figures alone, in lower case and without accents. */
export const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replaceAll('ł', 'l')
    .replace(/[^\p{L}\d§]+/gu, ' ')
    .trim();

const byWord = <Name extends string>(lists: Record<Name, string>): Map<string, Name> =>
  new Map(
    (Object.keys(lists) as Name[]).flatMap((name) =>
      lists[name].split(', ').map((word) => [folded(word), name] as const),
    ),
  );
const [COLUMNS, KINDS] = [byWord(words.columns), byWord(words.kinds)];

export const kindOf = (text: string): AddendumKind | undefined => KINDS.get(folded(text));

/** "Answer / text" and "Source (if any)" go by their first part. */
export function columnOf(header: string): Column | AddendumKind | undefined {
  const [whole, first] = [folded(header), folded(header.split(/[/(]/)[0] ?? '')];
  const [one = '', joint = '', other = '', more] = whole.split(' ');
  const either = !more && joint.length < 4 && COLUMNS.has(other) ? COLUMNS.get(one) : undefined;
  return COLUMNS.get(whole) ?? COLUMNS.get(first) ?? either ?? KINDS.get(whole);
}

/** The kinds that a title such as "Errata, second printing" speaks of. */
export function kindsIn(title: string): AddendumKind[] {
  const spaced = ` ${folded(title)} `;
  // "House" and "Q" are a kind only in a cell of their own.
  const named = [...KINDS].filter(([word]) => word.length > 1 && word !== 'house');
  return ADDENDUM_KINDS.filter((kind) =>
    named.some(([word, its]) => its === kind && spaced.includes(` ${word} `)),
  );
}
