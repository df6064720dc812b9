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

const FILLERS = folded(words.fillers).split(' ');
const ALIKE: (Column | undefined)[][] = [
  ['question', 'title'],
  ['answer', 'text'],
];

/** "Rule no.", "Answer or text" and "Source (if any)" go by their first word. "Rule text" does not. */
export function columnOf(header: string): Column | AddendumKind | undefined {
  const name = folded(header.replace(/\(.*/, ''));
  const parts = name.split(' ').filter((word) => !FILLERS.includes(word));
  // "Question no." counts the questions.
  const isCount = parts.join(' ') !== name && parts.length === 1;
  const each = parts.map((word) => COLUMNS.get(word));
  const isEither = ALIKE.some((alike) => each.every((column) => alike.includes(column)));
  const column = isEither ? each[0] : COLUMNS.get(parts.join(' '));
  return isCount && column !== 'rule' ? undefined : (column ?? KINDS.get(name));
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
