import { idsOf } from '../../book/model.ts';
import { under, type Complain } from '../../files/faults.ts';
import { suggest } from '../../files/suggest.ts';
import type { Dice, Input } from '../types.ts';

/** The inputs that a part of a descriptor may name, and where its faults go. */
export interface Scope {
  inputs: readonly Input[];
  complain: Complain;
  /** The dice that `natural` and `doubles` are about. */
  dice?: Dice;
}

export const inside = (scope: Scope, ...path: PropertyKey[]): Scope => ({
  ...scope,
  complain: under(scope.complain, ...path),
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
    complain([], `"${id}" is a ${input.type}.`, `Use an input of type ${types.join(' or ')}.`);
    return undefined;
  }
  return input;
}
