/** A table's files, as one list of steps. A descriptor with no `steps` is its grid, then its specials. */
import { under, type Complain } from '../../files/faults.ts';
import type { Folder } from '../../files/folder.ts';
import { expectKnown } from '../../files/suggest.ts';
import type { YamlFile } from '../../files/yaml.ts';
import '../steps/all.ts';
import { stepsOf } from '../steps/list.ts';
import { namesIn } from '../steps/names.ts';
import { NO_EFFECT, type Table } from '../types.ts';
import { codesFor, followCodes } from './codes.ts';
import type { Compiled, Made, Shared, StepScope } from './context.ts';
import { compileExtras, compileNotes } from './extras.ts';
import { compileGrid, SLASH } from './grid-step.ts';
import { readGrid } from './grid.ts';
import { compileTableInputs, compileUnits } from './inputs.ts';
import { compileLegend } from './legend.ts';
import { checkCost, costWithCodes } from './limits.ts';
import { ResultReader } from './results.ts';
import type { StepSource, TableSource } from './schema.ts';
import { inside, withValues } from './scope.ts';
import { compileSteps, type Listed } from './steps.ts';
import { unitsValue } from './value-step.ts';
import { checkUse, isPlain, listedResults, markAspects, markFigures } from './whole.ts';

function compileSpecial({ id, result, also }: StepSource, { reader, complain }: StepScope): Made {
  if (!result === !also)
    complain([], `"${id}" needs one outcome.`, 'Give it either "result" or "also".');
  const text = reader.read(result ?? also ?? NO_EFFECT, (...fault) => complain([], ...fault));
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

/** Makes each answer in words a string of the original, so that it can be translated. */
const keepSentences =
  ({ sentences }: Shared, id: string, file: YamlFile<TableSource>): ResultReader['onText'] =>
  (text, place = file.placeOf([])) => {
    const key = `tables.${id}.names.${text}`;
    if (!sentences.has(key) && (/\p{L}/u.test(text) || text.includes(SLASH)))
      sentences.set(key, { text: text.replaceAll(SLASH, '/'), place });
  };

/** `trail` is the tables that have led here, this one last. */
const leadFrom =
  (folder: Folder, shared: Shared, trail: string[]): StepScope['lead'] =>
  (other, complain) => {
    if (!expectKnown(complain, 'table', other, shared.tables)) return undefined;
    if (trail.includes(other))
      return void complain(
        [],
        `This would never end: ${[...trail.slice(trail.indexOf(other)), other].join(' leads to ')}.`,
        'End with a code that tells the player to roll again.',
      );
    const found = readCompiled(folder, shared, other, trail);
    if (!found) complain([], `The table "${other}" has faults of its own.`, 'Mend those first.');
    return found;
  };

function compileTable(
  folder: Folder,
  shared: Shared,
  id: string,
  trail: string[],
): Compiled | undefined {
  const path = `games/${shared.game}/tables/${id}`;
  const file = shared.descriptorOf(id);
  if (!file) return void (folder.has(`${path}.tsv`) && readGrid(folder, `${path}.tsv`));
  const { data, complain } = file;
  const inputs = compileTableInputs(data.inputs, shared, under(complain, 'inputs'));
  const codes = codesFor(data, shared, inputs, complain);
  const legend = [...codes.keys()];
  const reader = new ResultReader(
    { legend, sides: data.sides, text: data.text },
    keepSentences(shared, id, file),
  );
  const start: StepScope = {
    ...{ folder, shared, id, path, complain, inputs, reader },
    asked: [...inputs],
    own: data.inputs.flatMap((entry) => (typeof entry !== 'string' && entry.type ? entry.id : [])),
    lent: new Map(),
    lead: leadFrom(folder, shared, [...trail, id]),
  };
  const others = shared.tables.filter((other) => other !== id);
  if (data.instead) expectKnown(under(complain, 'instead'), 'other table', data.instead, others);
  const extras = compileExtras(data, start);

  const units = compileUnits(data.inputs, shared.sources, inside(start, 'inputs'));
  const counted = withValues(
    start,
    units.map((step) => unitsValue(step, inputs)),
  );
  const [made, scope] = compileSteps(listOf(data, complain), counted) ?? [];
  if (!made || !scope) return undefined;
  if (!made.some(({ results }) => results))
    return void complain(
      ['steps'],
      'No step gives a result.',
      "End with one such as - result: '{hits}'.",
    );
  // Only now, since an order may ask about any value that a step gives.
  const { sides } = reader.key;
  for (const entry of compileLegend(data.legend, inside(scope, 'legend'), sides ?? []))
    Object.assign(legend.findLast(({ code }) => code === entry.code) ?? {}, entry);
  const followed = followCodes(scope, codes);
  if (!followed) return undefined;

  const used = [{ reader }, ...followed.values()].flatMap((each) => each.reader.parts);
  const table: Table = {
    game: shared.game,
    id,
    ...(sides && { sides }),
    ...(data.text && { text: true }),
    ...(data.instead && { instead: data.instead }),
    inputs: [],
    steps: [...units, ...made.map(({ step }) => step)],
    ...extras,
    legend: legend.filter((entry) => used.some((part) => part.entry === entry)),
    notes: [],
  };
  table.inputs = markFigures(start.asked, stepsOf(table));
  table.notes = compileNotes(data.notes, table, shared.standings, inside(scope, 'notes'));
  if (data.steps ?? !isPlain(table, reader, [...followed.values()])) table.procedure = true;
  const names = [table.steps, table.legend, table.notes].flatMap(namesIn);
  markAspects(stepsOf(table), names);
  checkUse(table, data, names, scope);

  const cost = costWithCodes({ made, reader }, followed, namesIn(table.legend));
  if (!checkCost(cost, under(complain, data.steps ? 'steps' : 'dice'))) return undefined;
  return {
    table,
    cost,
    own: [...start.own, ...start.lent.keys()],
    results: listedResults(table, reader),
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
