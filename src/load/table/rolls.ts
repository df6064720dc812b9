import type { Table } from '../../rules/types.ts';
import type { TableSource } from './schema.ts';
import type { Scope } from './scope.ts';

/** The dice have to decide something, and a further roll needs the input that it is made against. */
export function checkRolls(table: Table, source: TableSource, { inputs, complain }: Scope): void {
  const read = source.rows?.roll ?? source.columns?.roll ?? source.specials[0];
  const described = [
    source.rows ?? table.rows.headers.length === 1,
    source.columns ?? table.columns.headers.length === 1,
  ];
  if (table.dice && !read && described.every(Boolean))
    complain(
      ['dice'],
      'The table has dice, but neither axis reads the roll.',
      'Add "roll: total" to the rows. If the cells are numbers to reach, move the dice to the legend.',
    );
  for (const { code, roll } of table.legend) {
    const against = roll && 'against' in roll && roll.against;
    const own = source.legend.some((entry) => entry.code === code);
    if (against && !own && !inputs.some(({ id }) => id === against))
      complain(
        ['inputs'],
        `"${code}" rolls against "${against}", which this table lacks.`,
        'Add it to the inputs.',
      );
  }
}
