/** A rule's number, as its heading prints it. */
import { cached } from '../maps.ts';

/** The words around rule numbers in one language, from its locale. A final `*` stands for any ending. */
export type NumberWords = Record<
  'rules' | 'parts' | 'see' | 'ranges' | 'lists' | 'units',
  string[]
>;

/** For each of those lists, the entry that a word is a form of. */
export type Numbering = Record<keyof NumberWords, (word: string) => string | undefined>;

export function numberingOf(...languages: NumberWords[]): Numbering {
  const finder = (list: keyof NumberWords): Numbering[typeof list] => {
    const entries = languages.flatMap((words) => words[list]);
    const known = new Map<string, string | undefined>();
    const find = (word: string): string | undefined =>
      entries.find((entry) =>
        entry.endsWith('*') && !word.endsWith('.')
          ? word.startsWith(entry.slice(0, -1))
          : word === entry,
      );
    return (word) => cached(known, word.toLowerCase(), find);
  };
  return {
    rules: finder('rules'),
    parts: finder('parts'),
    see: finder('see'),
    ranges: finder('ranges'),
    lists: finder('lists'),
    units: finder('units'),
  };
}

export interface Label {
  /** Without its word and brackets, as in `8.13`. Empty if there is none. */
  number: string;
  /** The entry of `rules` or `parts` that comes before it, as in "Rule 7" or "Step B". */
  word?: string;
  /** That word's stem, if it is one of `parts`. */
  part?: string;
  /** All that comes before the title, as in `[8.13]` or `Rule 7:`. */
  label: string;
  title: string;
}

export const headingOf = ({ label, title }: Label): string => `${label} ${title}`.trim();

/** Such as 7, 13.4.5, 9.2.III.a, 1h1a, F4.1, B and IV. */
export const NUMBER = String.raw`(?:[A-Z]{0,3}\.?\d[\dA-Za-z]*|[IVX]+|[ivx]+|[A-Za-z])(?:\.(?:\d[\dA-Za-z]*|[IVX]+|[ivx]+|[A-Za-z])(?![\p{L}\p{N}]))*`;

const LABEL = new RegExp(
  String.raw`^(?:(?<word>\p{L}+\.?(?=\s)|§)\s*)??[[(]?(?<number>(?!\.)${NUMBER})(?<close>[\])][.:]?|\.?[º°]\.?-?|\.[-–)]|[.:](?!\d))?(?:\s+[-–—](?=\s)|(?<=[\]):])|(?=\s|$))`,
  'u',
);

/** With no word, dot or bracket to mark it, "1st", "2d6", "1941" and "A" start a title. */
const PLAIN = /^(\d{1,3}|[A-Z]{1,2}\d{1,2})$/;

export function labelOf(heading: string, numbering: Numbering): Label {
  const { 0: found = '', groups = {} } = LABEL.exec(heading) ?? {};
  const { word: before, number = '', close } = groups as Record<string, string | undefined>;
  const word = before && (numbering.rules(before) ?? numbering.parts(before));
  const title = heading.slice(found.length).trim();
  // As in "Rules a player needs", "Reglas y Fases" and "2 dice or 3".
  const runsOn = !close && /^\p{Ll}/u.test(/^[a-z]/.test(number) && title ? number : title);
  const isLabel = before
    ? word && (/\d/.test(number) || !runsOn)
    : !/^\d{4}|^\d+[A-Z]{2}|^\D*\.\D*$/.test(number) &&
      (close ||
        number.includes('.') ||
        (title ? PLAIN.test(number) && !runsOn : /\d/.test(number)));
  return number && isLabel
    ? {
        number,
        ...(word && { word }),
        ...(word && !numbering.rules(before ?? '') && { part: word.replace('*', '') }),
        label: found.trim(),
        title,
      }
    : { number: '', label: '', title: heading };
}

/** One key for all the ways to write a number: `8`, `8.0` and `[8.0]`. */
export const numberKey = (number: string): string =>
  number
    .toLowerCase()
    .replace(/^[[(]|[\]).:]+$/g, '')
    .replace(/(\.0+)+$/, '');

/** The rule that a lettered paragraph belongs to: 22.13 for `22.13d`. */
export const wholeOf = (number: string): string | undefined =>
  /^(.*\..*?)(?:(?<=\d)[a-z]|\.[A-Za-z]+)\)?$/.exec(number)?.[1];

/** Such as 8.13, 1h or A2. A plain number or letter may start afresh in each part of a book. */
export const isCompound = (number: string): boolean => /\d\D|\D\d/.test(number);

/** For a heading whose word for "Article" no locale knows, so that `labelOf` finds no number in it. */
export const holdsNumber = (heading: string, number: string): boolean =>
  heading.split(/[\s:()[\]]+|\.(?= |$)/).includes(number);
