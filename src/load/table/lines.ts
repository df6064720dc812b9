import type { Axis, ChoiceInput } from '../../rules/types.ts';
import type { Folder } from '../files/folder.ts';
import type { HeaderLine } from './grid.ts';
import { checkOptions } from './headers.ts';
import type { TableSource } from './schema.ts';
import { findInput, inside, type Scope } from './scope.ts';

/** The choice that picks a line of column headers, if the table has one. */
export function lineChoice({ rows, columns }: TableSource, scope: Scope): ChoiceInput | undefined {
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
