/** A strength as a list of units, each with its marks: `4+3:river+6:river:unsupplied`. */
import type { Translator } from '../i18n/translator.ts';
import type { Table } from './types.ts';

export interface Unit {
  /** As it was typed. */
  figure: string;
  marks: string[];
}

const UNIT = /[^\s+]*\d[^\s+]*/g;

export const parseUnits = (text: string): Unit[] =>
  (text.match(UNIT) ?? []).map((unit) => {
    const [figure = '', ...marks] = unit.split(':');
    return { figure, marks };
  });

/**
 * Gives the units of a newly typed sum the marks that they had. A unit whose figure is being
 * changed keeps its own, and so does each one on either side of a unit that is added or taken out.
 */
export function withMarks(sum: string, earlier: Unit[]): string {
  const units = parseUnits(sum);
  const changed = units.findIndex(({ figure }, at) => figure !== earlier[at]?.figure);
  const added = units.length - earlier.length;
  const before = (at: number): Unit | undefined =>
    added === 0 || changed < 0 || at < changed
      ? earlier[at]
      : at - added >= changed && earlier[at - added]?.figure === units[at]?.figure
        ? earlier[at - added]
        : undefined;
  let at = 0;
  return sum.replace(UNIT, (unit) => [unit, ...(before(at++)?.marks ?? [])].join(':'));
}

/** As in "4 + 3 (Across a river)". */
export const unitsLabel = (t: Translator, text: string): string =>
  parseUnits(text)
    .map(({ figure, marks }) =>
      marks[0]
        ? `${figure} (${marks.map((mark) => t(`modifiers.${mark}.label`)).join(', ')})`
        : figure,
    )
    .join(' + ');

export const marksOf = ({ inputs }: Table): string[] =>
  inputs.flatMap((input) => ('marks' in input && input.marks) || []);
