/** `1,500` and `1.500` are thousands in one country and decimals in another. */
import { ChartError, type Cell } from '../types.ts';

const GROUPED = /(?<![\d.,:/]|\d['’ ])[1-9]\d{0,2}([.,'’ ])\d{3}(?:\1\d{3})*(?![.,]?\d| ?: ?\d)/g;
const HUNDREDS = /(?<![\d.,]|\d['’ ])[1-9]\d{2,}(?![.,]?\d)/;
const DECIMAL = /(?<![\d.,])(?:0([.,])\d|\d+([.,])(?!\d{3}(?!\d))\d)/g;

const groupsIn = ({ text, isNumber }: Cell): RegExpExecArray[] =>
  isNumber ? [] : text.split('/').flatMap((half) => [...half.matchAll(GROUPED)]);

/** What each separator is in these cells. Beside `500` it parts thousands, and beside `0.5` decimals. */
function separators(cells: Cell[]): (mark: string) => 'thousands' | 'decimal' | undefined {
  const hundreds = cells.some(({ text }) => HUNDREDS.test(text));
  const decimals = new Set(
    cells.flatMap(({ text, isNumber }) =>
      isNumber ? [] : [...text.matchAll(DECIMAL)].map(([, zero, other]) => zero ?? other),
    ),
  );
  const millions = new Set(
    cells.flatMap(groupsIn).flatMap(([text, mark]) => (text.length > 7 ? mark : [])),
  );
  return (mark) => {
    if (!'.,'.includes(mark) || millions.has(mark)) return 'thousands';
    if (decimals.has(mark)) return hundreds ? undefined : 'decimal';
    return hundreds ? 'thousands' : undefined;
  };
}

/** Gives each of these cells its text without the separators that surely part thousands. */
export function ungrouper(cells: Cell[]): (cell: Cell) => string {
  if (cells.every((cell) => groupsIn(cell).length === 0)) return ({ text }) => text;
  const kindOf = separators(cells);
  // `200 600` is more likely two numbers.
  const plain = (number: string, mark: string): string =>
    kindOf(mark) === 'thousands' && !/^\d{3}( (?!000)\d{3})+$/.test(number)
      ? number.replaceAll(mark, '')
      : number;
  return ({ text, isNumber }) =>
    isNumber ? text : text.replace(/[^/]+/g, (half) => half.replace(GROUPED, plain));
}

export function refuseGrouped(cells: Cell[]): void {
  const kindOf = separators(cells);
  for (const cell of cells) {
    const [number] = groupsIn(cell).find(([, mark = '']) => !kindOf(mark)) ?? [];
    if (number)
      throw new ChartError(
        `"${number}" could be in thousands or a decimal.`,
        'Write thousands with no separator, and a decimal with fewer or more than three places.',
        cell,
      ).asks(
        'thousands',
        [
          number.replace(/[.,]/, ''),
          number.replace(/[.,]?0*$/, '').replace(/[.,]\d{3}$/, '$&0'),
        ].map((each) => ({ text: cell.text.replace(number, each) })),
      );
  }
}
