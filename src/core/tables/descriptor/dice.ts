import type { Complain } from '../../files/faults.ts';
import type { Dice, Table } from '../types.ts';
import type { TableSource } from './schema.ts';
import type { Scope } from './scope.ts';

/** Chances are counted throw by throw, on a phone. This allows 5d6 and 2d100. */
const MOST_THROWS = 10_000;

function parseDice(text: string): Dice | undefined {
  if (/^1?d66$/i.test(text)) return { count: 2, min: 1, max: 6, digits: true };
  const [, count = '1', faces, min = '1', max = faces] =
    /^([1-9])?d(\d{1,3})(?: (\d)\.\.(\d{1,3}))?$/i.exec(text) ?? [];
  const dice = { count: Number(count), min: Number(min), max: Number(max) };
  return dice.max > dice.min && dice.max - dice.min + 1 === Number(faces) ? dice : undefined;
}

export function compileDice(text: string, complain: Complain): Dice | undefined {
  const dice = parseDice(text.trim().replace(/\s*[-–]\s*/, '..'));
  if (!dice) {
    complain(
      [],
      `"${text}" is not a kind of dice.`,
      'Write 1d6, 2d6, 1d10, d66, d100, or 1d10 0..9 for a d10 read from 0.',
    );
  } else if ((dice.max - dice.min + 1) ** dice.count > MOST_THROWS) {
    complain([], `${text} has more than ${MOST_THROWS} possible throws.`, 'Use fewer dice.');
  } else {
    return dice;
  }
  return undefined;
}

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
