/** A trace, put into sentences. */
import { formatSigned } from '../../i18n/format.ts';
import type { Translator } from '../../i18n/translator.ts';
import { groupBy } from '../../maps.ts';
import { IN_ORDER } from '../dice.ts';
import { axisFor } from '../header.ts';
import { rollsNeeded } from '../needs.ts';
import { litAt, titleOf, type Lit } from '../steps/grids.ts';
import type { Grid, Step } from '../steps/kinds.ts';
import { gridOf, isGrid, stepsOf } from '../steps/list.ts';
import type { Teller } from '../steps/mechanic.ts';
import { mechanicOf } from '../steps/perform.ts';
import type {
  Alternative,
  AppliedModifier,
  AxisTrace,
  Placement,
  Resolution,
  StepTrace,
  Trace,
} from '../trace.ts';
import type { Axis, AxisName, Table, Values } from '../types.ts';
import { edgeText } from './answer.ts';
import { explainProblem, headerLabel, resultLabel, valueLabel } from './labels.ts';
import { diceLabel, nameLabel, throwLabel } from './names.ts';
import { needsText } from './needs.ts';

/** One step of the reasoning. */
export interface Reason {
  kind: 'unmet' | 'read' | 'add' | 'shift' | 'edge' | 'place' | 'need' | 'roll' | 'cell' | 'step';
  axis?: AxisName;
  /** The step that it tells of, and for a grid, where the reading ended. */
  told?: StepTrace;
  lit?: Lit;
  text: string;
}

const lineOf = (kind: Reason['kind'], text: string): Reason => ({ kind, text });

function modifierLine(
  t: Translator,
  kind: 'add' | 'shift',
  key: string,
  { id, by, outweighed }: AppliedModifier,
): Reason {
  const params = {
    reason: t(`modifiers.${id}.label`),
    by: formatSigned(t.lang, by),
    count: Math.abs(by),
  };
  return lineOf(kind, t(`explain.${outweighed ? 'outweighed' : key}`, params));
}

function readLine(t: Translator, axis: Axis, at: Placement, values: Values): string | undefined {
  const { source } = axis;
  if (source.kind === 'roll') {
    const which = IN_ORDER.includes(source.take) ? `${nameLabel(t, `roll.${source.take}`)}. ` : '';
    const key = at.value === at.base ? 'explain.roll' : 'explain.rollModified';
    return which + t(key, { roll: at.base, value: at.value });
  }
  if (source.kind === 'input')
    return t('explain.input', { label: nameLabel(t, source.input), value: at.base });
  if (!('of' in source)) return undefined;
  const [first, second] = source.of.map((id) => Number(values[id]));
  const value =
    source.kind === 'ratio'
      ? headerLabel(t, axis, at.natural)
      : Math.floor((at.base ?? 0) * 100) / 100;
  return t(`explain.${source.kind}`, { first, second, value });
}

const multiplyLines = (
  t: Translator,
  { multipliers = [] }: Pick<AxisTrace, 'multipliers'>,
): Reason[] =>
  multipliers.map(({ id, input, from, to }) => {
    const [reason, label] = [t(`modifiers.${id}.label`), nameLabel(t, input)];
    return lineOf('add', t('explain.multiply', { reason, label, from, to }));
  });

function axisLines(
  t: Translator,
  axis: Axis,
  name: AxisName,
  { multipliers = [], adds, shifts, at }: AxisTrace,
  values: Values,
): Reason[] {
  const rolled = axis.source.kind === 'roll';
  if (axis.source.kind === 'single' || axis.source.kind === 'all') return [];
  const addLines = adds.map((add) => modifierLine(t, 'add', rolled ? 'addToRoll' : 'add', add));
  const shiftLines = shifts.map((shift) =>
    modifierLine(t, 'shift', `${name}.${shift.by < 0 ? 'back' : 'on'}`, shift),
  );
  if (!at) return [...addLines, ...shiftLines];

  const naming = (kind: Reason['kind'], key: string, index: number): Reason =>
    lineOf(kind, t(`explain.${key}`, { header: headerLabel(t, axis, index) }));
  const strengths = {
    ...values,
    ...Object.fromEntries(multipliers.map(({ input, to }) => [input, to])),
  };
  const read = readLine(t, axis, at, strengths);
  const readLines = read ? [lineOf(rolled ? 'roll' : 'read', read)] : [];
  // A ratio names its own column, unless it is past the end and starts at the last one.
  const startShown =
    shifts.length > 0 &&
    at.start in axis.headers &&
    (axis.source.kind !== 'ratio' || at.start !== at.natural);
  return [
    ...multiplyLines(t, { multipliers }),
    ...(rolled ? [...addLines, ...readLines] : [...readLines, ...addLines]),
    ...(startShown ? [naming('read', 'start', at.start)] : []),
    ...shiftLines,
    ...(at.edge ? [lineOf('edge', edgeText(t, axis, at.edge))] : []),
    ...(at.index === undefined ? [] : [naming('place', `${name}.read`, at.index)]),
  ];
}

function needLines(t: Translator, table: Table, told: StepTrace, values: Values): Reason[] {
  const rolls = [told.rows?.at?.base, told.columns?.at?.base];
  const lines = [lineOf('need', needsText(t, table, values))];
  for (const [at, { take, least }] of rollsNeeded(table, values).entries()) {
    const roll = rolls[at];
    if (roll === undefined) break;
    const verdict = t(roll >= least ? 'explain.needs.met' : 'explain.needs.missed', { least });
    lines.push(lineOf('roll', `${t(`explain.needs.rolled.${take}`, { roll })} ${verdict}`));
    if (roll < least) break;
  }
  return lines;
}

