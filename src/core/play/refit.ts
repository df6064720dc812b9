/** In a procedure, an input can change which dice are thrown. A die must not slip into another throw. */
import { formatFaces, parseFaces } from '../tables/dice.ts';
import type { Throw } from '../tables/trace.ts';
import type { Table } from '../tables/types.ts';
import { answerTo, isSame } from './combat.ts';
import type { Screen } from './types.ts';

/** Other modifiers leave a real die what it is. */
const shapeOf = (thrown?: Throw): unknown => ({ ...thrown, scores: undefined });

export const refitFor =
  (table: Table): NonNullable<Screen['refit']> =>
  (draft, before, after) => {
    const { dice = '' } = draft.fields;
    const { problems, throws } = answerTo(table, after).trace;
    // A figure that is half typed says nothing yet.
    if (!dice || (problems[0] && !throws[0])) return draft;
    const logged = draft.logged?.entry ?? draft.earlier;
    const [known = []] = [before, { ...logged?.inputs, dice }]
      .map((fields) => answerTo(table, fields).trace.throws)
      .filter((each) => each[0]);
    const lost = throws.find(
      (thrown, at) =>
        !isSame(shapeOf(thrown), shapeOf(known[at])) || (problems[0] && thrown === throws.at(-1)),
    );
    if (!lost) return draft;
    const kept = formatFaces(parseFaces(dice).slice(0, lost.from));
    return { ...draft, fields: { ...draft.fields, dice: kept } };
  };
