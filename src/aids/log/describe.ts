/** A log entry in words, for the page and for a spreadsheet. */
import { createTranslator, type Translator, type Words } from '../../core/i18n/translator.ts';
import { isSet, labelOf, momentInShort } from '../../core/play/sentences.ts';
import type { LogEntry, PlayRules } from '../../core/play/types.ts';
import { parseInput } from '../../core/tables/inputs.ts';
import { resolve, resultOf } from '../../core/tables/resolve.ts';
import { columnLabel, resultLabel, valueLabel } from '../../core/tables/sentences/labels.ts';
import type { Standing, Table } from '../../core/tables/types.ts';

export interface LoggedTable extends Table {
  url: string;
  words: Words;
}

export interface LoggedGame {
  rules: PlayRules;
  tables: LoggedTable[];
  t: Translator;
}

export interface Described {
  /** Missing when the game no longer has that table. */
  table?: LoggedTable;
  name: string;
  result: string;
  column?: string;
  /** Side, turn, impulse and weather. */
  moment: string[];
  inputs: string[];
  /** The dice, parted where the roller changes. */
  throws: { by: 'real' | 'rolled' | 'noRoll'; faces: number[] }[];
  standings: Standing[];
}

/** An input that the table no longer knows, or no longer allows, is shown as it was saved. */
function inWords(t: Translator, { inputs = [] }: Partial<Table> = {}, entry: LogEntry): string[] {
  const ids = new Set([...inputs.map(({ id }) => id), ...Object.keys(entry.inputs)]);
  return [...ids].flatMap((id) => {
    const text = entry.inputs[id];
    const input = inputs.find((each) => each.id === id);
    if (!text || (input?.keep && entry.moment)) return [];
    if (!input) return `${id}: ${text}`;
    const label = labelOf(t, input, inputs);
    const parsed = parseInput(input, text);
    if ('kind' in parsed) return `${label}: ${text}`;
    if (!isSet(input, text)) return [];
    if (input.type === 'flag') return label;
    return `${label}: ${valueLabel(t, input, parsed.value)}`;
  });
}

function throwsIn({ dice, rolled, rolledEach }: LogEntry): Described['throws'] {
  const throws: Described['throws'] = [];
  for (const [at, face] of dice.entries()) {
    const by = (rolledEach?.[at] ?? rolled) ? 'rolled' : 'real';
    if (throws.at(-1)?.by !== by) throws.push({ by, faces: [] });
    throws.at(-1)?.faces.push(face);
  }
  return throws[0] ? throws : [{ by: 'noRoll', faces: [] }];
}

export function describe({ rules, tables, t }: LoggedGame, entry: LogEntry): Described {
  const table = tables.find(({ id }) => id === entry.table);
  const named = table ? createTranslator(table.words) : t;
  const now = table && resolve(table, entry.inputs, entry.dice);
  // Today's table says nothing of a result that it no longer gives.
  const trace = now && resultOf(now) === entry.result ? now.trace : undefined;
  return {
    table,
    name: table ? named('table.name') : entry.table,
    result: table ? resultLabel(named, table, entry.result) : entry.result,
    column: table && trace && columnLabel(named, table, trace),
    moment: entry.moment
      ? momentInShort(
          t,
          {
            ...rules,
            settings: rules.settings.filter(
              ({ id, type }) => type !== 'month' || entry.moment?.[id],
            ),
          },
          entry.moment,
        )
      : [],
    inputs: inWords(named, table, entry),
    throws: throwsIn(entry),
    standings: [...new Set(trace?.notes.map(({ standing }) => standing))],
  };
}
