/** What can be told only of a whole table, once all its steps are known. */
import type { Aspect, Step } from '../steps/kinds.ts';
import { isGrid, stepsOf } from '../steps/list.ts';
import type { Input, LegendEntry, Table } from '../types.ts';
import type { Followed, StepScope } from './context.ts';
import type { ResultReader } from './results.ts';
import type { TableSource } from './schema.ts';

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

/** Tells each throw what is read of it, so that the chances keep nothing else apart. */
export function markAspects(steps: Step[], names: string[]): void {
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
export function markFigures(inputs: Input[], steps: Step[]): Input[] {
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
export function isPlain(table: Table, reader: ResultReader, followed: Followed[]): boolean {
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
        !callers(own.parts),
    )
  );
}

/** Dice have to decide something, and a grid's file has to be read. */
export function checkUse(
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

/** Every result, unless one can be joined from several parts or follow from a code. */
export function listedResults(
  { steps, legend }: Table,
  { results }: ResultReader,
): string[] | undefined {
  const isJoined = (step: Step): boolean =>
    step.kind === 'also' ||
    (step.kind === 'call' && !step.id) ||
    (step.kind === 'result' && /{.+{/.test(step.result));
  const grids = steps.filter(({ kind }) => kind === 'read');
  return grids[1] || steps.some(isJoined) || legend.some((entry) => entry.steps)
    ? undefined
    : [...results.keys()];
}
