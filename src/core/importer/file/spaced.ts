/** Text copied from a PDF has only spaces between its cells, and between the words of all else. */
import { cleanCell } from '../../files/text.ts';
import { isFigure, meaningsOf } from '../axis/header.ts';
import { isOpenInWords } from '../axis/line.ts';
import { isBand, joinedUp } from '../axis/rolls.ts';
import { anyOf, folded, namesDice } from '../words.ts';

const NUMBER = String.raw`(?:[<>≤≥]=? ?)?[+-]?\d[\d.,½%]{0,12}`;
/** A header of several words: `1 : 2`, `4 - 6`, "up to 3", "4 or more". */
const FIGURE =
  `(?:${anyOf('openBefore')} )?${NUMBER}(?:(?: ?[:/] ?| - |-| ${anyOf('to')} )${NUMBER})?` +
  `(?: \\+| \\(?(?:(?:${anyOf('or')}|&) ${anyOf('lower', 'higher')}|and up)\\)?| o \\d+)?`;
const CORNER_WORD = String.raw`(?:${anyOf('dice', 'corner')}|\(?\d?[dk]\d+\)?|[\\/])`;
const TOKEN = new RegExp(`(?:${FIGURE}|${CORNER_WORD}(?: ${CORNER_WORD})+)(?!\\S)|\\S+`, 'gu');

/** The words of a line, with those of one header kept together. */
export const tokensOf = (line: string): string[] =>
  [...folded(line).matchAll(TOKEN)].map(({ index, 0: { length } }) =>
    line.slice(index, index + length),
  );

const isHeader = (text: string): boolean =>
  isFigure(meaningsOf(text.replace(/[*†]+$/, ''))) || isOpenInWords(text);
const isWord = (text: string): boolean => /\p{Ll}{3}|^=$/u.test(text);
const hasWord = (row: string[]): boolean =>
  row.slice(1).some((text) => isWord(text) && !isBand(text));
const cellsOf = (text: string): string[] => text.replaceAll(' / ', '/').split(' ').filter(Boolean);

interface Head {
  corner: string;
  headers: string[];
  figures: boolean;
}

function headOf(line: string): Head | undefined {
  const tokens = tokensOf(line);
  const first = tokens.findIndex(isHeader);
  const rest = tokens.slice(Math.max(first, 0));
  const count = rest.filter(isHeader).length;
  if (count > 1 && rest.every((text, at) => isHeader(text) || (at === count && namesDice(text))))
    return { corner: tokens.slice(0, first).join(' '), headers: rest, figures: true };
  const [corner = '', ...headers] = tokens;
  const inOneCase = new Set(headers.map((text) => /^\p{Ll}/u.test(text))).size === 1;
  return headers.length > 1 && inOneCase && !isHeader(corner)
    ? { corner, headers, figures: false }
    : undefined;
}

/** A row's header and cells. `2 - 3` may be a band, or a roll and two cells: their number tells. */
function rowOf(line: string, { headers, figures }: Head, isOnRight: boolean): string[] | undefined {
  const tokens = tokensOf(line);
  const [words, width] = [cellsOf(line), headers.length];
  const [first = '', last = ''] = [tokens[0], tokens.at(-1)];
  if (isOnRight) return isBand(last) ? [...cellsOf(line.slice(0, -last.length)), last] : undefined;
  const rows = [first, words[0] ?? ''].filter(isHeader).map((label) => {
    const again = line.endsWith(` ${label}`) ? [label] : [];
    const rest = line.slice(label.length);
    const cells = cellsOf(rest);
    const inner = cellsOf(rest.slice(0, -label.length));
    return [label, ...(cells.length !== width && again[0] ? [...inner, ...again] : cells)];
  });
  const row = rows.find(({ length }) => length === width + 1) ?? rows[0];
  // In "1 Heavy rain", the words are one text.
  const isText =
    !figures &&
    /^\p{Lu}/u.test(row?.[1] ?? '') &&
    row?.slice(2).some((text) => /^\p{Ll}{3}/u.test(text));
  if (row) return isText ? undefined : row;
  const [name, cells] = [words.slice(0, -width), words.slice(-width)];
  const isName = name.length > 0 && name.length < 5 && name.slice(1).every(isWord);
  return figures && isName && !cells.some(isWord) ? [name.join(' '), ...cells] : undefined;
}

