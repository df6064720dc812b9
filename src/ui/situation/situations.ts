/** The script that a search loads once it meets a figure. */
import { formatPercent } from '../../core/i18n/format.ts';
import { cached } from '../../core/maps.ts';
import type { Engine, SearchScope } from '../../core/search/engine.ts';
import { indexFolder } from '../../core/search/files.ts';
import { SITUATIONS_FILE } from '../../core/situation/files.ts';
import { situationsIn } from '../../core/situation/fit.ts';
import { speechOf } from '../../core/situation/pieces.ts';
import type { SituationsFile } from '../../core/situation/types.ts';
import { adoptStyles } from '../dom.ts';
import type { WordedTable } from '../grid/worded-table.ts';
import { loadMechanics } from '../mechanics.ts';
import { fetchJson } from '../waiting.ts';
import { situationHit } from './hit.ts';
import css from './situation.css?inline';

/** A table is fetched only when its hit is asked for. */
export type FindSituations = (query: string, scope: SearchScope) => (() => Promise<HTMLElement>)[];

/** After any failure, open it again. */
export async function openSituations(
  root: string,
  { lexicon, grammar }: Engine,
): Promise<FindSituations> {
  const { lang } = lexicon.words;
  const file = await fetchJson<SituationsFile>(root + indexFolder(lang) + SITUATIONS_FILE);
  const speech = speechOf(file, grammar);
  const tables = new Map<string, Promise<WordedTable>>();
  adoptStyles(css);
  // The first use of Intl is slow, so it is got over between two keystrokes.
  setTimeout(() => formatPercent(lang, 1, 2));
  return (query, scope) =>
    situationsIn(speech, file.tables, query, scope).map((situation) => async () => {
      const { game, id } = situation.outline;
      const worded = await cached(
        tables,
        `${root}${lang}/${game}/${id}.json`,
        fetchJson<WordedTable>,
      );
      await loadMechanics([worded.table]);
      return situationHit(query, situation, worded, file.words, lexicon.games[game] ?? game);
    });
}
