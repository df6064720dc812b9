import { catalogueOf } from '../../core/book/catalogue.ts';
import { codesOf, decode, ruleOfCode } from '../../core/book/codes.ts';
import { notesOfCode } from '../../core/book/marks.ts';
import type { Content } from '../../core/book/model.ts';
import { bookOf } from '../../core/book/rules.ts';
import type { Card } from '../../core/search/files.ts';
import { keyOf } from '../../core/search/keys.ts';
import { markOf } from './entries.ts';

/** Every result code by its key, decoded for each table that has it. */
export function codeCards(
  content: Content,
  lang: string,
  ids: Map<string, number>,
): Map<string, Card[]> {
  const cards = content.games.flatMap((game) =>
    game.tables.flatMap((table) => {
      const t = catalogueOf(content, lang, game, table.id);
      return codesOf(table).flatMap((code): Card | [] => {
        const orders = decode(t, table, code);
        // A code with a name of its own is an English word, and is found by that name.
        if (!orders || t.has(`names.${code}`)) return [];
        const path = ruleOfCode(game, lang, table, code);
        const [page = '', anchor = ''] = path.split('#');
        const rule = bookOf(content, game, lang)
          .pages.get(page.slice(0, -1) || 'index')
          ?.get(anchor);
        const marks = notesOfCode(table, code).map((note) => markOf(t, note));
        return {
          game: game.id,
          path,
          page: t('table.name'),
          number: rule?.number || undefined,
          heading: code,
          text: '',
          orders,
          rule: ids.get(`${game.id}/${path}`),
          ...(marks.length > 0 && { marks }),
        };
      });
    }),
  );
  return Map.groupBy(cards, ({ heading }) => keyOf(heading));
}
