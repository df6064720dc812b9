/** What practice asks about a deal, with the answers to choose from. */
import { range } from '../../core/maps.ts';
import { answerOf } from '../../core/tables/answer.ts';
import { chances } from '../../core/tables/chances.ts';
import { axisFor } from '../../core/tables/header.ts';
import { halvesOf, splitCell } from '../../core/tables/legend.ts';
import { rollsNeeded, viewedGrid, type Need } from '../../core/tables/needs.ts';
import { gridOf, isGrid, readingOf, stepsOf } from '../../core/tables/steps/list.ts';
import { legendOf, tablesIn } from '../../core/tables/steps/parts.ts';
import { resultsOf } from '../../core/tables/steps/results.ts';
import type { Placement, Resolution, Trace } from '../../core/tables/trace.ts';
import type { Table, TiedNote } from '../../core/tables/types.ts';
import type { Deal } from './deal.ts';
import { drawFrom } from './random.ts';

export type Question =
  | { kind: 'column'; choices: number[]; right: number }
  | { kind: 'need'; take: Need['take']; choices: number[]; right: number }
  | { kind: 'result'; choices: string[]; right: string };

/** The choice that stands for a column past the edge, where there is none to read. */
export const OFF_TABLE = -1;
const MOST_RESULTS = 6;
const MOST_NEEDS = 11;

const columnIn = (table: Table, trace: Trace): Placement | undefined =>
  readingOf(table, trace)[1]?.columns?.at;

function askColumn(table: Table, { answer: { trace } }: Deal): Question[] {
  const [grid, at] = [gridOf(table), columnIn(table, trace)];
  // An edge of the rows can decide before a rolled column is known.
  if (!grid || !at || table.steps.filter(isGrid)[1] || /all|fixed/.test(grid.columns.source.kind))
    return [];
  const { headers, below, above } = axisFor(grid.columns, trace.values);
  if (headers.length < 2) return [];
  const leaves = [below, above].some((edge) => typeof edge === 'object');
  const right = at.index ?? OFF_TABLE;
  const choices = range(0, headers.length - 1);
  return [
    { kind: 'column', choices: leaves || right < 0 ? [...choices, OFF_TABLE] : choices, right },
  ];
}

function askNeeds(table: Table, { answer }: Deal, seed: string): Question[] {
  const { count: dice = 1, min = 1, max = 6 } = viewedGrid(table).dice ?? {};
  return rollsNeeded(table, answer.trace.values).map(({ take, least }) => {
    const times = take === 'total' ? dice : 1;
    const all = range(Math.min(least, min * times), Math.max(least, max * times));
    const before = drawFrom(seed).between(0, MOST_NEEDS - 1);
    const from = Math.max(0, Math.min(all.indexOf(least) - before, all.length - MOST_NEEDS));
    return { kind: 'need', take, choices: all.slice(from, from + MOST_NEEDS), right: least };
  });
}

/** The wrong answers are those of a slip: the nearest cells, and what a further roll could give. */
function slipsOnGrid(
  table: Table,
  { facts, answer: { trace } }: Deal,
): [slips: string[], order: string[]] {
  const [grid, told] = readingOf(table, trace);
  const [row, column] = [told?.rows?.at?.index ?? 0, told?.columns?.at?.index ?? 0];
  const lines = (grid?.cells ?? []).map((line) =>
    grid?.columns.source.kind === 'all' ? [line.join('/')] : line,
  );
  const cells = lines
    .flatMap((line, down) =>
      line.map((cell, across) => ({ cell, far: Math.abs(down - row) + Math.abs(across - column) })),
    )
    .sort((one, other) => one.far - other.far)
    .map(({ cell }) => cell);
  const unprinted = chances(table, facts)
    .map((chance) => chance.result)
    .filter((other) => !cells.includes(other));
  const rolled = table.legend.flatMap(({ steps = [] }) => steps.flatMap(resultsOf));
  return [[...unprinted.slice(0, 2), ...cells, ...rolled], lines.flat()];
}

/** In a procedure, they are what nearby rolls give, any other result, and a figure that is a little out. */
function slipsInSteps(
  table: Table,
  { facts, answer: { result = '' } }: Deal,
): [slips: string[], order: string[]] {
  const all = chances(table, facts).map((chance) => chance.result);
  const far = (other: string): number => Math.abs(all.indexOf(other) - all.indexOf(result));
  const miscounted = stepsOf(table).some((step) => 'result' in step && step.result.includes('{'))
    ? [1, -1, 2, -2].map((by) =>
        result.replace(/\d+/, (figure) => String(Math.abs(Number(figure) + by))),
      )
    : [];
  return [
    [
      ...[...all].sort((one, other) => far(one) - far(other)),
      ...stepsOf(table).flatMap(resultsOf),
      ...miscounted,
    ],
    [],
  ];
}

function askResult(table: Table, dealt: Deal): Question {
  const { result = '' } = dealt.answer;
  const [slips, order] = (table.procedure ? slipsInSteps : slipsOnGrid)(table, dealt);
  const legend = legendOf(table);
  const isFinal = (cell: string): boolean =>
    cell === result ||
    ((
      splitCell(cell, { ...table, legend }) ?? splitCell(cell, tablesIn(table).at(-1) ?? table)
    )?.every(({ entry }) => !entry.steps) ??
      false);
  const choices = [...new Set([result, ...slips])].filter(isFinal).slice(0, MOST_RESULTS);
  // Shorter first, so that 9 comes before 10.
  choices.sort(
    (one, other) =>
      order.indexOf(one) - order.indexOf(other) ||
      (table.procedure && one.length - other.length) ||
      (one < other ? -1 : 1),
  );
  return { kind: 'result', choices, right: result };
}

export const questionsOn = (table: Table, dealt: Deal, seed: string): Question[] => [
  ...(table.needs ? askNeeds(table, dealt, seed) : askColumn(table, dealt)),
  askResult(table, dealt),
];

/** An answer that a doubt or the other side of a switch allows is no slip. */
export type Verdict = 'right' | 'wrong' | 'doubtful' | 'ruling';

/** The likely value is only in the note's words, so a doubtful cell, or half of one, may be anything. */
function excuses(note: TiedNote, table: Table, question: Question, given: unknown): boolean {
  if (!note.cells) return Boolean(note.modifiers ?? note.when ?? note.at);
  if (question.kind !== 'result') return false;
  const printed = halvesOf(question.right, table);
  return halvesOf(String(given), table).every(
    (half, at) => !note.side || table.sides?.[at] === note.side || half === printed[at],
  );
}

function answerTo(question: Question, table: Table, { result, trace }: Resolution): unknown {
  if (question.kind === 'result') return result;
  if (question.kind === 'column') return columnIn(table, trace)?.index ?? OFF_TABLE;
  return rollsNeeded(table, trace.values).find(({ take }) => take === question.take)?.least;
}

export function verdictOn(
  table: Table,
  { facts, dice, answer: { trace } }: Deal,
  question: Question,
  given: unknown,
): Verdict {
  if (given === question.right) return 'right';
  const doubts = tablesIn(table)
    .flatMap(({ notes }) => notes)
    .filter(
      ({ id, standing }) => standing === 'doubtful' && trace.notes.some((note) => note.id === id),
    );
  if (doubts.some((note) => excuses(note, table, question, given))) return 'doubtful';
  const others = trace.alternatives.map(({ input, value }) =>
    answerTo(question, table, answerOf(table, { ...facts, [input]: value }, dice)),
  );
  return others.includes(given) ? 'ruling' : 'wrong';
}
