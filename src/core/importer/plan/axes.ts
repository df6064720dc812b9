/** The starter descriptor's account of one axis, with the inputs and words that it calls for. */
import type { AxisName, End } from '../../tables/types.ts';
import { ENDS, type PrintedChart } from '../types.ts';
import { namesDice } from '../words.ts';
import { sourcesOf } from './modifiers.ts';
import type { Plan } from './plan.ts';

/** The words that an imported table starts with, in the author's language. */
export const STARTER_WORDS = [
  'attack',
  'defence',
  'columnValue',
  'rowValue',
  'line',
  'shift',
  'modifier',
  'attacker',
  'defender',
  'roll',
  'odds',
  'difference',
  'percentage',
  'result',
  'undescribed',
  'reach',
  'success',
  'failure',
  'succeeds',
  'fails',
  'stayUnder',
  'staysUnder',
  'goesOver',
  'description',
  'results',
  'home',
  'edgesTitle',
  'edgesText',
  'diceTitle',
  'stepsTitle',
  'assumed',
  'effect',
  'modifiers',
  'date',
  'yearsTitle',
  'modifiersTitle',
] as const;

export type StarterWords = Record<(typeof STARTER_WORDS)[number], string>;

export interface StarterInput {
  id: string;
  source: Record<string, unknown> & { options?: string[] };
  label: string;
  hint?: string;
  /** It is a modifier's figure, typed in by the player. */
  modifies?: true;
}

export interface StarterAxis {
  source: Record<string, unknown>;
  inputs: StarterInput[];
  title: string;
}

/** A chart seldom says what happens past an end, and games differ. So only an open end is settled. */
const edgesOf = (open: End[]): Record<string, string> =>
  Object.fromEntries(ENDS.map((end) => [end, open.includes(end) ? 'nearest' : 'unavailable']));

/** The player's own sum of what no list gives. Beside a list, it is seldom needed. */
const net = (id: string, label: string, most: number, { modifiers }: Plan): StarterInput => ({
  id,
  label,
  modifies: true,
  source: { type: 'count', min: -most, max: most, rare: modifiers.length > 0 || undefined },
});

const ownInput = (name: AxisName): string => (name === 'rows' ? 'row' : 'column');

/** The inputs that an axis of figures reads. */
export const inputsRead = (chart: PrintedChart, name: AxisName): string[] =>
  chart[name].kind === 'odds' || chart[name].measure ? ['attack', 'defence'] : [ownInput(name)];

/** The years that the text round a chart names, or else those of most wargames. */
export function yearsOf({ beside = [], corner = '' }: PrintedChart): string {
  const years = [corner, ...beside]
    .flatMap((line) => line.match(/\b(1[5-9]|20)\d\d\b/g) ?? [])
    .sort();
  const [first, last] = [Number(years[0]), Number(years.at(-1))];
  return last - first <= 30 ? `${first}..${last}` : '1939..1945';
}

function unrolled(
  chart: PrintedChart,
  name: AxisName,
  plan: Plan,
  words: StarterWords,
): StarterAxis {
  const { kind, measure, headers, open } = chart[name];
  const id = ownInput(name);
  const { corner = '' } = chart;
  const namesRows = name === 'rows' && /^\p{L}[\p{L} ]{2,30}$/u.test(corner) && !namesDice(corner);
  const label = namesRows ? corner : name === 'rows' ? words.rowValue : words.columnValue;
  if (kind === 'names')
    return {
      source: { choice: id },
      inputs: [{ id, label, source: { type: 'choice', options: headers } }],
      title: label,
    };
  if (kind === 'months') {
    const source = { type: 'month', years: yearsOf(chart), keep: true };
    const own = plan.date ? { id: plan.date, source: {} } : { id: 'date', source };
    return {
      source: { month: own.id },
      inputs: [{ ...own, label: words.date }],
      title: words.date,
    };
  }
  const isMeasured = plan.measured === name;
  // Two axes cannot both compare the attack with the defence.
  const isFree = isMeasured || inputsRead(chart, 'columns').length < 2;
  const form = kind === 'odds' ? 'ratio' : isFree && measure;
  const [multiply, shift] = (['multiply', 'shift'] as const).map((each) =>
    sourcesOf(isMeasured ? plan.modifiers : [], each),
  );
  const options = name === 'columns' ? chart.lines?.map(([option]) => option) : undefined;
  const shifts = name === 'columns' || !!shift?.[0];
  const rest = {
    ...(kind === 'thresholds' && { thresholds: true }),
    ...(options && { headersBy: 'line' }),
    ...(multiply?.[0] && { multiply }),
    ...(shifts && { shift: [...(shift ?? []), { id: 'shift', by: 1, per: 'shift' }] }),
    ...edgesOf([...open, ...plan.ends[name]]),
  };
  const others = [
    ...(options ? [{ id: 'line', label: words.line, source: { type: 'choice', options } }] : []),
    ...(shifts ? [net('shift', words.shift, 20, plan)] : []),
  ];
  if (!form) {
    const source = { type: 'number', ...(/^(\.\.)?-/.test(headers[0] ?? '') && { min: -1e6 }) };
    return {
      source: { input: id, ...rest },
      inputs: [{ id, label, source }, ...others],
      title: label,
    };
  }
  const source = { type: 'number', ...(form === 'difference' ? { min: 0 } : { above: 0 }) };
  const strengths = (['attack', 'defence'] as const).map((each) => ({
    id: each,
    label: words[each],
    source,
  }));
  return {
    source: { [form]: ['attack', 'defence'], ...rest },
    inputs: [...strengths, ...others],
    title: words[form === 'ratio' ? 'odds' : form],
  };
}

/** An axis with one named header needs no account. */
export function describeAxis(
  chart: PrintedChart,
  name: AxisName,
  plan: Plan,
  words: StarterWords,
): StarterAxis | undefined {
  const { kind, headers, open } = chart[name];
  if (kind === 'names' && headers.length === 1) return undefined;
  if (name === 'columns' && plan.answer === 'row')
    return { source: { all: true }, inputs: [], title: words.result };
  if (plan.rolled !== name) return unrolled(chart, name, plan, words);
  return {
    source: {
      roll: 'total',
      add: [...sourcesOf(plan.modifiers, 'add'), { id: 'modifier', by: 1, per: 'modifier' }],
      ...(kind === 'thresholds' && { thresholds: true }),
      ...edgesOf([...open, ...plan.ends[name]]),
    },
    inputs: [net('modifier', words.modifier, 99, plan)],
    title: words.roll,
  };
}

/** A flag for each cause of a modifier, or a count where it applies once for each. */
export const causesOf = ({ modifiers }: Plan): StarterInput[] =>
  modifiers.map(({ input: id, label, rule: hint, by, every, most }) => ({
    id,
    label,
    hint: hint === label ? undefined : hint,
    source: every
      ? { type: 'count', max: most && Math.floor(most / Math.abs(by)) * every }
      : { type: 'flag' },
  }));
