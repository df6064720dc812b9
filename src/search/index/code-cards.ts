import type { Content } from '../../load/model.ts';
import { notesOfCode } from '../../site/marks.ts';
import { catalogueOf } from '../../site/texts.ts';
import { codesOf, decode, ruleOfCode } from '../codes.ts';
import { keyOf } from '../keys.ts';
import type { Card } from '../types.ts';
import { markOf } from './rules.ts';

/** Every result code by its key, decoded for each table that has it. */
export function codeCards(
  content: Content,
  lang: string,
  rules: Map<string, Card>,
): Map<string, Card[]> {
  const records = new Map([...rules].map(([id, { game, path }]) => [`${game}/${path}`, id]));
  const cards = content.games.flatMap((game) =>
    game.tables.flatMap((table) => {
      const t = catalogueOf(content, lang, game, table.id);
      return codesOf(table).flatMap((code): Card | [] => {
        const orders = decode(t, table, code);
        // A code with a name of its own is an English word, and is found by that name.
        if (!orders || t.has(`names.${code}`)) return [];
        const path = ruleOfCode(game, lang, table, code);
        const record = records.get(`${game.id}/${path}`);
        const marks = notesOfCode(table, code).map((note) => markOf(t, note));
        return {
          game: game.id,
          path,
          page: t('table.name'),
          heading: code,
          text: '',
          orders,
          record,
          ...(marks.length > 0 && { marks }),
        };
      });
    }),
  );
  return Map.groupBy(cards, ({ heading }) => keyOf(heading));
}
