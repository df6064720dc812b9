import type { Dice, Input } from '../../rules/types.ts';
import { under, type Complain } from '../files/faults.ts';
import { suggest } from '../files/suggest.ts';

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
    complain(
      [],
      `There is no input "${id}" here.`,
      suggest(
        id,
        inputs.map((each) => each.id),
      ),
    );
  } else if (types && !types.includes(input.type)) {
    complain([], `"${id}" is a ${input.type}.`, `Use an input of type ${types.join(' or ')}.`);
    return undefined;
  }
  return input;
}

/** Says whether the name is known, and complains when it is not. */
export function expectKnown(
  complain: Complain,
  kind: string,
  name: string,
  known: readonly string[],
): boolean {
  if (!known.includes(name)) complain([], `There is no ${kind} "${name}".`, suggest(name, known));
  return known.includes(name);
}
