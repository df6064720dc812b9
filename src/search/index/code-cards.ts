import type { Content } from '../../load/model.ts';
import { catalogueOf } from '../../site/texts.ts';
import { codesOf, decode, ruleOfCode } from '../codes.ts';
import { keyOf } from '../keys.ts';
import type { Card } from '../types.ts';

/** Every result code by its key, decoded once for each game, as the first table with it reads it. */
export function codeCards(content: Content, lang: string): Map<string, Card[]> {
  const cards = new Map<string, Card[]>();
  for (const game of content.games) {
    for (const table of game.tables) {
      const t = catalogueOf(content, lang, game, table.id);
      // A code with a name of its own is an English word, and is found by that name.
      for (const code of codesOf(table).filter((each) => !t.has(`names.${each}`))) {
        const known = cards.get(keyOf(code)) ?? [];
        const orders = decode(t, table, code);
        if (!orders || known.some((card) => card.game === game.id)) continue;
        const path = ruleOfCode(game, lang, table, code);
        const card = { game: game.id, path, page: t('table.name'), heading: code, text: '', orders };
        cards.set(keyOf(code), [...known, card]);
      }
    }
  }
  return cards;
}
