import { buildTranslator, type Catalogue } from '../i18n/catalogue.ts';
import type { Content, Game } from '../load/model.ts';
import { flatten, type Strings } from '../load/text/dictionary.ts';
import { cached } from '../rules/cached.ts';
import { withOriginals } from './behind.ts';

function ofTable(strings: Strings | undefined, table: string | undefined): Strings {
  const prefix = `tables.${table}.`;
  const own = [...(strings ?? [])].filter(([key]) => key.startsWith(prefix));
  // The table's own name and axis titles are `table.name`, `table.rows` and `table.columns`.
  return new Map(
    own.map(([key, entry]) => [key.slice(prefix.length).replace(/^(?=[^.]*$)/, 'table.'), entry]),
  );
}

const known = new WeakMap<Content, Map<string, Catalogue>>();

/**
 * The interface's strings, under the game's, under the table's. The original stands in for gaps,
 * and follows each string that is behind it.
 */
export function catalogueOf(
  content: Content,
  lang: string,
  game?: Game,
  table?: string,
): Catalogue {
  const made = cached(known, content, () => new Map<string, Catalogue>());
  return cached(made, [lang, game?.id, table].join('/'), () => {
    const common = content.languages.find(({ code }) => code === lang)?.strings;
    const [original, edition] = [game?.editions.get(game.original), game?.editions.get(lang)];
    const editions = [
      original?.strings,
      original && edition && withOriginals(edition, original, common?.['marks.beside']),
    ];
    return buildTranslator(lang, {
      ...common,
      ...flatten([...editions, ...editions.map((strings) => ofTable(strings, table))]),
    });
  });
}
