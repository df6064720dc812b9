/** A line of headers, before it is known to be odds or bands. */
import type { AxisName } from '../../tables/types.ts';
import { RAISED } from '../file/shown.ts';
import { refuseGrouped, ungrouper } from '../grid/numbers.ts';
import { ChartError, kindsOf, type Cell } from '../types.ts';
import { refuseRounded } from './dates.ts';
import { figureAmongWords, isFigure, meaningsOf, type Meanings } from './header.ts';

export interface Header extends Meanings {
  cell: Cell;
  /** It is at an end of its line, and has words beside its figure. */
  worded?: true;
  /** A footnote mark or a unit was left out. */
  trimmed?: true;
}

const FOOTNOTE = /(?<=[\d+%])\s?([*†‡§]+|\([a-z*]\)|\[\w\])$/;
const UNIT = /(?<=[\d+]) ?(\p{L}{1,12}\.?|["″”])$/u;

/** "1 hex, 2-3 hexes" are distances. Without a band among them, "37mm, 75mm" are more likely names. */
function shareUnit(texts: string[]): boolean {
  const units = new Set(texts.map((text) => UNIT.exec(text)?.[1]?.slice(0, 2).toLowerCase()));
  return units.size === 1 && !units.has(undefined) && texts.some((text) => /\d ?[-+]/.test(text));
}

export function headersOf(cells: Cell[]): Header[] {
  const unmarked = cells.map(({ text }) =>
    text.slice(0, 80).replace(RAISED, '').replace(FOOTNOTE, ''),
  );
  const texts = shareUnit(unmarked) ? unmarked.map((text) => text.replace(UNIT, '')) : unmarked;
  const bare = cells.map((cell, at) => ({ ...cell, text: texts[at] ?? '' }));
  const figures = bare.map(ungrouper(bare));
  return cells.map((cell, at) => {
    const [text, figure = ''] = [texts[at], figures[at]];
    const meanings = meaningsOf(figure);
    const atEnd = !isFigure(meanings) && (at === 0 || at === cells.length - 1);
    const worded = atEnd && figureAmongWords(figure);
    return {
      ...(worded ? { ...worded, worded: true } : meanings),
      cell,
      ...(text !== cell.text && { trimmed: true }),
    };
  });
}

/** "Level 2" is a name, where "2 or less" and "up to 2" are bands. */
export const isOpenInWords = (text: string): boolean =>
  !/^\p{L}+ \d+$/u.test(text) && !!figureAmongWords(text);

/** Whether most of these headers are figures. A few that are not are then mistakes. */
export function areFigures(cells: Cell[]): boolean {
  const figures = headersOf(cells).filter(isFigure);
  return (
    figures.length * 2 > cells.length &&
    figures.some(({ worded, cell }) => !worded || isOpenInWords(cell.text))
  );
}

const NATURAL = /(?<!\p{L})(nat(ur|ür|\.| )|unmod)/iu;
/** Halves, quarters and thirds are the only fractions that head a roll. */
const TWO_ROLLS = /^\d+,(?!(0+|50*|25|75|33+|6+7?)$)\d+$/;

/** Refuses headers that read as a figure, but not surely as the one that was meant. */
export function refuseDoubtful(headers: Header[], name: AxisName, settled: boolean): void {
  const natural = headers.find(({ worded, cell }) => worded && NATURAL.test(cell.text))?.cell;
  if (natural)
    throw new ChartError(
      `"${natural.text}" is about the roll before modifiers, so it has no place among the ${name}.`,
      'Leave it out with --range, and add it under "specials" in the descriptor.',
      natural,
    ).asks('natural');
  const cells = headers.map(({ cell }) => cell);
  cells.forEach(refuseRounded);
  refuseGrouped(headers.flatMap(({ cell, bands }) => (bands.length > 0 ? cell : [])));
  const listed = headers.filter(({ cell, bands }) => TWO_ROLLS.test(cell.text) && bands.length < 2);
  if (listed[0] && listed.length > 1 && !settled)
    throw new ChartError(
      `"${listed[0].cell.text}" could be two rolls or a decimal.`,
      `Give each roll a header of its own, or give --${name} thresholds if it is a decimal.`,
      listed[0].cell,
    ).asks('twoRolls', kindsOf(name, 'thresholds'));
}
