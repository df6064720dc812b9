import { parseBand } from '../../rules/header.ts';
import {
  LOST,
  type Axis,
  type AxisName,
  type Input,
  type LegendEntry,
  type Standing,
  type Table,
} from '../../rules/types.ts';
import { under } from '../files/faults.ts';
import type { Folder } from '../files/folder.ts';
import { readYaml } from '../files/yaml.ts';
import { compileAxis } from './axis.ts';
import { compileCondition, NATURAL_INPUTS } from './conditions.ts';
import { compileDice } from './dice.ts';
import { readGrid, type HeaderLine } from './grid.ts';
import { compileSettings, compileTableInputs } from './inputs.ts';
import { compileLegend, ResultReader, withoutInputs } from './legend.ts';
import { compileLines } from './lines.ts';
import type { ModifierLists } from './modifiers.ts';
import { compileNotes } from './notes.ts';
import { checkRolls } from './rolls.ts';
import { tableSchema, type InputSource, type TableSource } from './schema.ts';
import { expectKnown, findInput, inside, NUMERIC, type Scope } from './scope.ts';

const MOST_NEEDS = 30;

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

function compileNeeds(
  { needs, values }: NonNullable<TableSource['view']>,
  scope: Scope,
): Table['needs'] {
  findInput(scope, needs, NUMERIC);
  const { min = NaN, max = NaN } = parseBand(values) ?? {};
  if (max - min < MOST_NEEDS)
    return { input: needs, values: Array.from({ length: max - min + 1 }, (_, at) => min + at) };
  scope.complain(
    ['values'],
    `"${values}" is not a range of up to ${MOST_NEEDS} values.`,
    'Write it as 1..6.',
  );
  return undefined;
}

export function readTable(folder: Folder, shared: Shared, id: string): Table | undefined {
  const path = `games/${shared.game}/tables/${id}`;
  const file = readYaml(folder, `${path}.yaml`, tableSchema);
  if (!file) return void readGrid(folder, `${path}.tsv`);
  const { data, complain } = file;
  const { lists } = shared;
  const inputs = compileTableInputs(data.inputs, shared, under(complain, 'inputs'));
  const by = data.columns?.headersBy;
  const choice = by
    ? findInput(inside({ inputs, complain }, 'columns', 'headersBy'), by, ['choice'])
    : undefined;
  if (data.rows?.headersBy)
    complain(
      ['rows', 'headersBy'],
      'Only columns can have several lines of headers.',
      'Swap the rows and columns of the grid.',
    );
  if (by && !choice) return undefined;
  const grid = readGrid(
    folder,
    `${path}.tsv`,
    choice?.type === 'choice' ? choice.options.length : 1,
  );
  if (!grid) return undefined;
  const dice =
    data.dice === undefined ? undefined : compileDice(data.dice, under(complain, 'dice'));
  const beforeRoll: Scope = { inputs, complain };
  const scope: Scope = dice ? { inputs: [...inputs, ...NATURAL_INPUTS], complain } : beforeRoll;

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
    ...(data.view && { needs: compileNeeds(data.view, inside(beforeRoll, 'view')) }),
    inputs,
    rows: axis('rows', { headers: grid.rows, placeOf: (at) => grid.placeOf(at, -1) }),
    columns: compileLines(folder, grid.lines, choice, (line) => axis('columns', line)),
    cells: grid.cells.map((cells, row) =>
      cells.map((cell, column) =>
        reader.read(cell || LOST, (found, mend) =>
          folder.report(grid.placeOf(row, column), found, mend),
        ),
      ),
    ),
    requires: data.requires.map(({ id: name, when }, at) => ({
      id: name,
      when: compileCondition(when, inside(beforeRoll, 'requires', at)),
    })),
    specials: data.specials.map((special, at) => {
      if (!special.result === !special.also)
        complain(
          ['specials', at],
          `"${special.id}" needs one outcome.`,
          'Give it either "result" or "also".',
        );
      return {
        id: special.id,
        when: compileCondition(special.when, inside(scope, 'specials', at)),
        ...(special.result && { result: result(special.result, 'specials', at) }),
        ...(special.also && { also: result(special.also, 'specials', at) }),
      };
    }),
    followUps: data.followUps.map(({ id: name, change, set = {} }, at) => {
      const here = inside(beforeRoll, 'followUps', at);
      for (const input of Object.keys(change)) findInput(here, input, NUMERIC);
      return { id: name, change, set: compileSettings(set, inside(here, 'set')) };
    }),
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
