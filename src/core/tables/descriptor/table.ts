/** A table's files, as one list of steps. A descriptor with no `steps` is its grid, then its specials. */
import { idsOf } from '../../book/model.ts';
import { under, type Complain } from '../../files/faults.ts';
import type { Folder } from '../../files/folder.ts';
import { expectKnown } from '../../files/suggest.ts';
import { readYaml } from '../../files/yaml.ts';
import '../steps/all.ts';
import type { Aspect, Step } from '../steps/kinds.ts';
import { isGrid, stepsOf } from '../steps/list.ts';
import { namesIn } from '../steps/names.ts';
import type { Input, LegendEntry, Table } from '../types.ts';
import { costWithCodes, followCodes, partsIn, type Followed, type Written } from './codes.ts';
import type { Compiled, Made, Shared, StepScope } from './context.ts';
import { compileExtras, compileNotes } from './extras.ts';
import { compileGrid, SLASH } from './grid-step.ts';
import { readGrid } from './grid.ts';
import { compileTableInputs, compileUnits } from './inputs.ts';
import { compileLegend, withoutInputs } from './legend.ts';
import { checkCost } from './limits.ts';
import { ResultReader } from './results.ts';
import { tableSchema, type StepSource, type TableSource } from './schema.ts';
import { inside, withValues } from './scope.ts';
import { compileSteps, type Listed } from './steps.ts';
import { unitsValue } from './value-step.ts';

/** Up to this many dice have a row of faces each. */
const MOST_IN_ROWS = 5;

const ASPECTS: Aspect[] = [
  'modified',
  'doubles',
  'sum',
  'lowest',
  'highest',
  'first',
  'second',
  'third',
];

/** Checks the form of a table's two files, when a faulty game.yaml keeps it from being compiled. */
export function readTableFiles(folder: Folder, path: string): void {
  const { steps, columns } = readYaml(folder, `${path}.yaml`, tableSchema)?.data ?? {};
  if (
    !steps &&
    !columns?.headersBy &&
    (folder.has(`${path}.tsv`) || !folder.has(`${path}.yaml`) || columns)
  )
    readGrid(folder, `${path}.tsv`);
}

function compileSpecial({ id, result, also }: StepSource, { reader, complain }: StepScope): Made {
  if (!result === !also)
    complain([], `"${id}" needs one outcome.`, 'Give it either "result" or "also".');
  const text = reader.read(result ?? also ?? '-', (...fault) => complain([], ...fault));
  return { step: { kind: result ? 'result' : 'also', result: text }, results: 1 };
}

function listOf(data: TableSource, complain: Complain): Listed[] {
  const { steps, dice, rows, columns, specials } = data;
  if (!steps) {
    const all = specials.map((special, at): Listed => [special, ['specials', at], compileSpecial]);
    // A result ends the list, and whatever is added to it has to come first.
    return [
      [{ dice, rows, columns }, [], compileGrid],
      ...all.filter(([{ result }]) => !result),
      ...all.filter(([{ result }]) => result),
    ];
  }
  for (const [key, given] of Object.entries({
    dice,
    rows,
    columns,
    specials: specials[0],
    view: data.view,
  }))
    if (given)
      complain(
        [key],
        `A table with "steps" has no "${key}" of its own.`,
        key === 'view' ? 'Remove it.' : 'Move it into a step.',
      );
  return steps.map((step, at) => [step, ['steps', at]]);
}

/** Tells each throw what is read of it, so that the chances keep nothing else apart. */
function markAspects(steps: Step[], names: string[]): void {
  for (const step of steps) {
    if (step.kind !== 'throw' && !(isGrid(step) && step.dice)) continue;
    const aspects = ASPECTS.filter((aspect) =>
      names.includes(
        step.kind === 'throw'
          ? `${step.id}.${aspect}`
          : aspect === 'doubles'
            ? aspect
            : `roll.${aspect}`,
      ),
    );
    if (aspects[0]) step.aspects = aspects;
  }
}

