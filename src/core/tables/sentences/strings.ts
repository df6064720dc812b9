/** The keys of the game's strings that a table's own parts call for. */
import { partiesOf } from '../legend.ts';
import type { Step } from '../steps/kinds.ts';
import { isGrid, stepsOf } from '../steps/list.ts';
import { modifierIdsOf } from '../steps/parts.ts';
import type { Table } from '../types.ts';

/** A pair of hands has a name in every language, so it needs no id. */
export const PAIRS = 'pairs';

function sidesIn(step: Step): string[] {
  if ('hands' in step) return step.hands.map(({ side }) => side);
  if (!isGrid(step)) return [];
  const fixed = [step.rows, step.columns].filter(({ source }) => source.kind === 'fixed');
  return [...(step.sides ?? []), ...fixed.flatMap(({ headers }) => headers)];
}

const stepStrings = (step: Step): string[] => [
  ...(step.id && step.id !== PAIRS
    ? [`${'result' in step ? 'specials' : 'values'}.${step.id}`]
    : []),
  ...('counts' in step ? step.counts.map(({ id }) => `values.${id}`) : []),
  ...(('dice' in step && step.dice?.symbols) || []).map((symbol) => `faces.${symbol}`),
  ...sidesIn(step).map((side) => `sides.${side}`),
];

/** All but those of its inputs, codes and grids, of which a page may need only a part. */
export const partStrings = (table: Table): string[] => [
  ...new Set([
    ...partiesOf(table).map((side) => `sides.${side}`),
    ...modifierIdsOf(table).map((id) => `modifiers.${id}.label`),
    ...table.requires.map(({ id }) => `requires.${id}`),
    ...stepsOf(table).flatMap(stepStrings),
    ...table.followUps.map(({ id }) => `followUps.${id}`),
  ]),
];
