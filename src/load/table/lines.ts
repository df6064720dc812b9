import type { Axis, Input } from '../../rules/types.ts';
import type { Folder } from '../files/folder.ts';
import type { HeaderLine } from './grid.ts';
import { checkOptions } from './headers.ts';

/** Columns whose headers depend on a choice: one line for each option, compiled one by one. */
export function compileLines(
  folder: Folder,
  lines: HeaderLine[],
  choice: Input | undefined,
  compile: (line: HeaderLine) => Axis,
): Axis {
  const longest = lines.reduce((best, line) =>
    line.headers.length > best.headers.length ? line : best,
  );
  const axis = compile(longest);
  if (choice?.type !== 'choice') return axis;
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
