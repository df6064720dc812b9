/** Lays out hexes or squares under the numbers that the real map prints. */
import type { Complain } from '../../../core/files/faults.ts';
import { range } from '../../../core/maps.ts';
import type { Point } from '../../../ui/board/view.ts';
import { MOST_ACROSS, type MapSource } from './schema.ts';
import { ACROSS, boxAround, ROW, type Layout } from './shapes.ts';

type Pair = [number, number];

interface Numbered {
  parts: Pair;
  /** The same for all the numbers of one map. */
  form: string;
  /** Writes another number in the same way. */
  write: (parts: Pair) => string;
}

const MARGIN = 38;
const two = (part: number): string => String(part).padStart(2, '0');

/** After Z, wargames go on with AA and BB. */
const lettersOf = (part: number): string =>
  String.fromCharCode(65 + ((part - 1) % 26)).repeat(Math.ceil(part / 26));

/** Without quotes, YAML drops the zeros of 0304 and 12.10. */
function readNumber(typed: string): Numbered | undefined {
  const text = typed.toUpperCase().replace(/^\d{1,3}$/, (digits) => digits.padStart(4, '0'));
  const [, sheet, left, right] = /^([A-Z]?)(\d\d)(\d\d)$/.exec(text) ?? [];
  if (left)
    return {
      parts: [Number(left), Number(right)],
      form: `${sheet}0101`,
      write: (parts) => sheet + parts.map(two).join(''),
    };
  const [, whole, decimals = ''] = /^(\d\d?)\.(\d\d?)$/.exec(text) ?? [];
  if (whole)
    return {
      parts: [Number(whole), Number(decimals.padEnd(2, '0'))],
      form: '1.01',
      write: ([one, other]) => `${whole.startsWith('0') ? two(one) : one}.${two(other)}`,
    };
  const [, letters, , digits = ''] = /^(([A-Z])\2?)(\d\d?)$/.exec(text) ?? [];
  if (!letters) return undefined;
  return {
    parts: [letters.charCodeAt(0) - 64 + 26 * (letters.length - 1), Number(digits)],
    form: 'A1',
    write: ([one, other]) => lettersOf(one) + (/^0\d/.test(digits) ? two(other) : other),
  };
}

/** Either way, since some maps count from the bottom. */
const between = (from: number, to: number): number[] =>
  from <= to ? range(from, to) : range(to, from).reverse();

export function layOutGrid(map: MapSource, complain: Complain): Layout | undefined {
  const { shape = 'pointed', from = 'A1', to, columns, rows, first, shifted } = map;
  const refuse = (key: string, found: string, mend: string): undefined =>
    void complain(key ? [key] : [], found, mend);
  const unread = (key: string, typed: string): undefined =>
    refuse(
      key,
      `"${typed}" is not a number that a grid can have.`,
      'Write it as 0304, 3.04 or C4.',
    );
  const inOrder = ([one, other]: Pair): Pair => (first === 'row' ? [other, one] : [one, other]);

  if (to ? (columns ?? rows) : !columns || !rows)
    return refuse(
      '',
      to ? 'This map is given two sizes.' : 'This map has no size.',
      'Give the numbers of two corners, as "from" and "to". Or give "columns" and "rows", or a "picture".',
    );
  const [start, end] = [readNumber(from), to ? readNumber(to) : undefined];
  if (!start) return unread('from', from);
  if (to && !end) return unread('to', to);
  if (end && start.form !== end.form)
    return refuse('to', `"${from}" and "${to}" are not numbered alike.`, 'Write both as printed.');

  const [left, top] = inOrder(start.parts);
  const [right, bottom] = end
    ? inOrder(end.parts)
    : [left + (columns ?? 0) - 1, top + (rows ?? 0) - 1];
  const [across, down] = [between(left, right), between(top, bottom)];
  if (Math.max(across.length, down.length) > MOST_ACROSS)
    return refuse(
      'to',
      `This map is ${across.length} by ${down.length}, and the most is ${MOST_ACROSS} each way.`,
      'Show only the part where the example takes place.',
    );

  const shift = (line: number): number => (line % 2 === Number(shifted === 'odd') ? 0.5 : 0);
  const places = down.flatMap((row, y) =>
    across.map((column, x): [string, Point] => [
      start.write(inOrder([column, row])),
      shape === 'pointed'
        ? [(x + shift(row)) * ACROSS, y * ROW]
        : shape === 'flat'
          ? [x * ROW, (y + shift(column)) * ACROSS]
          : [x * ACROSS, y * ACROSS],
    ]),
  );
  const centres = places.map(([, centre]) => centre);
  return { shape, box: boxAround(centres, MARGIN), places: Object.fromEntries(places) };
}