/** The reasoning in the order that a player follows it: the column, then the die, then the cell. */
function gridLines(t: Translator, grid: Grid, told: StepTrace, isRolled: boolean): Reason[] {
  const names: AxisName[] =
    grid.columns.source.kind === 'roll' ? ['rows', 'columns'] : ['columns', 'rows'];
  return names.flatMap((axis) => {
    const traced = told[axis];
    const skipped = !isRolled && grid[axis].source.kind === 'roll';
    return traced && !skipped
      ? axisLines(t, axisFor(grid[axis], told.values), axis, traced, told.values).map((line) => ({
          ...line,
          axis,
        }))
      : [];
  });
}

function tellerFor(t: Translator, root: Table): Teller {
  const texts = (lines: Reason[]): string[] => lines.map(({ text }) => text);
  return {
    t,
    name: (id) => nameLabel(t, id),
    result: (result) =>
      resultLabel(t, result.includes('/') ? root : { ...root, sides: undefined }, result),
    dice: (dice) => diceLabel(t, dice),
    adds: (adds = [], key = 'add') => texts(adds.map((add) => modifierLine(t, 'add', key, add))),
    multiplied: (told) => texts(multiplyLines(t, told)),
    asks: (thrown) => {
      const name = throwLabel(t, root, thrown);
      return t(name === t('grid.roll') ? 'steps.rollPlain' : 'steps.roll', {
        name,
        dice: diceLabel(t, thrown.dice),
      });
    },
    table: (table, trace) => reasonsOf(t, root, table, trace),
  };
}

function stepLines(
  t: Translator,
  root: Table,
  table: Table,
  trace: Trace,
  told: StepTrace,
): (string | Reason)[] {
  const step = stepsOf(table)[told.step] as Step;
  const teller = tellerFor(t, root);
  const result = told.result && teller.result(told.result);
  const code = told.code && teller.result(told.code);
  const isFirst = table.legend.some(({ steps }) => steps?.[0] === step);
  const opening = isFirst && root.procedure ? [t('steps.follow', { code })] : [];
  if (!isGrid(step)) return [...opening, ...(mechanicOf(step).explain?.(step, told, teller) ?? [])];

  const { thrown } = told;
  const gives = step.id
    ? t('explain.input', { label: teller.name(step.id), value: result })
    : undefined;
  if (step.name === undefined)
    return [
      ...(isFirst && step.dice
        ? [t('explain.further', { code, dice: diceLabel(t, step.dice) })]
        : thrown
          ? [teller.asks(thrown)]
          : []),
      ...teller.adds(told.rows?.adds, 'addToRoll'),
      ...(result ? [t('explain.furtherGives', { roll: told.rows?.at?.value, result })] : []),
    ];
  if (table.needs) return needLines(t, table, told, trace.values);
  const heading = thrown ? teller.asks(thrown) : `${t(`${titleOf(root, table, step)}.name`)}.`;
  const isOwn = !thrown && titleOf(root, table, step) === 'table';
  const lines = [
    ...(root.procedure && !isOwn && (thrown || step.name) ? [lineOf('step', heading)] : []),
    ...gridLines(t, step, told, !!thrown),
    ...(result && (gives ?? !table.text)
      ? [lineOf(root.procedure ? 'step' : 'cell', gives ?? t('explain.cell', { result }))]
      : []),
  ];
  return [...opening, ...lines.map((line) => ({ ...line, lit: litAt(table, step, told) }))];
}

function reasonsOf(t: Translator, root: Table, table: Table, trace: Trace): Reason[] {
  // The player's own slips are shown beside their inputs.
  const refused = (table === root ? [] : trace.problems).filter(({ input }) => input !== 'dice');
  return [
    ...refused.map((problem) =>
      lineOf('unmet', `${nameLabel(t, problem.input)}: ${explainProblem(t, problem)}`),
    ),
    ...trace.unmet.map((id) => lineOf('unmet', t(`requires.${id}`))),
    ...trace.steps.flatMap((told) =>
      stepLines(t, root, table, trace, told).map((line) => ({
        told,
        ...(typeof line === 'string' ? lineOf('step', line) : line),
      })),
    ),
  ];
}

export const explain = (t: Translator, table: Table, { trace }: Resolution): Reason[] =>
  reasonsOf(t, table, table, trace);

/** One paragraph for each step. */
export const byStep = (reasons: Reason[]): string[] =>
  [...groupBy(reasons, ({ told }) => told).values()].map((own) =>
    own.map(({ text }) => text).join(' '),
  );

/** What the other setting of a switch gives. */
export function explainAlternative(
  t: Translator,
  table: Table,
  values: Values,
  other: Alternative,
): string {
  const grid = gridOf(table);
  const input = table.inputs.find(({ id }) => id === other.input);
  const column =
    !grid || other.column === undefined || table.needs || table.procedure
      ? ''
      : headerLabel(t, axisFor(grid.columns, values), other.column);
  const result = other.result ?? (other.status === 'unavailable' ? other.status : undefined);
  const outcome = result
    ? resultLabel(t, table, result)
    : t(column ? 'status.otherColumn' : 'status.otherChances', { header: column });
  return t('status.alternative', {
    label: t(`inputs.${other.input}.label`),
    value: input && valueLabel(t, input, other.value),
    outcome,
  });
}
