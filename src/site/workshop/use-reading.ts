/** A pasted text or a chosen file on its way to being a chart, with the player's answers and mends. */
import { useRef, useState } from 'preact/hooks';
import { attemptChart } from '../../core/importer/read.ts';
import {
  ChartError,
  type Ask,
  type Attempt,
  type Cell,
  type Choice,
  type ImportOptions,
  type Spreadsheet,
} from '../../core/importer/types.ts';
import { chartFrom } from '../../core/workshop/edit.ts';
import type { GridChart, Refused } from '../../core/workshop/format.ts';

interface Source {
  from: Uint8Array | Spreadsheet;
  options: ImportOptions;
}

interface Outcome {
  /** Each answer or mend adds one, so that it can be taken back. */
  sources: Source[];
  /** What stopped the import. `offline` where a reader of files could not be fetched. */
  doubt?: Ask | { about: 'offline'; cell?: undefined; choices?: undefined };
  sheet: Spreadsheet;
  /** What was guessed on the way to a chart. */
  guesses: Ask[];
  /** Where in the file each cell of the chart is. */
  cells?: (Cell | undefined)[][];
  unread: string[];
}

export interface Reading extends Outcome {
  read: (bytes: Uint8Array) => void;
  choose: (choice: Choice, cell?: Cell) => void;
  mend: (sheet: Spreadsheet) => void;
  back?: () => void;
  /** Drops one question, or else all that is known of the source. */
  dismiss: (asked?: Ask) => void;
}

const NOTHING: Outcome = { sources: [], sheet: [], guesses: [], unread: [] };

export const textsOf = (sheet: Spreadsheet): string[][] =>
  Array.from(sheet, (fields = []) =>
    Array.from(fields, (field = '') => (typeof field === 'string' ? field : field.text)),
  );

export function withText<Field>(
  sheet: Field[][],
  { row, column }: Pick<Cell, 'row' | 'column'>,
  text: string,
): (Field | string)[][] {
  const fields = sheet[row] ?? [];
  const length = Math.max(fields.length, column + 1);
  const line = Array.from({ length }, (_, at) => (at === column ? text : (fields[at] ?? '')));
  return sheet.map((each, at) => (at === row ? line : each));
}

/** `take` saves each chart that is read, or says why it cannot. */
export function useReading(take: (chart: GridChart) => Refused['refused'] | undefined): Reading {
  const [outcome, setOutcome] = useState(NOTHING);
  const latest = useRef({ take, attempt: {} });
  latest.current.take = take;

  async function tryLast(sources: Source[]): Promise<void> {
    const { from = [], options = {} } = sources.at(-1) ?? {};
    const asks: Ask[] = [];
    const attempt: Attempt = (latest.current.attempt = { options, notes: [], asks });
    let found: Partial<Outcome>;
    try {
      const printed = await attemptChart(from, attempt);
      if (latest.current.attempt !== attempt) return;
      const { chart, unread } = chartFrom(printed, attempt);
      const refused = latest.current.take(chart);
      const guesses = [...new Map(asks.map((ask) => [ask.about, ask])).values()];
      found = refused
        ? { doubt: { about: refused === 'large' ? refused : 'misfit' } }
        : { guesses, unread, cells: printed.sources };
    } catch (error) {
      if (!(error instanceof ChartError)) reportError(error);
      found = { doubt: error instanceof ChartError ? error.ask : { about: 'offline' } };
    }
    if (latest.current.attempt === attempt)
      setOutcome({ ...NOTHING, sources, sheet: attempt.sheet ?? [], ...found });
  }

  const { sources, sheet } = outcome;
  const { from = [], options = {} } = sources.at(-1) ?? {};
  const next = (source: Partial<Source>): void =>
    void tryLast([...sources, { from, options, ...source }]);
  return {
    ...outcome,
    read: (bytes) => void tryLast([{ from: bytes, options: {} }]),
    choose({ options: chosen, text, isAsShown }, cell) {
      if (isAsShown) next({ from: textsOf(sheet) });
      else if (cell && text !== undefined) next({ from: withText(sheet, cell.from ?? cell, text) });
      else next({ options: { ...options, ...chosen } });
    },
    mend: (mended) => next({ from: mended }),
    back: sources[1] ? () => void tryLast(sources.slice(0, -1)) : undefined,
    dismiss(asked) {
      latest.current.attempt = {};
      const guesses = outcome.guesses.filter((each) => each !== asked);
      setOutcome(asked ? { ...outcome, guesses } : NOTHING);
    },
  };
}
