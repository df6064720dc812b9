import { under, type Complain } from '../../files/faults.ts';
import { expectKnown } from '../../files/suggest.ts';
import type { ChainStep } from '../../play/types.ts';
import type { Table } from '../types.ts';
import { compileSettings } from './inputs.ts';
import { findInput, inside } from './scope.ts';

export function compileChain(
  steps: ChainStep[],
  tables: Table[],
  tableIds: string[],
  complain: Complain,
): ChainStep[] {
  const carried = steps.flatMap(({ carry }) => carry);
  for (const table of tables) {
    const own = steps.flatMap((step) => (step.table === table.id ? step.carry : []));
    for (const { say, set = {} } of table.legend.flatMap(({ orders }) => orders))
      for (const { id } of table.inputs.filter(
        (input) => input.id in set && !own.includes(input.id),
      ))
        complain(
          [],
          `The order "${say}" alters "${id}", which no step on the table "${table.id}" carries.`,
          `Under "chain", give it a step with table: ${table.id} and carry: [${id}].`,
        );
  }
  return steps.flatMap((step, at) => {
    const here = under(complain, at);
    expectKnown(here, 'table', step.table, tableIds);
    const table = tables.find(({ id }) => id === step.table);
    if (!table) return [];
    const scope = { inputs: table.inputs, complain: here };
    for (const id of [...step.carry, ...Object.keys(step.borrow)]) findInput(scope, id);
    for (const name of Object.values(step.borrow))
      expectKnown(here, 'carried input', name, carried);
    return {
      ...step,
      set: compileSettings(step.set, inside(scope, 'set')),
      suggest: compileSettings(step.suggest, inside(scope, 'suggest')),
    };
  });
}
