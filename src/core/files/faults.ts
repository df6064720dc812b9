export interface Place {
  /** Relative to the content folder. */
  file: string;
  line?: number;
  /** A spreadsheet reference, such as `C4`. */
  cell?: string;
}

export interface Fault extends Place {
  /** A warning does not stop a build. */
  severity: 'error' | 'warning';
  found: string;
  mend: string;
}

/** Records a fault at a path inside one file. */
export type Complain = (
  path: readonly PropertyKey[],
  found: string,
  mend: string,
  severity?: Fault['severity'],
) => void;

export const under =
  (complain: Complain, ...prefix: PropertyKey[]): Complain =>
  (path, ...fault) =>
    complain([...prefix, ...path], ...fault);

export function formatFault({ file, line, cell, severity, found, mend }: Fault): string {
  return `${file}${line ? `:${line}` : ''}${cell ? ` (cell ${cell})` : ''}: ${severity}: ${found}\n  ${mend}`;
}

export class ContentError extends Error {
  override name = 'ContentError';
  readonly faults: Fault[];

  constructor(faults: Fault[]) {
    super(faults.map(formatFault).join('\n'));
    this.faults = faults;
  }
}

export const errorsIn = (faults: Fault[]): Fault[] =>
  faults.filter(({ severity }) => severity === 'error');

export function throwErrors(faults: Fault[]): void {
  const errors = errorsIn(faults);
  if (errors.length > 0) throw new ContentError(errors);
}

const lettersOf = (column: number): string =>
  (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : '') +
  String.fromCharCode(65 + (column % 26));

/** A cell as a spreadsheet names it. Both numbers count from 0. */
export const cellName = (row: number, column: number): string => `${lettersOf(column)}${row + 1}`;

export const listOf = (names: string[], most = 8): string =>
  names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
