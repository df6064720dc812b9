/** A log entry in words, for the page and for a spreadsheet. */
import { createTranslator, type Translator, type Words } from '../../core/i18n/translator.ts';
import { isSet, labelOf, momentInShort } from '../../core/play/sentences.ts';
import type { LogEntry, PlayRules } from '../../core/play/types.ts';
import { answerOf, resultOf } from '../../core/tables/answer.ts';
import { parseInput } from '../../core/tables/inputs.ts';
import { columnLabel, resultLabel, valueLabel } from '../../core/tables/sentences/labels.ts';
import { diceOf, isGrid } from '../../core/tables/steps/list.ts';
import type { Trace } from '../../core/tables/trace.ts';
import { UNFINISHED, type Dice, type Standing, type Table } from '../../core/tables/types.ts';
import type { unitsLabel } from '../../core/tables/unit-lists.ts';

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
  /** The dice, parted where the roller changes, and in a procedure, throw by throw. */
  throws: { by: 'real' | 'rolled' | 'noRoll'; faces: number[]; dice?: Dice; text?: string }[];
  standings: Standing[];
}

/** procedures.ts adds these. */
export const additions: {
  throwsIn?: (t: Translator, entry: LogEntry, table: Table, trace?: Trace) => Described['throws'];
  unitsLabel?: typeof unitsLabel;
} = {};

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
    return `${label}: ${'marks' in input ? additions.unitsLabel?.(t, text) : valueLabel(t, input, parsed.value)}`;
  });
}

export const rollerOf = ({ rolled, rolledEach }: LogEntry, die: number): 'real' | 'rolled' =>
  (rolledEach?.[die] ?? rolled) ? 'rolled' : 'real';

function throwsIn(
  t: Translator,
  entry: LogEntry,
  table?: Table,
  trace?: Trace,
): Described['throws'] {
  if (entry.dice.length === 0) return [{ by: 'noRoll', faces: [] }];
  if (table?.procedure && additions.throwsIn) return additions.throwsIn(t, entry, table, trace);
  const throws: Described['throws'] = [];
  for (const [at, face] of entry.dice.entries()) {
    const by = rollerOf(entry, at);
    if (throws.at(-1)?.by !== by) throws.push({ by, faces: [], dice: table && diceOf(table) });
    throws.at(-1)?.faces.push(face);
  }
  return throws;
}

export function describe({ rules, tables, t }: LoggedGame, entry: LogEntry): Described {
  const table = tables.find(({ id }) => id === entry.table);
  const named = table ? createTranslator(table.words) : t;
  const now = table && answerOf(table, entry.inputs, entry.dice);
  // Today's table says nothing of a result that it no longer gives.
  const trace = now && resultOf(now) === entry.result ? now.trace : undefined;
  return {
    table,
    name: table ? named('table.name') : entry.table,
    result:
      entry.result === UNFINISHED
        ? t('log.unfinished')
        : table
          ? resultLabel(named, table, entry.result)
          : entry.result,
    column:
      table && trace && !table.steps.filter(isGrid)[1]
        ? columnLabel(named, table, trace)
        : undefined,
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
    throws: throwsIn(named, entry, table, trace),
    standings: [...new Set(trace?.notes.map(({ standing }) => standing))],
  };
}
