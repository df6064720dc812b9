/** Where one paragraph ends and the next starts. */
import { labelOf } from '../../../core/book/numbers.ts';
import type { Label, Numbering } from '../../../core/book/numbers.ts';
import { BULLET, cellsOf, centreOf, LARGE, MARKER, median, widthOf } from './page.ts';
import type { Box, Inset, Line } from './page.ts';

/** A line in its column. */
export interface SetLine extends Line {
  column: Box;
}

export type Paragraph = [SetLine, ...SetLine[]];

/** A line, which may go on with the paragraph above it. */
interface Seam {
  line: SetLine;
  above: SetLine;
  paragraph: Paragraph;
  next?: SetLine;
  /** Of the latest paragraph to have one. */
  last?: Label;
}

interface Style {
  body: number;
  /** The usual step from line to line, in ems. */
  leading: number;
  numbering: Numbering;
}

export const isBold = ({ spans }: Line): boolean =>
  spans.every(({ bold, text }) => bold || !/\p{L}/u.test(text)) && spans.some(({ bold }) => bold);

const ENDED = /[.!?:;…][)\]"'”’»]*[\d*†]?$/;
const DASH = /^[-–—*] /;
const LETTERED = /^\(?(?:\p{Ll}|[ivx]+)[.)] /u;

const indentOf = (line: SetLine): number => line.left - line.column.left;
const startsLower = ({ text }: Line): boolean => /^\p{Ll}/u.test(text) && !LETTERED.test(text);

/** As of a table that was not recognised. */
const isRow = (line: Line): boolean =>
  cellsOf(line).filter((cell, at, all) => cell.left - (all[at - 1]?.right ?? NaN) > line.size * 2)
    .length > 1;

function isTabbed(line: Line): boolean {
  const cells = cellsOf(line);
  return cells.length === 2 && MARKER.test(cells[0]?.text ?? '');
}

/** A word that had room on the line above was put on a new one on purpose. */
function hadRoom({ line, above, paragraph }: Seam): boolean {
  const em = line.size;
  const [opening = ''] = /^(?:\S{1,2} )*\S+/.exec(line.text) ?? [];
  const needed = opening.length * Math.min((widthOf(line) / line.text.length) * 1.25, em * 0.7);
  const room = Math.max(above.column.right, above.column.left + em * 11) - above.right;
  const isBesidePicture = Math.abs((paragraph.at(-2)?.right ?? 0) - above.right) < em / 4;
  return room > needed + em && (ENDED.test(above.text) || !isBesidePicture);
}

/** Whether the number is the next one, on some level, after the other. */
function follows(number: string, last: string): boolean {
  const [now = [], before = []] = [number, last].map((it) => it.match(/\d+|[a-z]+|[A-Z]+/g) ?? []);
  const at = now.findIndex((part, place) => part !== before[place]);
  const [part = '', old] = [now[at], before[at]];
  const isFirst = (it: string): boolean => /^[01aAiI]$/.test(it);
  if (at < 0 || !now.slice(at + 1).every(isFirst)) return false;
  if (old === undefined) return isFirst(part);
  // [8.19] is followed by [8.2], and that by [8.21].
  return (
    [Number(old) + 1, `${old}1`, Number(old.slice(0, -1) || NaN) + 1].map(String).includes(part) ||
    (/^\D$/.test(old) && part === String.fromCharCode(old.charCodeAt(0) + 1))
  );
}

const dressOf = ({ label, number }: Label): string => label.replace(number, '').toLowerCase();

/** Whether a number after a full line opens a rule, and is no reference that wrapped. */
function opensRule({ line, above, paragraph, last }: Seam, own: Label, words: Numbering): boolean {
  const isEnded = ENDED.test(above.text);
  const [word = ''] = /[\p{L}§]+\.?$/u.exec(above.text.slice(-30)) ?? [];
  const text = paragraph.map((it) => it.text).join(' ');
  const isCited = isEnded
    ? word.length < 5 && (words.rules(word) ?? words.see(word))
    : (words.rules(word) ?? words.see(word) ?? /,$|\([^)]{0,200}$/.test(text));
  const isItem = LETTERED.test(line.text) || /[:;]$/.test(above.text);
  if (isCited || (/^[\p{Ll},;)]/u.test(own.title) && !isItem)) return false;
  if (isTabbed(line) || (line.spans[0]?.bold && !above.spans.at(-1)?.bold)) return true;
  const isAlike = last && dressOf(last) === dressOf(own);
  const isNext = follows(own.number, last?.number ?? '');
  if (/^\d+$/.test(own.label)) return Boolean(isEnded && isAlike && isNext);
  if (!isEnded) return Boolean(isAlike && (isNext || /\d.*[\])]$/.test(own.label)));
  const hangs =
    above.left - paragraph[0].left > line.size / 2 && above.column === paragraph[0].column;
  return isNext || !hangs || Math.abs(line.left - above.left) > line.size / 8;
}

