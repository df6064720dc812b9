/** The starter descriptor's account of one axis, with the inputs and words that it calls for. */
import type { AxisSource, InputSource } from '../../tables/descriptor/schema.ts';
import type { AxisName } from '../../tables/types.ts';
import { ENDS, type PrintedChart } from '../types.ts';
import { namesDice } from '../words.ts';
import { multipliersOf, sourcesOf, type Modifier } from './modifiers.ts';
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
  source: Partial<InputSource>;
  label: string;
  hint?: string;
  /** It is a modifier's figure, typed in by the player. */
  modifies?: true;
}

export interface StarterAxis {
  source: AxisSource;
  inputs: StarterInput[];
  title: string;
}

const axisOf = (source: Partial<AxisSource>): AxisSource => ({
  ...source,
  ...{ multiply: source.multiply ?? [], add: source.add ?? [], shift: source.shift ?? [] },
});

/** An end that nothing settles gives no result. */
const edgesOf = ({ edges }: Plan, name: AxisName): Partial<AxisSource> =>
  Object.fromEntries(ENDS.map((end) => [end, edges[`${end}-${name}`] ?? 'unavailable']));

/** The player's own sum of what no list gives. Beside a list, it is seldom needed. */
export const net = (
  id: string,
  label: string,
  most: number,
  modifiers: Modifier[],
): StarterInput => ({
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
  const { kind, measure, headers } = chart[name];
  const { prefix = '' } = plan;
  const [id, line, netShift] = [prefix + ownInput(name), `${prefix}line`, `${prefix}shift`];
  const { corner = '' } = chart;
  const namesRows = name === 'rows' && /^\p{L}[\p{L} ]{2,30}$/u.test(corner) && !namesDice(corner);
  const label = namesRows ? corner : name === 'rows' ? words.rowValue : words.columnValue;
  if (kind === 'names')
    return {
      source: axisOf({ choice: id }),
      inputs: [{ id, label, source: { type: 'choice', options: headers } }],
      title: label,
    };
  if (kind === 'months') {
    const source = { type: 'month', years: plan.years ?? yearsOf(chart), keep: true } as const;
    const own = plan.date ? { id: plan.date, source: {} } : { id: 'date', source };
    return {
      source: axisOf({ month: own.id }),
      inputs: [{ ...own, label: words.date }],
      title: words.date,
    };
  }
  const isMeasured = plan.measured === name;
  // Two axes cannot both compare the attack with the defence.
  const isFree = isMeasured || inputsRead(chart, 'columns').length < 2;
  const form = kind === 'odds' ? 'ratio' : isFree && measure;
  const modifiers = isMeasured ? plan.modifiers : [];
  const shift = sourcesOf(modifiers, 'shift');
  const options = name === 'columns' ? chart.lines?.map(([option]) => option) : undefined;
  const shifts = name === 'columns' || !!shift[0];
  const rest = {
    ...(kind === 'thresholds' && { thresholds: true }),
    ...(options && { headersBy: line }),
    multiply: multipliersOf(modifiers),
    shift: shifts ? [...shift, { id: netShift, by: 1, per: netShift }] : [],
    ...edgesOf(plan, name),
  };
  const others: StarterInput[] = [
    ...(options
      ? [{ id: line, label: words.line, source: { type: 'choice' as const, options } }]
      : []),
    ...(shifts ? [net(netShift, words.shift, 20, plan.modifiers)] : []),
  ];
  if (!form) {
    const min = /^(\.\.)?-/.test(headers[0] ?? '') ? -1e6 : undefined;
    return {
      source: axisOf({ input: id, ...rest }),
      inputs: [{ id, label, source: { type: 'number', min } }, ...others],
      title: label,
    };
  }
  const strengths = (['attack', 'defence'] as const).map((each): StarterInput => ({
    id: prefix + each,
    label: words[each],
    source: { type: 'number', ...(form === 'difference' ? { min: 0 } : { above: 0 }) },
  }));
  return {
    source: axisOf({ [form]: strengths.map((each) => each.id), ...rest }),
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
  const { kind, headers } = chart[name];
  if (kind === 'names' && headers.length === 1) return undefined;
  if (name === 'columns' && plan.answer === 'row')
    return { source: axisOf({ all: true }), inputs: [], title: words.result };
  if (plan.rolled !== name) return unrolled(chart, name, plan, words);
  const id = `${plan.prefix ?? ''}modifier`;
  return {
    source: axisOf({
      roll: 'total',
      add: [...sourcesOf(plan.modifiers, 'add'), { id, by: 1, per: id }],
      ...(kind === 'thresholds' && { thresholds: true }),
      ...edgesOf(plan, name),
    }),
    inputs: [net(id, words.modifier, 99, plan.modifiers)],
    title: words.roll,
  };
}
