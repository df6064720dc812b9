/** A chart and its plan as a table: the descriptor, grid and strings that its files would hold. */
import type { LegendSource, TableSource } from '../../tables/descriptor/schema.ts';
import { ENDS, UNNAMED, type PrintedChart } from '../types.ts';
import { freeId } from '../words.ts';
import { describeAxis, type StarterInput, type StarterWords } from './axes.ts';
import { sourcesOf, type Modifier } from './modifiers.ts';
import type { Plan } from './plan.ts';

export interface WordTree {
  [key: string]: string | WordTree | undefined;
}

export interface TableDraft {
  id: string;
  name: string;
  descriptor: TableSource;
  /** The text of its TSV file. */
  grid?: string;
  /** Its strings under `tables.<id>`. */
  words: WordTree;
  notes: { id: string; title: string; text: string }[];
  hasModifiers: boolean;
}

/** The lists that a descriptor's file may leave out. */
export const NO_LISTS = { requires: [], specials: [], followUps: [], notes: [] };

/** In a legend, # stands for a number, so a chart's own is stored as this. */
export const SHARP = '♯';

export const withSharps = (chart: PrintedChart): PrintedChart => ({
  ...chart,
  cells: chart.cells.map((row) => row.map((cell) => cell.replaceAll('#', SHARP))),
});

const field = (text: string): string =>
  text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;

function gridText({ columns, lines = [['', columns.headers]], rows, cells }: PrintedChart): string {
  const body = cells.map((row, at): [string, string[]] => [rows.headers[at] ?? '', row]);
  return [...lines, ...body].map((line) => `${line.flat().map(field).join('\t')}\n`).join('');
}

function legendOf(
  { codes, targets, dice, needs, modifiers }: Plan,
  words: StarterWords,
): { entries: LegendSource; texts: WordTree; names?: WordTree } {
  const entries = codes.map(({ code }) => ({ code, orders: [] }));
  const texts = Object.fromEntries(
    codes.map(({ code, meaning }) => [
      code,
      meaning?.text.replace(/^./, (first) => first.toUpperCase()) ?? words.undescribed,
    ]),
  );
  if (!needs || !dice) return { entries, texts };
  const roll = { dice, needs, add: sourcesOf(modifiers, 'add'), pass: 'success', fail: 'failure' };
  const [asked, success, failure] =
    needs === 'at-least'
      ? [words.reach, words.succeeds, words.fails]
      : [words.stayUnder, words.staysUnder, words.goesOver];
  return {
    entries: [
      ...targets.map((code) => ({ code, orders: [], roll })),
      ...entries,
      ...[roll.pass, roll.fail].map((code) => ({ code, orders: [] })),
    ],
    texts: {
      ...Object.fromEntries(targets.map((code) => [code, asked])),
      ...texts,
      success,
      failure,
    },
    names: { success: words.success, failure: words.failure },
  };
}

/** A flag for each cause of a modifier, or a count where it applies once for each. */
const causesOf = (modifiers: Modifier[]): StarterInput[] =>
  modifiers.map(({ input: id, label, rule: hint, by, every, most }) => ({
    id,
    label,
    hint: hint === label ? undefined : hint,
    source: every
      ? { type: 'count', max: most && Math.floor(most / Math.abs(by)) * every }
      : { type: 'flag' },
  }));

/** The inputs that a table reads and those that bring its modifiers about, with the words of both. */
export function inputsOf(
  read: StarterInput[],
  modifiers: Modifier[],
): { inputs: TableSource['inputs']; words: WordTree } {
  const all = [...read, ...causesOf(modifiers)];
  const inputs = [...new Map(all.map((input) => [input.id, input])).values()].sort(
    (left, right) => Number(!!left.modifies) - Number(!!right.modifies),
  );
  const named = [...modifiers, ...inputs.filter(({ modifies }) => modifies)].map(
    ({ id, label, ...rest }) => [id, { label, rule: 'rule' in rest ? rest.rule : undefined }],
  );
  const labels = inputs.map(({ id, label, hint, source: { options } }) => [
    id,
    { label, hint, options: options && Object.fromEntries(options.map((each) => [each, each])) },
  ]);
  return {
    inputs: inputs.map(({ id, source }) => ({ id, ...source })),
    words: { inputs: Object.fromEntries(labels), modifiers: named[0] && Object.fromEntries(named) },
  };
}

export function draftOf(
  chart: PrintedChart,
  plan: Plan,
  { id: table, name }: Pick<TableDraft, 'id' | 'name'>,
  words: StarterWords,
): TableDraft {
  const [columns, rows] = [
    describeAxis(chart, 'columns', plan, words),
    describeAxis(chart, 'rows', plan, words),
  ];
  const read = [columns, rows].flatMap((axis) => axis?.inputs ?? []);
  const asked = inputsOf(read, plan.modifiers);
  const guessed = plan.modifiers.filter(({ guess }) => guess).map(({ id }) => id);
  const at = (['columns', 'rows'] as const).flatMap((axis) =>
    ENDS.filter((end) => ({ columns, rows })[axis]?.source[end])
      .map((end) => `${end}-${axis}` as const)
      .filter((edge) => !plan.edges[edge]),
  );
  const notes = [
    at.length > 0 && { id: `${table}-ends`, title: words.edgesTitle, text: words.edgesText, at },
    plan.diceInDoubt && { id: `${table}-dice`, title: words.diceTitle, text: words.assumed },
    (chart.columns.stepsGuessed ?? chart.rows.stepsGuessed) && {
      id: `${table}-steps`,
      title: words.stepsTitle,
      text: words.assumed,
    },
    !plan.years &&
      read.some(({ source }) => source.years) && {
        id: `${table}-years`,
        title: words.yearsTitle,
        text: words.assumed,
      },
    guessed.length > 0 && {
      id: `${table}-modifiers`,
      title: words.modifiersTitle,
      text: words.assumed,
      modifiers: guessed,
    },
  ].filter((note) => !!note);
  const sides = chart.sides
    ? { left: chart.sides[0], right: chart.sides[1] }
    : { attacker: words.attacker, defender: words.defender };
  const named = [words.result, words.effect];
  const ids = new Set<string>();
  const parts = chart.columns.headers.map((header) => [
    freeId(header, ids),
    named[UNNAMED.indexOf(header)] ?? header,
  ]);
  const legend = legendOf(plan, words);
  return {
    id: table,
    name,
    descriptor: {
      text: plan.answer !== 'code' || undefined,
      dice: plan.rolled && plan.dice,
      sides: plan.twoSides ? Object.keys(sides) : undefined,
      inputs: asked.inputs,
      columns: columns?.source,
      rows: rows?.source,
      legend: legend.entries,
      ...NO_LISTS,
      notes: notes.map(({ id, at, modifiers }) => ({ id, standing: 'doubtful', at, modifiers })),
    },
    grid: gridText(
      plan.answer === 'row'
        ? { ...chart, columns: { ...chart.columns, headers: [...ids] } }
        : chart,
    ),
    words: {
      name,
      rows: rows?.title ?? words.result,
      columns: columns?.title ?? words.result,
      sides: plan.twoSides ? sides : plan.answer === 'row' ? Object.fromEntries(parts) : undefined,
      ...asked.words,
      names: legend.names,
      legend: legend.entries[0] && legend.texts,
    },
    notes: notes.map(({ id, title, text }) => ({ id, title, text })),
    hasModifiers: plan.modifiers.length > 0,
  };
}
