/** A step that reads a grid: one in a file, or the results that the step itself lists. */
import { under } from '../../files/faults.ts';
import { GRID_LIMITS } from '../../files/text.ts';
import { parseBand } from '../header.ts';
import { halvesOf } from '../legend.ts';
import type { Grid } from '../steps/kinds.ts';
import { isFigure, namesOf, numberIn } from '../steps/lookup.ts';
import { answersOf } from '../steps/results.ts';
import { LOST, type Axis, type AxisName, type Dice, type Input } from '../types.ts';
import { within } from '../values.ts';
import { compileAxis } from './axis.ts';
import { figure, type Made, type StepScope } from './context.ts';
import { ANY_ROLL, compileDice, rollValues } from './dice.ts';
import { readGrid, type HeaderLine } from './grid.ts';
import { compileLines, lineChoice } from './headers.ts';
import { compileModifiers } from './modifiers.ts';
import { reachOfDice, reachOfModifiers, totalsWithin, type Reach } from './reach.ts';
import type { StepSource } from './schema.ts';
import { inside, withValues } from './scope.ts';

/** In a cell of a whole row, this stands for a slash, which parts the cells of the answer. */
export const SLASH = '∕';

type Body = Pick<Grid, 'name' | 'rows' | 'columns' | 'cells' | 'sides'>;

/** The values that a kept result gives: one for each half, which is a number if it always is. */
export function keptValues(id: string, results: string[], sides?: string[]): Input[] {
  return namesOf(id, sides).flatMap((name, at): Input[] => {
    const halves = results.map((result) => halvesOf(result, { sides })[at] ?? LOST);
    const options = [...new Set(halves)].filter((half) => half !== LOST);
    const numbers = [...options.map(numberIn), ...(options[0] ? [] : [0])];
    const reach: Reach = [
      numbers.reduce((a, b) => Math.min(a, b)),
      numbers.reduce((a, b) => Math.max(a, b)),
    ];
    const isWhole = numbers.every(Number.isInteger);
    return [
      options.every(isFigure)
        ? figure(name, reach, isWhole)
        : { id: name, type: 'choice', options },
      figure(`${name}.number`, reach, isWhole),
    ];
  });
}

export const figuresAmong = (values: Input[]): string[] =>
  values.flatMap(({ id, type }) => (type === 'choice' || id.endsWith('.number') ? [] : id));

function listed(source: StepSource, scope: StepScope, dice: Dice): Body | undefined {
  const add = compileModifiers(source.add ?? [], scope.shared.lists, inside(scope, 'add'));
  const here = inside(scope, 'results');
  const lines = Object.entries(source.results ?? {}).map(([header, result]) => ({
    header,
    band: parseBand(header),
    result,
  }));
  const { header: wrong } = lines.find(({ band }) => !band) ?? {};
  if (wrong)
    return void here.complain([wrong], `"${wrong}" is not a roll.`, 'Write it as 2 or 4..6.');
  const used = new Set<(typeof lines)[number]>();
  for (const total of totalsWithin(
    dice,
    reachOfModifiers(add, scope.inputs),
    lines.flatMap(({ band }) => band ?? []),
  )) {
    const [line, other] = lines.filter(({ band = {} }) => within(total, band));
    if (!line || other)
      return void here.complain(
        [],
        `A roll of ${total} is ${line ? 'where bands overlap' : 'in a gap between bands'}.`,
        'Give every roll one band, as in { ..3: D1, 4..: "-" }.',
      );
    used.add(line);
  }
  const read = (result: string): string =>
    source.id
      ? result
      : scope.reader.readAsWritten(result, (...fault) => here.complain([], ...fault));
  const headers = [...used].map(({ header }) => header);
  return {
    rows: { source: { kind: 'roll', take: 'total' }, headers, add, shift: [] },
    columns: { source: { kind: 'single' }, headers: [''], add: [], shift: [] },
    cells: [...used].map(({ result }) => [read(result)]),
    sides: source.id ? source.sides : scope.reader.key.sides,
  };
}

