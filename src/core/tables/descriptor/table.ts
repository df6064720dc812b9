import { under } from '../../files/faults.ts';
import type { Folder } from '../../files/folder.ts';
import { expectKnown } from '../../files/suggest.ts';
import { readYaml } from '../../files/yaml.ts';
import type { Axis, AxisName, Input, LegendEntry, Standing, Table } from '../types.ts';
import { compileAxis } from './axis.ts';
import { NATURAL_INPUTS, naturalInputs } from './conditions.ts';
import { checkRolls, compileDice } from './dice.ts';
import { compileExtras, compileNotes } from './extras.ts';
import { readCells, readGrid, ResultReader, type HeaderLine } from './grid.ts';
import { compileLines, lineChoice } from './headers.ts';
import { compileTableInputs } from './inputs.ts';
import { compileLegend, withoutInputs } from './legend.ts';
import type { ModifierLists } from './modifiers.ts';
import { tableSchema, type InputSource } from './schema.ts';
import { inside, type Scope } from './scope.ts';

/** What game.yaml gives to all its tables. */
export interface Shared {
  game: string;
  tables: string[];
  sources: Record<string, InputSource>;
  inputs: Input[];
  lists: ModifierLists;
  legend: LegendEntry[];
  standings: Record<string, Standing>;
}

/** Checks the form of a table's two files, when a faulty game.yaml keeps it from being compiled. */
export function readTableFiles(folder: Folder, path: string): void {
  const file = readYaml(folder, `${path}.yaml`, tableSchema);
  if (!file?.data.columns?.headersBy) readGrid(folder, `${path}.tsv`);
}

export function readTable(folder: Folder, shared: Shared, id: string): Table | undefined {
  const path = `games/${shared.game}/tables/${id}`;
  const file = readYaml(folder, `${path}.yaml`, tableSchema);
  if (!file) return void readGrid(folder, `${path}.tsv`);
  const { data, complain } = file;
  const { lists } = shared;
  const inputs = compileTableInputs(data.inputs, shared, under(complain, 'inputs'));
  const choice = lineChoice(data, { inputs, complain });
  if (data.columns?.headersBy && !choice) return undefined;
  const grid = readGrid(folder, `${path}.tsv`, choice?.options.length);
  if (!grid) return undefined;
  const dice =
    data.dice === undefined ? undefined : compileDice(data.dice, under(complain, 'dice'));
  const beforeRoll: Scope = { inputs, complain };
  const rolled = data.dice !== undefined;
  const naturals = dice ? naturalInputs(dice) : NATURAL_INPUTS;
  const scope: Scope = rolled ? { inputs: [...inputs, ...naturals], complain, dice } : beforeRoll;

  const own = compileLegend(data.legend, lists, inside(scope, 'legend'));
  const missing = shared.inputs.filter((input) => !inputs.some((each) => each.id === input.id));
  const inherited = shared.legend.filter(({ code }) => !own.some((entry) => entry.code === code));
  const legend = [...withoutInputs(inherited, missing), ...own];
  const reader = new ResultReader({ legend, sides: data.sides });
  const result = (text: string, ...at: PropertyKey[]): string =>
    reader.read(text, (found, mend) => complain(at, found, mend));

  const axis = (name: AxisName, { headers, placeOf }: Omit<HeaderLine, 'name'>): Axis => {
    const compiled = compileAxis(data[name], {
      scope: inside(scope, name),
      lists,
      dice,
      rolled,
      headers,
      complainAt: (at, found, mend) => folder.report(placeOf(at), found, mend),
    });
    for (const end of ['below', 'above'] as const) {
      const edge = compiled[end];
      if (typeof edge === 'object') compiled[end] = { result: result(edge.result, name, end) };
    }
    return compiled;
  };
  if (data.instead)
    expectKnown(
      under(complain, 'instead'),
      'other table',
      data.instead,
      shared.tables.filter((other) => other !== id),
    );

  const table: Table = {
    game: shared.game,
    id,
    ...(dice && { dice }),
    ...(data.sides && { sides: data.sides }),
    ...(data.instead && { instead: data.instead }),
    inputs,
    rows: axis('rows', { headers: grid.rows, placeOf: (at) => grid.placeOf(at, -1) }),
    columns: compileLines(folder, grid.lines, choice, (line) => axis('columns', line)),
    cells: readCells(folder, grid, reader),
    ...compileExtras(data, beforeRoll, scope, result),
    // Last, once every result has been read.
    legend: legend.filter((entry) => reader.used.has(entry)),
    notes: [],
  };
  checkRolls(table, data, beforeRoll);
  return {
    ...table,
    notes: compileNotes(data.notes, table, shared.standings, inside(scope, 'notes')),
  };
}
