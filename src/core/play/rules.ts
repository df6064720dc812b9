import type { Game } from '../book/model.ts';
import type { Input, MonthInput, NumberInput } from '../tables/types.ts';
import type { BudgetChart } from './budget.ts';
import type { PlayRules } from './types.ts';

/** A budget's side, date and phase are the game's, whether or not they say `keep`. */
export function rulesOf(
  { id, inputs, tables, chain, aids }: Pick<Game, 'id' | 'inputs' | 'tables' | 'chain' | 'aids'>,
  budget: BudgetChart | undefined = [...aids.values()].find((aid) => aid.budget)?.budget,
): PlayRules {
  const ofBudget: Input[] = budget
    ? [budget.side, budget.date, { ...budget.phase, perTurn: true }]
    : [];
  const kept = [
    ...ofBudget.map((input) => ({ ...input, keep: true })),
    ...[...inputs, ...tables.flatMap((table) => table.inputs)].filter(
      (input) => input.keep || input.switch,
    ),
  ];
  const settings = kept.filter(
    (input, at) => kept.findIndex((other) => other.id === input.id) === at,
  );
  const date = settings.find((input): input is MonthInput => input.type === 'month');
  const counter = settings.find((input): input is NumberInput => 'countsTurns' in input);
  return { game: id, settings, date, counter, budget, chain };
}