/** The inputs that say how many dice are thrown come first on a resolver, as strengths do. */
function markFigures(inputs: Input[], steps: Step[]): Input[] {
  const sizes = new Set<unknown>();
  for (const step of [...steps].reverse()) {
    for (const hand of 'hands' in step ? step.hands : [step])
      if ('per' in hand) sizes.add(hand.per);
    if (step.kind === 'value' && sizes.has(step.id)) step.of.forEach((term) => sizes.add(term));
    if (step.kind === 'call')
      for (const { id, figure } of step.table.inputs) if (figure) sizes.add(step.with[id]);
  }
  return inputs.map((input) =>
    sizes.has(input.id) && !input.rare ? { ...input, figure: true } : input,
  );
}

/** One throw of a few dice on one grid, and at most one further roll. */
function isPlain(table: Table, reader: ResultReader, followed: Followed[]): boolean {
  const callers = (parts: { entry: LegendEntry }[] = []): number =>
    parts.filter(({ entry }) => entry.steps).length;
  return (
    stepsOf(table).every((step) => !('dice' in step) || (step.dice?.count ?? 0) <= MOST_IN_ROWS) &&
    [...reader.results.values()].every((parts) => callers(parts) < 2) &&
    table.steps.every(
      (step) => step.kind !== 'also' || !callers(reader.results.get(step.result)),
    ) &&
    followed.every(
      ({ made: [first, second], reader: own }) =>
        first &&
        !second &&
        !first.step.when &&
        ['read', 'check'].includes(first.step.kind) &&
        !('name' in first.step) &&
        !callers(partsIn(own)),
    )
  );
}

function checkUse(
  table: Table,
  data: TableSource,
  names: string[],
  { folder, path, complain }: StepScope,
): void {
  for (const [at, step] of table.steps.filter(({ kind }) => kind !== 'units').entries())
    if (
      isGrid(step) &&
      step.dice &&
      [step.rows, step.columns].every(
        ({ source, headers }) =>
          source.kind !== 'roll' && (source.kind !== 'single' || !headers[1]),
      ) &&
      !data.specials[0] &&
      !(data.steps && names.some((name) => /^(natural|doubles|roll\..*)$/.test(name)))
    )
      complain(
        [...(data.steps ? ['steps', at] : []), 'dice'],
        'The table has dice, but neither axis reads the roll.',
        'Add "roll: total" to the rows. If the cells are numbers to reach, move the dice to the legend.',
      );
  const read = stepsOf(table).flatMap((step) =>
    isGrid(step) && step.name !== undefined ? [table.id, step.name].filter(Boolean).join('.') : [],
  );
  const tables = path.slice(0, path.lastIndexOf('/'));
  for (const name of folder.names(tables, '.tsv'))
    if (name.split('.')[0] === table.id && !read.includes(name))
      folder.report(
        { file: `${tables}/${name}.tsv` },
        'No step reads this grid.',
        `Give ${table.id}.yaml a step with ${name === table.id ? '"rows" or "columns"' : `"grid: ${name.slice(table.id.length + 1)}"`}, or remove the file.`,
      );
}

