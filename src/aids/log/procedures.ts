/** How the log tells of a procedure's dice and of lists of units. Only a game that has them loads it. */
import type { Translator } from '../../core/i18n/translator.ts';
import type { LogEntry } from '../../core/play/types.ts';
import { enteredLabel, isCounted, scoredLabel } from '../../core/tables/scores.ts';
import { throwTitle } from '../../core/tables/sentences/names.ts';
import type { Trace } from '../../core/tables/trace.ts';
import type { Table } from '../../core/tables/types.ts';
import { unitsLabel } from '../../core/tables/unit-lists.ts';
import { additions, rollerOf, type Described } from './describe.ts';

function throwsIn(
  t: Translator,
  entry: LogEntry,
  table: Table,
  trace?: Trace,
): Described['throws'] {
  // Which faces a counted die may have shown takes the table that it was thrown on.
  if (!trace)
    return [
      {
        by: rollerOf(entry, 0),
        faces: entry.dice,
        text: entry.dice.map((die) => (isCounted(die) ? '?' : die)).join(', '),
      },
    ];
  return trace.throws.flatMap((thrown) => {
    const faces = entry.dice.slice(thrown.from, thrown.from + thrown.dice.count);
    const told = [
      !faces.some(isCounted) && enteredLabel(t, thrown.dice, faces),
      thrown.scores && scoredLabel(t, thrown, faces),
    ];
    const text = `${throwTitle(t, table, thrown)}: ${told.filter(Boolean).join(' → ')}`;
    return faces.length > 0
      ? { by: rollerOf(entry, thrown.from + faces.length - 1), faces, text }
      : [];
  });
}

Object.assign(additions, { throwsIn, unitsLabel });
