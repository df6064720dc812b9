import { splitCell, type Key, type Part } from '../../rules/legend.ts';
import { LOST, type FurtherRoll, type LegendEntry } from '../../rules/types.ts';
import { listOf } from '../files/faults.ts';
import type { Folder } from '../files/folder.ts';
import type { Grid } from './grid.ts';

const outcomesOf = (roll: FurtherRoll): string[] =>
  'results' in roll
    ? roll.results.map(([, result]) => result)
    : [roll.pass, roll.fail, ...(roll.naturals ?? []).map(([, result]) => result)];

/** Checks results against a legend, and remembers the entries that they use. */
export class ResultReader {
  readonly used = new Set<LegendEntry>();
  private readonly key: Key;

  constructor(key: Key) {
    this.key = key;
  }

  /** Gives the result as it is stored: spaces go, unless a code needs them. */
  read(text: string, complain: (found: string, mend: string) => void): string {
    if (text === LOST) return text;
    const tight = text.replace(/\s/g, '');
    // "1 2" is two numbers, not twelve.
    const stored = !/\d\s+\d/.test(text) && splitCell(tight, this.key) ? tight : text;
    const parts = splitCell(stored, this.key);
    const { sides, legend } = this.key;
    if (parts) this.follow(parts, complain);
    else if (sides && text.split('/').length !== sides.length) {
      complain(
        `"${text}" does not have one part for each side.`,
        `Write it as ${sides.join('/')}, with - for no effect.`,
      );
    } else if (!sides && splitCell(tight, { legend, sides: text.split('/') })) {
      complain(
        `The legend explains the parts of "${text}", but not its /.`,
        'If each part is for one side, add "sides: [attacker, defender]". Otherwise part the codes with a comma.',
      );
    } else {
      complain(
        `The legend does not explain "${text}".`,
        `Mend the result, or add its code to the legend (${
          listOf(
            legend.map(({ code }) => code),
            20,
          ) || 'now empty'
        }).`,
      );
    }
    return stored;
  }

  private follow(parts: Part[], complain: (found: string, mend: string) => void): void {
    if (parts.filter(({ entry }) => entry.roll).length > 1)
      complain('This result calls for two further rolls.', 'A result may have one.');
    for (const { entry } of parts.filter((part) => !this.used.has(part.entry))) {
      this.used.add(entry);
      for (const outcome of (entry.roll ? outcomesOf(entry.roll) : []).filter(
        (each) => each !== LOST,
      )) {
        const next = splitCell(outcome, { legend: this.key.legend });
        if (next?.every((part) => !part.entry.roll))
          next.forEach((part) => this.used.add(part.entry));
        else
          complain(
            `The further roll of "${entry.code}" gives "${outcome}".`,
            'Use a code of the legend that needs no roll of its own.',
          );
      }
    }
  }
}

/** A result that the legend cannot explain is one fault, however many cells hold it. */
export function readCells(folder: Folder, grid: Grid, reader: ResultReader): string[][] {
  const all = grid.cells.flatMap((cells, row) =>
    cells.map((text, column) => ({ text, row, column })),
  );
  const stored = new Map<string, string>();
  for (const [text, holders] of Map.groupBy(all, (cell) => cell.text)) {
    const complain = (found: string, mend: string): void => {
      const [first, ...others] = holders.map(({ row, column }) => grid.placeOf(row, column));
      const also =
        others.length > 0 ? ` It is also in ${listOf(others.map(({ cell }) => cell ?? ''))}.` : '';
      if (first) folder.report(first, found + also, mend);
    };
    stored.set(text, reader.read(text || LOST, complain));
  }
  return grid.cells.map((cells) => cells.map((text) => stored.get(text) ?? LOST));
}