function stored(source: StepSource, scope: StepScope, dice?: Dice): Body | undefined {
  const { folder, reader, complain, shared } = scope;
  const choice = lineChoice(source, scope);
  if (source.columns?.headersBy && !choice) return undefined;
  const name = source.grid ?? '';
  const longest = GRID_LIMITS[reader.key.text ? 'sentence' : 'cell'];
  const file = `${scope.path}${name && '.'}${name}.tsv`;
  const grid = readGrid(folder, file, choice?.options.length, longest);
  if (!grid) return undefined;

  const isRow = source.columns?.all;
  if (source.rows?.all || (isRow && !source.id && !reader.key.text))
    return void complain(
      [isRow ? 'columns' : 'rows', 'all'],
      isRow ? 'A whole row is an answer in words.' : 'Only a whole row can be the answer.',
      isRow ? 'Add "text: true" to the table.' : 'Swap the rows and columns of the grid.',
    );
  const names = isRow ? grid.lines[0]?.headers : undefined;
  if (names && !source.id) reader.key.sides = names;
  const sides = names ?? (source.id ? source.sides : reader.key.sides);

  const axis = (which: AxisName, { headers, placeOf }: Omit<HeaderLine, 'name'>): Axis => {
    const compiled = compileAxis(source[which], {
      scope: inside(scope, which),
      lists: shared.lists,
      dice,
      rolled: source.dice !== undefined,
      headers,
      complainAt: (at, found, mend) => folder.report(placeOf(at), found, mend),
    });
    for (const end of ['below', 'above'] as const) {
      const edge = compiled[end];
      if (typeof edge === 'object' && !source.id)
        compiled[end] = {
          result: reader.read(edge.result, (...fault) => complain([which, end], ...fault)),
        };
    }
    return compiled;
  };
  function asWritten(cell: string, row: number, column: number): string {
    const place = grid?.placeOf(row, column) ?? { file };
    if (!names && sides && halvesOf(cell, { sides }).length !== sides.length && cell !== LOST)
      folder.report(
        place,
        `"${cell}" does not have one part for each side.`,
        `Write it as ${sides.join('/')}.`,
      );
    const text = names ? cell.replaceAll('/', SLASH) : cell;
    if (reader.key.text) reader.onText(text, place);
    return text || LOST;
  }
  return {
    name,
    sides,
    rows: axis('rows', { headers: grid.rows, placeOf: (at) => grid.placeOf(at, -1) }),
    columns: compileLines(folder, grid.lines, choice, (line) => axis('columns', line)),
    cells:
      source.id || names
        ? grid.cells.map((cells, row) => cells.map((cell, column) => asWritten(cell, row, column)))
        : reader.readCells(folder, grid),
  };
}

/** One throw serves both axes. */
function checkRolled({ rows, columns }: StepSource, { complain }: StepScope, dice: Dice): void {
  const [down, across] = [rows?.roll, columns?.roll];
  if (down && across && (down === across || dice.count === 1))
    complain(
      ['columns', 'roll'],
      `Rows and columns both read the same ${down === 'total' && dice.count > 1 ? 'total' : 'die'}: the dice are thrown once, not once for each axis.`,
      'For a die each, use dice: 2d6, with "roll: first" on one axis and "roll: second" on the other.',
      'warning',
    );
}

export function compileGrid(source: StepSource, outer: StepScope): Made | undefined {
  const { id, results } = source;
  if (results && !source.dice)
    return void outer.complain([], 'These results have no dice.', 'Add, for example, dice: 1d6.');
  if (source.sides && !id)
    outer.complain(
      ['sides'],
      'Only a step with an id has sides of its own.',
      'Move "sides" to the top of the table.',
    );
  const dice =
    source.dice === undefined ? undefined : compileDice(source.dice, under(outer.complain, 'dice'));
  const ofRoll = dice ? rollValues(dice, 'roll.', '') : source.dice === undefined ? [] : ANY_ROLL;
  const scope = { ...withValues(outer, ofRoll), ...(dice && { dice }) };
  const body = results ? dice && listed(source, scope, dice) : stored(source, scope, dice);
  if (!body) return undefined;
  if (dice) checkRolled(source, scope, dice);

  const rolled = [body.rows, body.columns].find((axis) => axis.source.kind === 'roll');
  const [low, high] =
    dice && rolled?.source.kind === 'roll' ? reachOfDice(dice, rolled.source.take) : [0, 0];
  const [less, more] = reachOfModifiers(rolled?.add ?? [], scope.inputs);
  const stretch = dice?.digits ? 5 : 1;
  const modified = figure('roll.modified', [
    Math.floor(low + less * stretch),
    Math.ceil(high + more * stretch),
  ]);
  const all = [...new Set(answersOf(body))];
  const kept = id ? keptValues(id, all, body.sides) : [];
  const { sides, ...rest } = body;
  return {
    step: {
      kind: id ? 'lookup' : 'read',
      ...(dice && { dice }),
      ...rest,
      ...(sides && { sides }),
      ...(id && { figures: figuresAmong(kept) }),
    },
    gives: [...ofRoll, ...(rolled && dice ? [modified] : []), ...kept],
    results: id ? undefined : all.length + 1,
  };
}
