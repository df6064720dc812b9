/** Where one paragraph ends and the next starts. */
import { labelOf } from '../../../core/book/numbers.ts';
import type { Numbering } from '../../../core/book/numbers.ts';
import { BULLET, centreOf, median, widthOf } from './page.ts';
import type { Box, Inset, Line } from './page.ts';

/** A line in its column. */
export interface SetLine extends Line {
  column: Box;
}

export type Paragraph = [SetLine, ...SetLine[]];

export const isBold = ({ spans }: Line): boolean =>
  spans.every(({ bold, text }) => bold || !/\p{L}/u.test(text)) && spans.some(({ bold }) => bold);

const ENDED = /[.!?:;…][)\]"'”’»]*[\d*†]?$/;
const indentOf = (line: SetLine): number => line.left - line.column.left;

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

/** The usual step from line to line within a paragraph, in ems. */
function leadingOf(lines: SetLine[]): number {
  const steps = lines.flatMap((line, at) => {
    const above = lines[at - 1];
    const wraps = above?.column === line.column && /^\p{Ll}{2}/u.test(line.text);
    return wraps && !ENDED.test(above.text) ? (line.baseline - above.baseline) / line.size : [];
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
  const leading = leadingOf(lines);
  let lastNumber = '';

  function starts(line: SetLine, paragraph: Paragraph, next: SetLine | undefined): boolean {
    const [first] = paragraph;
    const above = paragraph.at(-1) ?? first;
    const em = Math.max(line.size, above.size);
    const isBelow = above.column === line.column;
    const isEnded = ENDED.test(above.text);
    const isLower = /^\p{Ll}/u.test(line.text);
    const isLarge = em > body * 1.14;
    const { number, label, title, word } = labelOf(line.text, numbering);
    const isListed = /^\(?(?:\p{Ll}|[ivx]+)[.)] /u.test(line.text);
    const goesOn = isLower && !isEnded && !isListed;
    const step = (line.baseline - above.baseline) / em;

    if (Math.abs(line.size - above.size) > em * (goesOn && !isLarge ? 0.3 : 0.09)) return true;
    if (isBelow && step > leading * (goesOn ? 2.5 : isLarge ? 1.35 : 1.16)) return true;
    if (BULLET.test(line.text) && !/^[-–—*]/.test(line.text)) return true;
    if (isLarge) return !isBelow || (number !== '' && /[\d.:)]/.test(label) && !goesOn);
    if (/\p{L}[-\u00ad\u2010]$/u.test(above.text) && !number) return false;

    // A word that had room on the line above was put on a new one on purpose.
    const [opening = ''] = /^(?:\S{1,2} )*\S+/.exec(line.text) ?? [];
    const needed = (widthOf(line) * opening.length) / line.text.length;
    const room = Math.max(above.column.right, above.column.left + em * 11) - above.right;
    const before = paragraph.at(-2);
    const isNarrowed = !isEnded && before && Math.abs(before.right - above.right) < em / 4;
    const isShort = room > Math.min(needed * 1.25, opening.length * em * 0.7) + em && !isNarrowed;
    const shift = isBelow ? line.left - above.left : indentOf(line) - indentOf(above);
    const isOutdented = isBelow && paragraph.length > 1 && shift < -em / 2;

    if (BULLET.test(line.text))
      return isEnded || isShort || isOutdented || (BULLET.test(first.text) && shift < em / 2);
    if (number || isListed) {
      const lastWord = /[\p{L}§]+\.?$/u.exec(above.text.slice(-30))?.[0] ?? '';
      const isCited =
        numbering.rules(lastWord) || numbering.see(lastWord) || /\([^)]*$/.test(above.text);
      const isNext = follows(number, lastNumber);
      const opens = isListed || !/^[\p{Ll},;)]/u.test(title);
      const [mark, after] = line.spans;
      const standsOut =
        (mark?.bold && !above.spans.at(-1)?.bold) ||
        (mark?.text.trim() === label && after && after.text.trim().includes(' '));
      const hangs = isBelow && paragraph.length > 1 && above.left - first.left > em / 2;
      if (isShort || isOutdented) return true;
      if (isEnded && !/\p{L}{0,4}\.$/u.test(isCited && lastWord.length < 5 ? lastWord : '')) {
        const isUnder = hangs && Math.abs(shift) < em / 8;
        const isPlain = !word && /^\d+$/.test(label);
        if (isNext || standsOut || (opens && !isUnder && !isPlain)) return true;
      } else if (opens && !isCited && (isNext || standsOut) && !/^\d+$/.test(label))
        return isNext ? !/\p{L}\d*\.$|\d\.$/u.test(label) || /^\w+\.$/.test(label) : !isLower;
    }
    if (goesOn) return isShort && room > widthOf(above.column) * 0.6 && isBelow && shift === 0;
    if (isShort) return true;
    if (isBold(above) !== isBold(line) && (isBold(line) ? isEnded : paragraph.length === 1))
      if (isBold(line) || !line.spans[0]?.bold) return true;
    if (!isEnded) return isOutdented && Math.abs(line.left - first.left) < em / 4;
    if (!isBelow) {
      const isFirst = next?.column === line.column && line.left - next.left > em / 2;
      return isFirst && shift > em / 2 && !labelOf(next.text, numbering).number;
    }
    if (Math.abs(centreOf(line) - centreOf(above)) < 1 && Math.abs(shift) > em / 2) return false;
    const mayHang =
      paragraph.length === 1 && (BULLET.test(first.text) || labelOf(first.text, numbering).number);
    return isOutdented || (shift > em / 2 && !mayHang);
  }

  const found: (Paragraph | Inset)[] = [];
  let paragraph: Paragraph | undefined;
  let isInterrupted = false;
  let at = 0;
  for (const item of flow) {
    if (!('text' in item)) {
      found.push(item);
      isInterrupted = true;
      continue;
    }
    const next = lines[++at];
    const isOver =
      isInterrupted && !/^\p{Ll}/u.test(item.text) && ENDED.test(paragraph?.at(-1)?.text ?? '');
    if (paragraph && !isOver && !starts(item, paragraph, next)) paragraph.push(item);
    else {
      found.push((paragraph = [item]));
      lastNumber = labelOf(item.text, numbering).number || lastNumber;
    }
    isInterrupted = false;
  }
  return found;
}
