/** The starter descriptor's account of one axis, with the inputs and words that it calls for. */
import type { AxisName } from '../../tables/types.ts';
import { ENDS, type ChartAxis, type PrintedChart } from '../types.ts';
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
] as const;

export type StarterWords = Record<(typeof STARTER_WORDS)[number], string>;

interface StarterInput {
  id: string;
  source: Record<string, unknown> & { options?: string[] };
  label: string;
  /** It is a modifier's figure, typed in by the player. */
  modifies?: true;
}

export interface StarterAxis {
  source: Record<string, unknown>;
  inputs: StarterInput[];
  title: string;
}

/** A chart seldom says what happens past an end, and games differ. So only an open end is settled. */
const edgesOf = ({ open }: ChartAxis): Record<string, string> =>
  Object.fromEntries(ENDS.map((end) => [end, open.includes(end) ? 'nearest' : 'unavailable']));

const net = (id: string, label: string, most: number): StarterInput => ({
  id,
  label,
  modifies: true,
  source: { type: 'count', min: -most, max: most },
});

function measured(chart: PrintedChart, name: AxisName, words: StarterWords): StarterAxis {
  const { kind, measure, headers } = chart[name];
  const [id, label] = name === 'rows' ? ['row', words.rowValue] : ['column', words.columnValue];
  if (kind === 'names')
    return {
      source: { choice: id },
      inputs: [{ id, label, source: { type: 'choice', options: headers } }],
      title: label,
    };
  const form = kind === 'odds' ? 'ratio' : measure;
  const rest = { ...(kind === 'thresholds' && { thresholds: true }), ...edgesOf(chart[name]) };
  if (!form) {
    const source = { type: 'number', ...(/^(\.\.)?-/.test(headers[0] ?? '') && { min: -1e6 }) };
    return { source: { input: id, ...rest }, inputs: [{ id, label, source }], title: label };
  }
  const source = { type: 'number', ...(form === 'difference' ? { min: 0 } : { above: 0 }) };
  return {
    source: { [form]: ['attack', 'defence'], ...rest },
    inputs: (['attack', 'defence'] as const).map((each) => ({
      id: each,
      label: words[each],
      source,
    })),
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
  if (plan.rolled === name)
    return {
      source: {
        roll: 'total',
        add: [{ id: 'modifier', by: 1, per: 'modifier' }],
        ...(kind === 'thresholds' && { thresholds: true }),
        ...edgesOf(chart[name]),
      },
      inputs: [net('modifier', words.modifier, 99)],
      title: words.roll,
    };
  // Two axes cannot both compare the attack with the defence.
  const compares = (axis: AxisName): boolean =>
    plan.rolled !== axis && (chart[axis].kind === 'odds' || !!chart[axis].measure);
  const plain = name === 'rows' && kind !== 'odds' && compares('columns');
  const axis = measured(
    plain ? { ...chart, rows: { ...chart.rows, measure: undefined } } : chart,
    name,
    words,
  );
  if (name === 'rows' || kind === 'names') return axis;

  const { below, above, ...reads } = axis.source;
  const options = chart.lines?.map(([option]) => option);
  return {
    ...axis,
    source: {
      ...reads,
      ...(options && { headersBy: 'line' }),
      shift: [{ id: 'shift', by: 1, per: 'shift' }],
      below,
      above,
    },
    inputs: [
      ...axis.inputs,
      ...(options ? [{ id: 'line', label: words.line, source: { type: 'choice', options } }] : []),
      net('shift', words.shift, 20),
    ],
  };
}
