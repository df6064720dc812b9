/** The ready patterns that need no grid: pools of dice, and two sides' dice against each other. */
import { net, type StarterInput } from '../importer/plan/axes.ts';
import { inputsOf, NO_LISTS, type TableDraft } from '../importer/plan/draft.ts';
import { sourcesOf } from '../importer/plan/modifiers.ts';
import type { StepSource } from '../tables/descriptor/schema.ts';
import type { DiceChart } from './format.ts';
import type { OwnWords } from './words.ts';

const BLANK = { id: '', name: '', modifiers: [], meanings: [], faces: 6 };

/** Their figures are no game's: the player sets them before anything else. */
export const PATTERNS = {
  pool: { ...BLANK, kind: 'pool', needs: 'at-least', hit: 5 },
  saves: { ...BLANK, kind: 'pool', needs: 'at-least', hit: 4, save: 5 },
  pairs: { ...BLANK, kind: 'pairs', ties: 'defender' },
} satisfies Record<string, DiceChart>;

const MOST_IN_POOL = 40;
const MOST_IN_HAND = 6;

interface Pattern {
  read: StarterInput[];
  steps: StepSource[];
  sides?: string[];
  /** The names of its values and sides. */
  words: TableDraft['words'];
}

const count = (id: string, label: string, max: number, start?: number): StarterInput => ({
  id,
  label,
  source: { type: 'count', min: 1, max, default: start },
});

function pool(chart: DiceChart & { kind: 'pool' }, prefix: string, words: OwnWords): Pattern {
  const { faces, needs, hit, save, modifiers } = chart;
  const [shots, toHit, toSave, modifier] = ['shots', 'to-hit', 'to-save', 'modifier'].map(
    (id) => prefix + id,
  ) as [string, string, string, string];
  const dice = `1d${faces}`;
  const sign = needs === 'at-least' ? '≥' : '≤';
  const add = [...sourcesOf(modifiers, 'add'), { id: modifier, by: 1, per: modifier }];
  const saves: StepSource[] = [
    { id: 'saves', dice, per: 'hits', count: { saved: [{ needs, against: toSave }] } },
    { id: 'losses', difference: ['hits', 'saved'], limit: '0..' },
  ];
  return {
    read: [
      count(shots, words.shots, MOST_IN_POOL),
      count(toHit, `${words.toHit} ${sign}`, faces, hit),
      ...(save ? [count(toSave, `${words.toSave} ${sign}`, faces, save)] : []),
      net(modifier, words.modifier, faces, modifiers),
    ],
    steps: [
      { dice, per: shots, add, count: { hits: [{ needs, against: toHit }] } },
      ...(save ? saves : []),
      { result: save ? '{losses}' : '{hits}' },
    ],
    words: {
      values: {
        hits: words.hits,
        ...(save && { saves: words.saves, saved: words.saved, losses: words.losses }),
      },
    },
  };
}

function pairs(chart: DiceChart & { kind: 'pairs' }, prefix: string, words: OwnWords): Pattern {
  const { faces, ties, modifiers } = chart;
  const handOf = (strength: string): NonNullable<StepSource['pair']>[string] => ({
    dice: `1d${faces}`,
    per: prefix + strength,
    add: sourcesOf(
      modifiers.filter(({ of }) => of === prefix + strength),
      'add',
    ),
  });
  return {
    read: [
      count(`${prefix}attack`, words.attackDice, MOST_IN_HAND),
      count(`${prefix}defence`, words.defenceDice, MOST_IN_HAND),
    ],
    sides: ['attacker', 'defender'],
    steps: [
      {
        pair: { attacker: handOf('attack'), defender: handOf('defence') },
        ties: ties === 'nobody' ? undefined : ties,
      },
      { result: '{pairs.defender}/{pairs.attacker}' },
    ],
    words: { sides: { attacker: words.attacker, defender: words.defender } },
  };
}

/** What the number in a pattern's result means, until the player says otherwise. */
export const meaningOf = (chart: DiceChart, words: OwnWords): string =>
  `${chart.kind === 'pairs' ? words.pairsLost : chart.save ? words.losses : words.hits}: #.`;

export function draftPattern(chart: DiceChart, prefix: string, words: OwnWords): TableDraft {
  const { id, name, modifiers, meanings } = chart;
  const made = chart.kind === 'pool' ? pool(chart, prefix, words) : pairs(chart, prefix, words);
  const { inputs, words: labels } = inputsOf(made.read, modifiers);
  const { sides, steps } = made;
  return {
    id,
    name,
    descriptor: { sides, inputs, steps, legend: [{ code: '#', orders: [] }], ...NO_LISTS },
    words: {
      name,
      ...labels,
      ...made.words,
      legend: { '#': meanings[0]?.text || meaningOf(chart, words) },
    },
    notes: [],
    hasModifiers: modifiers.length > 0,
  };
}
