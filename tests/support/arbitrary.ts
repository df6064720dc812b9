import * as fc from 'fast-check';
import { resolve } from '../../src/core/index.ts';

export const holds = (property, numRuns = 150) => fc.assert(property, { seed: 1916, numRuns });
export const quarters = fc.integer({ min: 1, max: 200 }).map((count) => count / 4);
export function validFor(input) {
  if (input.type === 'flag') return fc.boolean();
  if (input.type === 'choice') return fc.constantFrom(...input.options);
  if (input.type === 'month') return fc.constantFrom('1941-07', '1943-11', '1944-08');
  return input.type === 'count' ? fc.integer({ min: input.min, max: 4 }) : quarters;
}
export const inputsFor = (table, arbitrary = validFor) =>
  fc.record(Object.fromEntries(table.inputs.map((input) => [input.id, arbitrary(input)])));
export const columnOf = (table, inputs) =>
  resolve(table, inputs).trace.steps[0]?.columns?.at?.index ?? -1;