function compileTable(
  folder: Folder,
  shared: Shared,
  id: string,
  trail: string[],
): Compiled | undefined {
  const path = `games/${shared.game}/tables/${id}`;
  const file = readYaml(folder, `${path}.yaml`, tableSchema);
  if (!file) return void (folder.has(`${path}.tsv`) && readGrid(folder, `${path}.tsv`));
  const { data, complain } = file;
  const inputs = compileTableInputs(data.inputs, shared, under(complain, 'inputs'));
  const missing = shared.inputs.filter((input) => !idsOf(inputs).includes(input.id));

  // An answer in words owes nothing to the game's codes, which a figure in a cell could look like.
  const inherited = (data.text ? [] : shared.legend).flatMap(
    (entry, at): [LegendEntry, Written][] => {
      const source = shared.codes.sources[at];
      return source && !data.legend.some(({ code }) => code === entry.code)
        ? [
            [
              { ...entry, orders: withoutInputs(entry, missing) },
              { source, missing, complain: under(shared.codes.complain, at) },
            ],
          ]
        : [];
    },
  );
  const own = data.legend.map((source, at): [LegendEntry, Written] => [
    { code: source.code, orders: [] },
    { source, missing: [], complain: under(complain, 'legend', at) },
  ]);
  const written = new Map([...inherited, ...own]);
  const reader = new ResultReader(
    { legend: [...written.keys()], sides: data.sides, text: data.text },
    (text, place = file.placeOf([])) => {
      const key = `tables.${id}.names.${text}`;
      if (/\p{L}/u.test(text) || text.includes(SLASH))
        shared.sentences.set(
          key,
          shared.sentences.get(key) ?? { text: text.replaceAll(SLASH, '/'), place },
        );
    },
  );
  const start: StepScope = {
    ...{ folder, shared, id, path, complain, inputs, reader },
    asked: [...inputs],
    own: data.inputs.flatMap((entry) => (typeof entry !== 'string' && entry.type ? entry.id : [])),
    lent: new Map(),
    lead(other, say) {
      if (!expectKnown(say, 'table', other, shared.tables)) return undefined;
      const round = [...trail, id];
      if (round.includes(other))
        return void say(
          [],
          `This would never end: ${[...round.slice(round.indexOf(other)), other].join(' leads to ')}.`,
          'End with a code that tells the player to roll again.',
        );
      const found = readCompiled(folder, shared, other, round);
      if (!found) say([], `The table "${other}" has faults of its own.`, 'Mend those first.');
      return found;
    },
  };
  if (data.instead)
    expectKnown(
      under(complain, 'instead'),
      'other table',
      data.instead,
      shared.tables.filter((other) => other !== id),
    );
  const extras = compileExtras(data, start);

  const units = compileUnits(data.inputs, shared.sources, inside(start, 'inputs'));
  const counted = withValues(
    start,
    units.map((step) => unitsValue(step, inputs)),
  );
  const [made, scope] = compileSteps(listOf(data, complain), counted) ?? [];
  if (!made || !scope) return undefined;
  compileLegend(data.legend, inside(scope, 'legend')).forEach((entry, at) =>
    Object.assign(own[at]?.[0] ?? {}, entry),
  );
  const followed = followCodes(scope, written);
  if (!followed) return undefined;
  if (!made.some(({ results }) => results))
    return void complain(
      ['steps'],
      'No step gives a result.',
      "End with one such as - result: '{hits}'.",
    );

  const readers = [reader, ...[...followed.values()].map((each) => each.reader)];
  const used = new Set(readers.flatMap(partsIn).map(({ entry }) => entry));
  const { sides } = reader.key;
  const table: Table = {
    game: shared.game,
    id,
    ...(sides && { sides }),
    ...(data.text && { text: true }),
    ...(data.instead && { instead: data.instead }),
    inputs: [],
    steps: [...units, ...made.map(({ step }) => step)],
    ...extras,
    legend: [...written.keys()].filter((entry) => used.has(entry)),
    notes: [],
  };
  table.inputs = markFigures(start.asked, stepsOf(table));
  table.notes = compileNotes(data.notes, table, shared.standings, inside(scope, 'notes'));
  if (data.steps ?? !isPlain(table, reader, [...followed.values()])) table.procedure = true;
  const names = [table.steps, table.legend, table.notes].flatMap(namesIn);
  markAspects(stepsOf(table), names);
  checkUse(table, data, names, scope);
  for (const [entry, { complain: say }] of own)
    entry.orders.forEach(
      (order, at) =>
        order.for && expectKnown(under(say, 'orders', at, 'for'), 'side', order.for, sides ?? []),
    );

  const cost = costWithCodes({ made, reader }, followed, namesIn(table.legend));
  if (!checkCost(cost, under(complain, data.steps ? 'steps' : 'dice'))) return undefined;
  const isWhole =
    !followed.size &&
    made.filter(({ step }) => step.kind === 'read').length < 2 &&
    !made.some(({ step }) => step.kind === 'also');
  const isListed =
    isWhole &&
    !made.some(({ step }) => step.kind === 'call' && !step.id) &&
    !made.some(({ step }) => 'result' in step && /{.+{/.test(step.result));
  return {
    table,
    cost,
    own: [...start.own, ...start.lent.keys()],
    results: isListed ? [...reader.results.keys()] : undefined,
  };
}

function readCompiled(
  folder: Folder,
  shared: Shared,
  id: string,
  trail: string[],
): Compiled | undefined {
  if (!shared.read.has(id)) shared.read.set(id, compileTable(folder, shared, id, trail));
  return shared.read.get(id);
}

export const readTable = (folder: Folder, shared: Shared, id: string): Table | undefined =>
  readCompiled(folder, shared, id, [])?.table;