/** Some viewers copy each cell onto a line of its own. A row is known by its roll, which counts on. */
function stackedAt(texts: string[]): string[][] | undefined {
  const count = texts.findIndex((text) => !isHeader(text));
  for (let width = Math.min(count < 0 ? texts.length : count, 40); width > 1; width--) {
    const start = width + Number(namesDice(texts[width] ?? ''));
    const step = width + (texts[start] === texts[start + width + 1] ? 2 : 1);
    const rows: string[][] = [];
    for (let at = start; at + step <= texts.length; at += step) {
      const row = texts.slice(at, at + step);
      const [roll = '', last] = [row[0], rows.at(-1)?.[0]];
      if (
        !(last ? joinedUp([last, roll]) : isBand(roll)) ||
        row.slice(1).some(({ length }) => length > 12)
      )
        break;
      rows.push(row);
    }
    // After an empty cell, which leaves no line, rolls and results are out of step.
    const after = texts[start + rows.length * step] ?? '';
    if (rows.length > 2 && !isBand(after) && !rows.flat().includes(after))
      return [texts.slice(0, start), ...rows];
  }
  return undefined;
}

/** The cells of the lines from a line of headers on, as far as its rows go. */
function gridAt([top = '', ...texts]: string[], above: string): string[][] | undefined {
  const head = top.length < 2000 && headOf(top);
  if (!head) return undefined;
  const { corner, headers, figures } = head;
  // The roll is the last cell if it is named there, or is the only figure of its row.
  const opening = cellsOf(texts[0] ?? '');
  const ends = texts.slice(0, 3).map((text) => tokensOf(text).at(-1) ?? '');
  const endsInRoll = opening.findIndex(isBand) === headers.length && !!joinedUp(ends);
  const isOnRight = !corner && (namesDice(headers.at(-1) ?? '') || endsInRoll);
  const isFull = (row: string[]): boolean => row.length === headers.length + 1;
  const rows: string[][] = [];
  const goesOn = (row: string[] = []): boolean =>
    !!joinedUp([...rows.slice(-2), row].map(([label = '']) => label));
  for (const text of texts) {
    const row = rowOf(text, head, isOnRight);
    // Words after a figure are a modifier or a note, unless the rows count on to it.
    const isApart = rows[0] && (text.startsWith('+') || !goesOn(row));
    if (!row || (isApart && hasWord(row) && !rows.some(hasWord))) break;
    rows.push(row);
  }
  if (rows.length < 2 && !corner && joinedUp(headers) && opening.length === headers.length)
    return [headers, opening];
  if (!(figures ? rows[0] : rows[1] && rows.every(isFull))) return undefined;
  // Under a line of names, "North 9 4" is a first row, and no line of headers.
  const isPlain = (cells: string[]): boolean =>
    cells.every((text) => /^[+-]?\d+(\+|\/\d+)?$/.test(text));
  const isNamed = rows.every(([label = '', ...cells]) => !isHeader(label) && isPlain(cells));
  if (
    isNamed &&
    isPlain(headers) &&
    cellsOf(above).length >= headers.length &&
    !texts.some(namesDice)
  )
    return undefined;
  // Rows may go on past a caption or a page's number.
  const later = texts.slice(rows.length, rows.length + 12).map((text) => {
    const row = rowOf(text, head, isOnRight);
    return row && (goesOn(row) || (isFull(row) && !hasWord(row))) ? row : [text];
  });
  const rest = later.slice(0, later.findLastIndex(({ length }) => length > 1) + 1);
  return [
    isOnRight ? headers : [corner, ...headers],
    ...rows,
    ...(rest.some(([text = '', other]) => !other && headOf(text)?.figures) ? [] : rest),
  ];
}

/** Splits each line of headers and the rows under it. Titles, keys and notes stay whole. */
export function spacedSheet(written: string[]): string[][] {
  const sheet = written.map((line) => [cleanCell(line)]);
  const used = [...sheet.keys()].filter((at) => sheet[at]?.[0]);
  const texts = used.map((at) => sheet[at]?.[0] ?? '');
  for (let top = 0; top < used.length; top++) {
    const [rest, above = ''] = [texts.slice(top), texts[top - 1]];
    const stacked = isHeader(rest[0] ?? '') && !isHeader(above) && stackedAt(rest);
    const grid = stacked || gridAt(rest, above);
    if (!grid) continue;
    for (const [at, row] of grid.entries()) {
      const lines = used.slice(top, (top += stacked ? row.length : 1));
      for (const line of lines) sheet[line] = [];
      sheet[lines[0] ?? 0] = stacked && at === 0 ? [namesDice(above) ? above : '', ...row] : row;
    }
    top--;
  }
  return sheet;
}

/** Splits every line at its gaps. Headers that are set in from their rows have an empty corner. */
export function splitAt(gap: RegExp, lines: string[]): string[][] {
  const sheet = lines.map((line) => line.trim().split(gap));
  const indentOf = (at: number): number => lines[at]?.search(/\S/) ?? 0;
  return sheet.map((cells, at) => {
    const next = lines[at + 1]?.trim() ? at + 1 : at + 2;
    const isSetIn =
      cells[1] && sheet[next]?.length === cells.length + 1 && indentOf(at) > indentOf(next);
    return isSetIn ? ['', ...cells] : cells;
  });
}
