/** Puts printed results into their stored forms. */
import { GRID_LIMITS } from '../../files/text.ts';
import { groupBy } from '../../maps.ts';
import { LOST, NO_EFFECT } from '../../tables/types.ts';
import { parseDate, parseTime, refuseRounded } from '../axis/dates.ts';
import { RAISED } from '../file/shown.ts';
import {
  BLANKS,
  ChartError,
  DATE_ORDERS,
  LIMITS,
  nameOf,
  quoted,
  type Attempt,
  type Cell,
} from '../types.ts';
import { isWord } from '../words.ts';
import { isProse } from './lines.ts';
import { refuseGrouped, ungrouper } from './numbers.ts';

export const NOTHING = /^[-_ ]+$/;
const DITTO = /^[- ]*(["“”„‟″〃«»]|['‘’´`,^] ?['‘’´`,^]|(?<=-) ?(\/\/|\|\|))[- ]*$/;
const SPREADSHEET_ERROR =
  /^(#[¿¡]?[\p{Lu}/\d_. ]{3,}[!?]|#N\/[ADV]|#NV|#GETTING_DATA|#{3,}|(Err|Errore|Błąd): ?\d{3}|=[A-Z]+(\d+|\(.*\)))$/u;
/** A code is made of single capitals and numbers, or is one word with its number: `1 D 1`, `DR 2`. */
const WORD = /\p{L}{4}|\p{L}\p{Ll}{2}|\p{Lo}|(?<![\p{L}\d])(\p{Ll}|\p{L}{2,})(?![\p{L}\d])/u;
const CODE_NUMBER = /^ ?\p{Lu}{2,3} ?[*+-]? ?\d* ?$/u;
/** As in "D1- Adv 2" or "DR, advance 1". */
const CODE_WORD_NUMBER =
  /^(\p{Lu}[\p{Lu}\d* ]{0,5}?) ?([-,;+] ?| )(\p{L}\p{Ll}{2,})\.? ?(\d{1,2})$/u;

/** Spaces inside a code are noise. Between words, or between two numbers, they are not. */
function tighten(text: string): string {
  const half = (part: string): string => {
    if (NOTHING.test(part)) return NO_EFFECT;
    return WORD.test(part) && !CODE_NUMBER.test(part)
      ? part.trim()
      : part.replace(/(?<!\d) | (?!\d)/g, '');
  };
  return text.split('/').map(half).join('/');
}

function undate(cell: Cell, mark: string, { options }: Attempt): string {
  const date = parseDate(cell.text);
  if (!date) return cell.text;
  if (!options.dates)
    throw new ChartError(
      `"${cell.text}" looks like a result, such as 1${mark}2, that a spreadsheet turned into a date.`,
      `Retype it as text, or give --dates day-first or --dates month-first, as your spreadsheet reads 1${mark}2.`,
      cell,
    ).asks('date', DATE_ORDERS);
  return (
    options.dates === 'month-first' && !date.asTyped ? [...date.pair].reverse() : date.pair
  ).join(mark);
}

/** Such a cell is stored as it stands. */
const inSentences = (cell: Cell): boolean => isProse(cell) && /\p{L}\S*\s+\S+\s/u.test(cell.text);

export const isDitto = ({ text }: Cell): boolean => DITTO.test(text) || isWord('ditto', text);

export function refuseBroken(cell: Cell): void {
  if (DITTO.test(cell.text))
    throw new ChartError(
      `The ditto mark ${cell.text} has no result above it to repeat.`,
      'Write out what it stands for.',
      cell,
    ).asks('retype');
  const most = inSentences(cell) ? LIMITS.sentences : GRID_LIMITS.cell;
  if (cell.text.length > most)
    throw new ChartError(
      `This cell has over ${most} characters.`,
      'Shorten it, and put the rest on a page of the rules.',
      cell,
    ).asks('long');
  if (SPREADSHEET_ERROR.test(cell.text))
    throw new ChartError(
      `"${cell.text}" is a spreadsheet's error.`,
      "Retype the cell. Start with ' if it begins with +, - or =.",
      cell,
    ).asks('retype');
  if (cell.text.includes('\ufffd'))
    throw new ChartError(
      `"${cell.text}" has lost a character.`,
      'Retype the cell, and save the file as UTF-8.',
      cell,
    ).asks('retype');
}

/** One word that follows codes all over a chart is a suffix, and its number is all that varies. */
function suffixRule(cells: Cell[], { notes }: Attempt): (text: string) => string {
  const matchOf = (text: string): RegExpExecArray | undefined => {
    const match = CODE_WORD_NUMBER.exec(text);
    // "D Back 2" is a phrase, not the code D with a suffix.
    return match && (match[2]?.trim() || match[1]?.length !== 1) ? match : undefined;
  };
  const found = cells.filter(({ text }) => matchOf(text));
  const words = new Set(
    found.map(({ text }) =>
      matchOf(text)?.[3]?.toLowerCase().normalize('NFD').replace(/\p{M}/gu, ''),
    ),
  );
  const [first] = found;
  if (!first || words.size > 1 || cells.some(({ text }) => /.\+ ?\d+$/.test(text)))
    return (text) => text;
  const shorten = (text: string): string => {
    const match = matchOf(text);
    return match ? `${match[1]}+${match[4]}` : text;
  };
  notes.push(
    `A code followed by "${matchOf(first.text)?.[3]}" and a number is stored as code+number: "${first.text}" (${nameOf(first)}) is ${tighten(shorten(first.text))}.`,
  );
  return shorten;
}

/** `2:01:00` was typed as `2:1`. Without a cell such as that, `06:00` may well be the hour. */
function timeRule(cells: Cell[], { notes, asks }: Attempt): (text: string) => string {
  const times = cells.filter(({ text }) => text.includes(':') && parseTime(text));
  times.forEach(refuseRounded);
  const pairOf = (text: string): number[] => (text.includes(':') && parseTime(text)) || [];
  const odds = times.find(
    ({ text }) => pairOf(text).every((side) => side > 0) && (pairOf(text)[1] ?? 0) < 10,
  );
  const unsure = times.find(({ text }) =>
    odds ? (pairOf(text)[1] ?? 0) % 15 === 0 : /:\d\d:/.test(text),
  );
  if (unsure)
    throw new ChartError(
      `"${unsure.text}" could be a time of day, or a result such as 2:0 that a spreadsheet turned into one.`,
      'Retype it as text.',
      unsure,
    ).asks('retype');
  if (!odds) return (text) => text;
  asks?.push({ about: 'restored', cell: odds });
  notes.push(
    `A spreadsheet turned results into times, such as ${quoted([odds])}. They were turned back.`,
  );
  return (text) => pairOf(text).join(':') || text;
}

/** A raised mark points to a footnote, unless it tells results apart, as in `D²` and `D³`. */
function footnoteRule(cells: Cell[], { notes, asks }: Attempt): (text: string) => string {
  const unmarked = (text: string): string =>
    text.replace(/[^/]+/g, (half) => half.replace(RAISED, '') || half);
  const marked = cells.filter(({ text }) => unmarked(text) !== text);
  const counts = [...groupBy(new Set(marked.map(({ text }) => text)), unmarked)].some(
    ([result, texts]) =>
      texts.length > 1 || (/^\p{L}$/u.test(result) && /\p{No}/u.test(texts.join())),
  );
  if (marked.length === 0 || counts) return (text) => text;
  asks?.push({ about: 'footnote', cell: marked[0] });
  notes.push(
    `The footnote mark was left out of ${quoted(marked)}. Add what it says as a note of the table.`,
  );
  return unmarked;
}

/** `2.0` is 2, but beside `2,1` the cell `2,0` is a pair. */
function zeroRule(cells: Cell[]): (text: string) => string {
  const pairs = cells.some(({ text }) => /^\d+,[1-46-9]$/.test(text));
  return (text) => text.replace(pairs ? /^(\d+)\.0+$/ : /^(\d+)[.,]0+$/, '$1');
}

/** Gives the reader of one chart's cells, since some forms depend on the other cells. */
export function resultReader(cells: Cell[], attempt: Attempt): (cell: Cell) => string {
  const { options, notes } = attempt;
  cells.forEach(refuseBroken);
  const oneLine = (cell: Cell): Cell => ({ ...cell, text: cell.text.replaceAll('\n', ' ') });
  refuseGrouped(cells.filter((cell) => !inSentences(cell)));
  const minus = cells.some(({ text }) => text === '++') && cells.find(({ text }) => text === '--');
  if (minus)
    throw new ChartError(
      'Beside "++", "--" is a result, but dashes are stored as no effect.',
      'Give it a code, such as -2.',
      minus,
    ).asks('retype');
  const ungroup = ungrouper(cells);
  const joined = cells.map(oneLine);
  const rules = [footnoteRule, timeRule, zeroRule, suffixRule].map((rule) => rule(joined, attempt));
  // A date does not say whether 2-1 or 2/1 was typed, but the cells that escaped do.
  const holding = (pair: RegExp): number => cells.filter(({ text }) => pair.test(text)).length;
  const mark = holding(/^\d+ ?- ?\d+$/) > holding(/^[\d-]+ ?\/ ?[\d-]+$/) ? '-' : '/';
  const blanks = cells.filter(({ text }) => !text);
  if (blanks[0] && !options.blank) {
    notes.push(
      `Empty cells (${blanks.length}, from ${nameOf(blanks[0])}) were read as no effect. If they are unreadable, give --blank lost.`,
    );
    attempt.asks?.push({ about: 'blank', cell: blanks[0], choices: BLANKS });
  }
  return (cell) => {
    if (!cell.text) return options.blank === 'lost' ? LOST : NO_EFFECT;
    if (inSentences(cell)) return oneLine(cell).text;
    const text = undate(oneLine({ ...cell, text: ungroup(cell) }), mark, attempt).replace(
      /^'(?=.)|^="(.*)"$/,
      '$1',
    );
    return tighten(rules.reduce((ruled, rule) => rule(ruled), text));
  };
}

/** Points out a result that differs from a commoner one only in case or a full stop. */
export function noteStrays(cells: string[][], { notes }: Attempt): void {
  const counts = new Map<string, number>();
  for (const cell of cells.flat()) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const plain = (text: string): string => text.toUpperCase().replace(/\.$/, '');
  const spellings = groupBy(counts.keys(), plain);
  for (const group of [...spellings.values()].filter(({ length }) => length > 1))
    notes.push(
      `${group.map((text) => `"${text}" (${counts.get(text)})`).join(' and ')} were kept as different results. If one is a slip, mend it.`,
    );
}
