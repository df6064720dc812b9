import { originalPages, type Content, type Game } from '../../core/book/model.ts';
import { slugOfName } from '../../core/book/parts.ts';
import { hasGone } from '../../core/book/printings.ts';
import { bookOf, idOfRule, rulesOf } from '../../core/book/rules.ts';
import type { Place } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import { isUnread } from '../../load/aid.ts';
import { mendOfRule } from '../../load/checks/addenda.ts';

export interface Quoted {
  id: string;
  file: string;
  path: PropertyKey[];
  place: Place;
}

/** Each rule that sheet.yaml names is in the original. */
export function checkQuotes(folder: Folder, content: Content, game: Game, quoted: Quoted[]): void {
  const { original } = game;
  const book = bookOf(content, game, original);
  const ofAids = originalPages(game)
    .filter(({ slug }) => !book.pages.has(slug))
    .flatMap((page) => rulesOf(content, game, original, page).slice(1));
  const rules = [...ofAids, ...book.rules];
  const ids = new Set(rules.map(idOfRule));
  for (const { id, place } of quoted.filter((each) => !ids.has(each.id))) {
    if (hasGone(game, id))
      folder.report(
        place,
        `The rule "${id}" has left the book, so it is not shown.`,
        'Remove it, or name another.',
        'warning',
      );
    else if (!isUnread(folder, game, slugOfName(id)))
      folder.report(place, `There is no rule "${id}".`, mendOfRule(id, rules));
  }
}