function starts(seam: Seam, { body, leading, numbering }: Style): boolean {
  const { line, above, paragraph, next } = seam;
  const [first] = paragraph;
  const em = Math.max(line.size, above.size);
  const isBelow = above.column === line.column;
  const isEnded = ENDED.test(above.text);
  const goesOn = startsLower(line) && !isEnded;
  const isLarge = Math.min(line.size, above.size) > body * LARGE;
  const label = labelOf(line.text, numbering);
  const opensItem = (it: Line): boolean =>
    BULLET.test(it.text) || labelOf(it.text, numbering).number !== '';

  // The sizes in a scan waver.
  const wavers = isLarge || (em <= body * LARGE && !isEnded && !isBold(line));
  if (Math.abs(line.size - above.size) > em * (wavers ? 0.12 : 0.07)) return true;
  const step = (line.baseline - above.baseline) / em / leading;
  if (isBelow && step > (goesOn ? 2.5 : isLarge ? 1.35 : 1.16)) return true;
  if (BULLET.test(line.text) && !DASH.test(line.text)) return true;
  if (/\p{L}[-\u00ad\u2010]$/u.test(above.text) && !label.number) return false;
  if (isLarge && paragraph.length < 3 && !/[.!?]$/.test(above.text) && !goesOn)
    return !isBelow || /[\d.:)]/.test(label.label);
  if (!startsLower(line) && (isRow(line) || isRow(above))) return true;
  const isInLine = indentOf(line) < indentOf(first) + em / 2;
  if (isInLine && isTabbed(line) && isTabbed(first)) return true;

  const shift = isBelow ? line.left - above.left : indentOf(line) - indentOf(above);
  const isOutdented = isBelow && paragraph.length > 1 && shift < -em / 2;
  if (goesOn)
    return isBelow && !shift && widthOf(above) < widthOf(above.column) * 0.4 && hadRoom(seam);
  if (hadRoom(seam)) return true;
  if (DASH.test(line.text)) return isEnded || isOutdented || (isInLine && DASH.test(first.text));
  if (label.number && (isOutdented || opensRule(seam, label, numbering))) return true;
  if (isBold(line) ? isEnded && !isBold(above) : paragraph.every(isBold) && !line.spans[0]?.bold)
    return true;
  if (!isEnded) return isOutdented && Math.abs(line.left - first.left) < em / 4;
  // A column's margin may be that of indented text, so the line below has to show the indent.
  if (!isBelow)
    return (
      shift > em / 2 &&
      next?.column === line.column &&
      line.left - next.left > em / 2 &&
      !opensItem(next)
    );
  const mayHang = paragraph.length === 1 && opensItem(first);
  const isCentred = Math.abs(centreOf(line) - centreOf(above)) < 1;
  return !isCentred && (isOutdented || (shift > em / 2 && !mayHang));
}

function leadingOf(lines: SetLine[]): number {
  const steps = lines.flatMap((line, at) => {
    const above = lines[at - 1];
    const wraps = above?.column === line.column && startsLower(line) && !ENDED.test(above.text);
    return wraps ? (line.baseline - above.baseline) / line.size : [];
  });
  return median(steps) || 1.25;
}

/** Insets wait for the end of the paragraph that they stand in. */
export function paragraphsOf(
  flow: (SetLine | Inset)[],
  body: number,
  numbering: Numbering,
): (Paragraph | Inset)[] {
  const lines = flow.filter((item) => 'text' in item);
  const style = { body, numbering, leading: leadingOf(lines) };
  const found: (Paragraph | Inset)[] = [];
  let [paragraph, last]: [Paragraph?, Label?] = [];
  let at = 0;
  for (const [place, line] of flow.entries()) {
    if (!('text' in line)) {
      found.push(line);
      continue;
    }
    const [above, next] = [lines[at - 1], lines[++at]];
    const isOver = above !== flow[place - 1] && ENDED.test(above?.text ?? '') && !startsLower(line);
    if (paragraph && above && !isOver && !starts({ line, above, paragraph, next, last }, style))
      paragraph.push(line);
    else {
      found.push((paragraph = [line]));
      const label = labelOf(line.text, numbering);
      if (label.number) last = label;
    }
  }
  return found;
}
