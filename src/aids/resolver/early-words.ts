/** Which of a resolver's strings its page carries. The details fetch all of them for themselves. */
import type { PlayRules } from '../../core/play/types.ts';
import { stepsOf } from '../../core/tables/steps/list.ts';
import { diceIn, tablesIn } from '../../core/tables/steps/parts.ts';
import type { Table } from '../../core/tables/types.ts';
import { marksOf } from '../../core/tables/unit-lists.ts';

type Strings = Readonly<Record<string, string>>;

export function earlyWords(all: Strings, table: Table, { chain }: PlayRules): Strings {
  const { procedure, needs, instead } = table;
  const dice = diceIn(tablesIn(table).flatMap(stepsOf));
  const mentions = (text: string): boolean => JSON.stringify(table).includes(text);
  /** The first line that matches a key says whether it can show before the details have come. */
  const lines: [RegExp, unknown][] = [
    [/^explain\.needs/, needs],
    [/^explain\.dice/, procedure],
    [/^explain\.unreadable/, mentions('?')],
    [
      /^explain\.(unavailable|below|above)/,
      procedure ?? table.requires[0] ?? mentions('"unavailable"'),
    ],
    [/^(explain\.(yes|no|noEffect)$|grid\.roll|steps\.(code|symbolDice))/, true],
    [new RegExp(`^modifiers\\.(${marksOf(table).join('|')})\\.`), true],
    [/^(explain|grid|steps|notes|modifiers|specials|meanings)\./, false],
    [/^(resolver\.(nextColumn|chances|useThis|compare)|status\.(alternative|other))/, false],
    [/^table\.(rows|columns)/, false],
    [/^resolver\.(tens|units)/, dice.some(({ digits }) => digits)],
    [/^resolver\.dieNumber/, procedure ?? dice.some(({ count }) => count > 1)],
    [/^(resolver\.furtherDie|status\.needsFurther)/, stepsOf(table)[1]],
    [/^(resolver\.(steps|target|newTarget)|play\.deeds\.step)/, chain[0]],
    [/^resolver\.instead/, instead],
  ];
  // An order that has a short form can make do with it for a moment.
  const isShortened = (key: string): boolean =>
    key.startsWith('orders.') && key.replace('orders', 'short') in all;
  return Object.fromEntries(
    Object.entries(all).filter(
      ([key]) => !isShortened(key) && (lines.find(([keys]) => keys.test(key)) ?? [0, true])[1],
    ),
  );
}
