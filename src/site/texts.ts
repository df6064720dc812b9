import { buildTranslator, type Catalogue } from '../i18n/catalogue.ts';
import type { Content, Game } from '../load/model.ts';
import { flatten, type Strings } from '../load/text/dictionary.ts';
import { cached } from '../rules/cached.ts';

function ofTable(strings: Strings | undefined, table: string | undefined): Strings {
  const prefix = `tables.${table}.`;
  const own = [...(strings ?? [])].filter(([key]) => key.startsWith(prefix));
  // The table's own name and axis titles are `table.name`, `table.rows` and `table.columns`.
  return new Map(
    own.map(([key, entry]) => [key.slice(prefix.length).replace(/^(?=[^.]*$)/, 'table.'), entry]),
  );
}

const known = new WeakMap<Content, Map<string, Catalogue>>();

/** The interface's strings, under the game's, under the table's. The original stands in for gaps. */
export function catalogueOf(
  content: Content,
  lang: string,
  game?: Game,
  table?: string,
): Catalogue {
  const made = cached(known, content, () => new Map<string, Catalogue>());
  return cached(made, [lang, game?.id, table].join('/'), () => {
    const editions = game
      ? [game.original, lang].map((code) => game.editions.get(code)?.strings)
      : [];
    return buildTranslator(lang, {
      ...content.languages.find(({ code }) => code === lang)?.strings,
      ...flatten(editions.flatMap((strings) => [strings, ofTable(strings, table)])),
    });
  });
}
