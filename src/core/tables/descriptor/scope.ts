import { idsOf } from '../../book/model.ts';
import { under, type Complain } from '../../files/faults.ts';
import { suggest } from '../../files/suggest.ts';
import { isFigure } from '../steps/lookup.ts';
import type { Dice, Input } from '../types.ts';

/** The inputs and values that a part of a descriptor may name, and where its faults go. */
export interface Scope {
  inputs: readonly Input[];
  complain: Complain;
  /** The dice that `natural` and `doubles` are about. */
  dice?: Dice;
}

export const inside = <Wide extends Scope>(scope: Wide, ...path: PropertyKey[]): Wide => ({
  ...scope,
  complain: under(scope.complain, ...path),
});

/** The scope with some values that a step gave, in place of any of the same name. */
export const withValues = <Wide extends Scope>(scope: Wide, values: Input[]): Wide => ({
  ...scope,
  inputs: [...scope.inputs.filter(({ id }) => !values.some((each) => each.id === id)), ...values],
});

export const NUMERIC: Input['type'][] = ['number', 'count'];

export function findInput(
  { inputs, complain }: Scope,
  id: string,
  types?: Input['type'][],
): Input | undefined {
  const input = inputs.find((each) => each.id === id);
  if (!input) {
    complain([], `There is no input "${id}" here.`, suggest(id, idsOf(inputs)));
  } else if (types && !types.includes(input.type)) {
    const odd =
      input.type === 'choice' &&
      types.includes('number') &&
      input.options.find((each) => !isFigure(each));
    const mend = `Use an input of type ${types.join(' or ')}.`;
    complain(
      [],
      `"${id}" is a ${input.type}.`,
      odd && inputs.some((each) => each.id === `${id}.number`)
        ? `It may be "${odd}", which is no number. For its figure, write ${id}.number.`
        : mend,
    );
    return undefined;
  }
  return input;
}
