import { defaultOf } from '../../core/tables/inputs.ts';
import type { Table, Values } from '../../core/tables/types.ts';
import { fieldText } from '../../core/tables/values.ts';
import { formatQuery } from '../../core/query.ts';

/** The query that opens a table's resolver on these values and dice. */
export function queryOf({ inputs }: Table, values: Values, dice: readonly number[]): string {
  const given = inputs.filter((input) => values[input.id] !== defaultOf(input));
  return formatQuery({
    ...Object.fromEntries(given.map(({ id }) => [id, fieldText(values[id] ?? '')])),
    dice: dice.join(),
  });
}
