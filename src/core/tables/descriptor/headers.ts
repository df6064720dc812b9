import type { Folder } from '../../files/folder.ts';
import { SLUG } from '../../files/forms.ts';
import { suggest } from '../../files/suggest.ts';
import { range } from '../../maps.ts';
import { stepAlongDigits } from '../dice.ts';
import { compare } from '../fraction.ts';
import { holdsMonth, isWhole, parseBand, parseRatio } from '../header.ts';
import { ratioOfHeader } from '../odds.ts';
import type { Axis, ChoiceInput } from '../types.ts';
import type { HeaderLine } from './grid.ts';
import type { StepSource } from './schema.ts';
import { findInput, inside, type Scope } from './scope.ts';

/** Records a fault at one header. */
export type ComplainAt = (index: number, found: string, mend: string) => void;

export function checkRatios(headers: string[], complain: ComplainAt): void {
  headers.forEach((header, at) => {
    const previous = headers[at - 1] ?? '';
    if (!parseRatio(header))
      complain(at, `"${header}" is not a ratio.`, 'Write it as "3 to 1" or "1 to 1.5".');
    else if (parseRatio(previous) && compare(ratioOfHeader(previous), ratioOfHeader(header)) >= 0) {
      complain(at, `"${header}" is not above "${previous}".`, 'Put the odds in rising order.');
    }
  });
}

export function checkBands(
  headers: string[],
  complain: ComplainAt,
  { thresholds, digits }: { thresholds?: boolean; digits?: boolean } = {},
): void {
  const next = (value: number): number => (digits ? stepAlongDigits(value, 1) : value + 1);
  headers.forEach((header, at) => {
    const band = parseBand(header);
    if (!band)
      return complain(
        at,
        `"${header}" is not a number or a band.`,
        'Write it as 5, 4..6, ..0 or 36..',
      );
    if (!thresholds && !isWhole(band)) {
      return complain(
        at,
        `"${header}" is not whole.`,
        'Use whole numbers, or add "thresholds: true" to the axis.',
      );
    }
    const previous = headers[at - 1] ?? '';
    const before = parseBand(previous);
    if (!before) return;
    const { min = -Infinity, max = Infinity } = band;
    const end = (thresholds ? (before.max ?? before.min) : before.max) ?? Infinity;
    if (max < (before.min ?? -Infinity))
      complain(at, `"${header}" comes after "${previous}".`, 'Put the headers in rising order.');
    else if (min <= end)
      complain(at, `"${previous}" and "${header}" overlap.`, 'Each value belongs to one band.');
    else if (!thresholds && min > next(end)) {
      complain(
        at,
        `There is a gap between "${previous}" and "${header}": no band holds ${next(end)}.`,
        'Widen a band, or add "thresholds: true" if each header means "this or more".',
      );
    }
  });
}

export function checkOptions(headers: string[], options: string[], complain: ComplainAt): void {
  headers.forEach((header, at) => {
    if (!options.includes(header))
      complain(at, `"${header}" is not an option of the choice.`, suggest(header, options));
    else if (headers.indexOf(header) < at)
      complain(at, `"${header}" is a header twice.`, 'Remove one.');
  });
  for (const option of options.filter((each) => !headers.includes(each))) {
    complain(
      headers.length - 1,
      `The option "${option}" has no header.`,
      'Add it to the grid, or remove the option.',
    );
  }
}

export function checkMonths(headers: string[], complain: ComplainAt): void {
  const wrong = headers.findIndex(
    (header) => !/^(1[0-2]|[1-9])(\.\.(1[0-2]|[1-9]))?$/.test(header),
  );
  if (wrong >= 0)
    return complain(
      wrong,
      `"${headers[wrong]}" is not a month or a run of months.`,
      'Number them from 1 to 12, as in 5, 3..10 or 11..2.',
    );
  for (const month of range(1, 12)) {
    const [first, second] = headers.filter((header) => holdsMonth(header, month));
    if (first && !second) continue;
    return complain(
      second ? headers.lastIndexOf(second) : headers.length - 1,
      first
        ? `"${first}" and "${second}" both hold month ${month}.`
        : `No header holds month ${month}.`,
      'Each month belongs to one header.',
    );
  }
}

/** Headers that stand for a side or a part of the answer, and are named in the strings. */
export function checkNames(headers: string[], complain: ComplainAt): void {
  headers.forEach((header, at) => {
    if (!SLUG.test(header))
      complain(
        at,
        `"${header}" cannot be an id.`,
        'Use lower-case letters, digits and hyphens, and name it under "sides" in the strings.',
      );
    else if (headers.indexOf(header) < at)
      complain(at, `"${header}" is a header twice.`, 'Remove one.');
  });
}

/** The choice that picks a line of column headers, if the table has one. */
export function lineChoice({ rows, columns }: StepSource, scope: Scope): ChoiceInput | undefined {
  if (rows?.headersBy)
    scope.complain(
      ['rows', 'headersBy'],
      'Only columns can have several lines of headers.',
      'Swap the rows and columns of the grid.',
    );
  const id = columns?.headersBy;
  const input =
    id === undefined ? undefined : findInput(inside(scope, 'columns', 'headersBy'), id, ['choice']);
  return input?.type === 'choice' && input.options.length > 0 ? input : undefined;
}

/** Columns whose headers depend on a choice: one line for each option, compiled one by one. */
export function compileLines(
  folder: Folder,
  lines: HeaderLine[],
  choice: ChoiceInput | undefined,
  compile: (line: HeaderLine) => Axis,
): Axis {
  const longest = lines.reduce((best, line) =>
    line.headers.length > best.headers.length ? line : best,
  );
  const axis = compile(longest);
  if (!choice) return axis;
  lines.filter((line) => line !== longest).forEach(compile);
  checkOptions(
    lines.map(({ name }) => name),
    choice.options,
    (at, found, mend) => folder.report((lines[at] ?? longest).placeOf(-1), found, mend),
  );
  return {
    ...axis,
    lines: { input: choice.id, headers: lines.map(({ name, headers }) => [name, headers]) },
  };
}
