/** Headers that read as a figure, but not surely as the one that was meant. */
import type { AxisName } from '../../rules/types.ts';
import { refuseGrouped } from '../grid/numbers.ts';
import { ChartError } from '../types.ts';
import { refuseRounded } from './dates.ts';
import type { Header } from './line.ts';

const NATURAL = /(?<!\p{L})(nat(ur|ür|\.| )|unmod)/iu;
/** Halves, quarters and thirds are the only fractions that head a roll. */
const TWO_ROLLS = /^\d+,(?!(0+|50*|25|75|33+|6+7?)$)\d+$/;

export function refuseDoubtful(headers: Header[], name: AxisName, settled: boolean): void {
  const natural = headers.find(({ worded, cell }) => worded && NATURAL.test(cell.text))?.cell;
  if (natural)
    throw new ChartError(
      `"${natural.text}" is about the roll before modifiers, so it has no place among the ${name}.`,
      'Leave it out with --range, and add it under "specials" in the descriptor.',
      natural,
    );
  const cells = headers.map(({ cell }) => cell);
  cells.forEach(refuseRounded);
  refuseGrouped(headers.flatMap(({ cell, bands }) => (bands.length > 0 ? cell : [])));
  const listed = headers.filter(({ cell, bands }) => TWO_ROLLS.test(cell.text) && bands.length < 2);
  if (listed[0] && listed.length > 1 && !settled)
    throw new ChartError(
      `"${listed[0].cell.text}" could be two rolls or a decimal.`,
      `Give each roll a header of its own, or give --${name} thresholds if it is a decimal.`,
      listed[0].cell,
    );
}
