/** What the other aids offer to the sheet. */
import { dataOf, type Printable } from '../../core/book/aid.ts';
import type { Game } from '../../core/book/model.ts';
import type { Sheet, SheetSection } from './load.ts';

export const printablesOf = ({ aids }: Game): (Printable & { aid: string })[] =>
  [...aids].flatMap(([aid, { printables = [] }]) => printables.map((each) => ({ ...each, aid })));

export const printedIn = (game: Game, section: SheetSection): (Printable & { aid: string })[] =>
  (['charts', 'sequence'] as const).flatMap((key) =>
    [section[key]]
      .flat()
      .flatMap((name) =>
        printablesOf(game).filter((each) => each.key === key && each.name === name),
      ),
  );

/** The aid's id, and so the name of its page and of the author's text for it. */
export const SHEET = 'sheet';

export const sheetOf = (game: Game): Sheet => dataOf(game, SHEET);

/** The section that gathers the notes which no other section has. */
export const OTHER_NOTES = 'notes';
