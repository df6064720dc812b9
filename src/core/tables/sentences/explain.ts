/** A trace, put into sentences. */
import { formatSigned } from '../../i18n/format.ts';
import type { Translator } from '../../i18n/translator.ts';
import { axisFor } from '../header.ts';
import { rollsNeeded } from '../needs.ts';
import type {
  Alternative,
  AppliedModifier,
  AxisTrace,
  Placement,
  Resolution,
  Trace,
} from '../trace.ts';
import type { Axis, AxisName, Table, Values } from '../types.ts';
import { edgeText, needsText } from './answer.ts';
import { codeLabel, diceLabel, headerLabel, resultLabel, valueLabel } from './labels.ts';

/** One step of the reasoning. */
export interface Reason {
  kind:
    | 'unmet'
    | 'read'
    | 'add'
    | 'shift'
    | 'edge'
    | 'place'
    | 'need'
    | 'roll'
    | 'cell'
    | 'special'
    | 'further';
  axis?: AxisName;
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
    return t(at.value === at.base ? 'explain.roll' : 'explain.rollModified', {
      roll: at.base,
      value: at.value,
    });
  }
  if (source.kind === 'input')
    return t('explain.input', { label: t(`inputs.${source.input}.label`), value: at.base });
  if (!('of' in source)) return undefined;
  const [first, second] = source.of.map((id) => Number(values[id]));
  const value =
    source.kind === 'ratio'
      ? headerLabel(t, axis, at.natural)
      : Math.floor((at.base ?? 0) * 100) / 100;
  return t(`explain.${source.kind}`, { first, second, value });
}

function axisLines(
  t: Translator,
  axis: Axis,
  name: AxisName,
  { multipliers = [], adds, shifts, at }: AxisTrace,
  values: Values,
): Reason[] {
  const rolled = axis.source.kind === 'roll';
  if (axis.source.kind === 'single') return [];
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
  const multiplied = multipliers.map(({ id, input, from, to }) => {
    const [reason, label] = [t(`modifiers.${id}.label`), t(`inputs.${input}.label`)];
    return lineOf('add', t('explain.multiply', { reason, label, from, to }));
  });
  const read = readLine(t, axis, at, strengths);
  const readLines = read ? [lineOf(rolled ? 'roll' : 'read', read)] : [];
  // A ratio names its own column, unless it is past the end and starts at the last one.
  const startShown =
    shifts.length > 0 &&
    at.start in axis.headers &&
    (axis.source.kind !== 'ratio' || at.start !== at.natural);
  return [
    ...multiplied,
    ...(rolled ? [...addLines, ...readLines] : [...readLines, ...addLines]),
    ...(startShown ? [naming('read', 'start', at.start)] : []),
    ...shiftLines,
    ...(at.edge ? [lineOf('edge', edgeText(t, axis, at.edge))] : []),
    ...(at.index === undefined ? [] : [naming('place', `${name}.read`, at.index)]),
  ];
}

function needLines(t: Translator, table: Table, trace: Trace): Reason[] {
  const rolls = [trace.rows?.at?.base, trace.columns?.at?.base];
  const lines = [lineOf('need', needsText(t, table, trace.values))];
  for (const [at, { take, least }] of rollsNeeded(table, trace.values).entries()) {
    const roll = rolls[at];
    if (roll === undefined) break;
    const verdict = t(roll >= least ? 'explain.needs.met' : 'explain.needs.missed', { least });
    lines.push(lineOf('roll', `${t(`explain.needs.rolled.${take}`, { roll })} ${verdict}`));
    if (roll < least) break;
  }
  return lines;
}

function furtherLines(t: Translator, { legend }: Table, { further }: Trace): Reason[] {
  if (!further) return [];
  const { code, dice, adds, target, natural, value, result } = further;
  const roll = legend.find((entry) => entry.code === code)?.roll;
  const asked = roll && 'needs' in roll ? `explain.${roll.needs}` : 'explain.further';
  const gives = natural === undefined ? 'explain.furtherGives' : 'explain.naturalGives';
  return [
    lineOf('further', t(asked, { code: codeLabel(t, code), dice: diceLabel(t, dice), target })),
    ...adds.map((add) => modifierLine(t, 'add', 'addToRoll', add)),
    ...(result
      ? [lineOf('further', t(gives, { roll: natural ?? value, result: codeLabel(t, result) }))]
      : []),
  ];
}

/** The reasoning in the order that a player follows it: the column, then the die, then the cell. */
export function explain(t: Translator, table: Table, { trace }: Resolution): Reason[] {
  if (trace.unmet.length > 0) return trace.unmet.map((id) => lineOf('unmet', t(`requires.${id}`)));
  if (!trace.rows || !trace.columns) return [];
  const names: AxisName[] =
    table.columns.source.kind === 'roll' ? ['rows', 'columns'] : ['columns', 'rows'];
  const placing = names.flatMap((axis) => {
    const traced = trace[axis];
    const skipped = trace.automatic && table[axis].source.kind === 'roll';
    return traced && !skipped
      ? axisLines(t, axisFor(table[axis], trace.values), axis, traced, trace.values).map(
          (line) => ({ ...line, axis }),
        )
      : [];
  });
  const cell =
    trace.cell && !table.needs
      ? [lineOf('cell', t('explain.cell', { result: resultLabel(t, table, trace.cell) }))]
      : [];
  return [
    ...(table.needs ? needLines(t, table, trace) : placing),
    ...cell,
    ...trace.specials.map((id) => lineOf('special', t(`specials.${id}`))),
    ...furtherLines(t, table, trace),
  ];
}

/** What the other setting of a switch gives. */
export function explainAlternative(
  t: Translator,
  table: Table,
  values: Values,
  other: Alternative,
): string {
  const input = table.inputs.find(({ id }) => id === other.input);
  const column =
    other.column === undefined || table.needs
      ? ''
      : headerLabel(t, axisFor(table.columns, values), other.column);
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
