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
  const [down, across] = [source.rows?.roll, source.columns?.roll];
  if (table.dice && down && across && (down === across || table.dice.count === 1))
    complain(
      ['columns', 'roll'],
      `Rows and columns both read the same ${down === 'total' && table.dice.count > 1 ? 'total' : 'die'}: the dice are thrown once, not once for each axis.`,
      'Read "lowest" on one axis and "highest" or "total" on the other. For a die each, use dice: d66 and list the cells in one column, 11 to 66.',
      'warning',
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
