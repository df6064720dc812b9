/** The aids that a player's game is played with. Each is found by its workshop.tsx. */
import type { ComponentType, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { stringsFor } from '../../core/book/table-strings.ts';
import type { Words } from '../../core/i18n/translator.ts';
import { rulesOf } from '../../core/play/rules.ts';
import type { Built } from '../../core/workshop/build.ts';
import { packLink } from '../../core/workshop/link.ts';
import type { OwnPage } from '../../ui/own-page.ts';
import type { Store } from '../../ui/store/open-store.ts';
import { fetchJson } from '../../ui/waiting.ts';
import { Late } from './Late.tsx';
import { addressOf, HOME } from './place.ts';

type Aid = ComponentType<OwnPage>;

/** A pasted chart resolves at once, so the resolver comes with the page. */
const [Resolver] = Object.values(
  import.meta.glob<Aid>('../../aids/resolver/workshop.tsx', { eager: true, import: 'default' }),
);
const PAGES = new Map(
  Object.entries(
    import.meta.glob<Aid>(['../../aids/*/workshop.tsx', '!../../aids/resolver/*'], {
      import: 'default',
    }),
  ).map(([path, load]) => [path.split('/').at(-2) ?? '', load]),
);

export const AID_PAGES = [...PAGES.keys()];

export interface Played {
  built: Built;
  /** What its play is saved under, and what names it in an address. */
  id: string;
  name: string;
  words: Words;
  store?: Store;
}

export const withStrings = (words: Words, over: Words['strings']): Words => ({
  ...words,
  strings: { ...words.strings, ...over },
});

function pageOf(
  { built: { tables, strings }, id, words, store }: Played,
  home: string,
  only?: string,
): OwnPage {
  const over = (own: Words['strings']): Words => withStrings(words, own);
  return {
    home,
    store,
    rules: rulesOf({ id, tables, inputs: [], chain: [], aids: new Map() }),
    notes: tables.flatMap(({ notes }) =>
      notes.map((note) => ({ id: note.id, standing: note.standing })),
    ),
    words: over(stringsFor([strings])),
    tables: tables
      .filter((table) => table.id === (only ?? table.id))
      .map((table) => ({ table, home, words: over(stringsFor([strings], table.id, table)) })),
  };
}

/** Its home is the game's link, so that a combat's own link opens in any browser. */
export function Play({ table, ...played }: Played & { table: string }): JSX.Element | null {
  const [page, setPage] = useState<OwnPage>();
  useEffect(() => {
    let isLatest = true;
    void packLink(played.built).then(
      (link) => isLatest && setPage(pageOf(played, addressOf(link), table)),
    );
    return () => void (isLatest = false);
  }, [played.built, table]);
  return Resolver && page ? <Resolver {...page} /> : null;
}

/** Fetches an aid's script and its words. */
async function loadAid(aid: string): Promise<ComponentType<Played>> {
  const [Aid, more] = await Promise.all([
    PAGES.get(aid)?.(),
    fetchJson<Words>(`${HOME}words.json`),
  ]);
  return (played) => {
    const page = useMemo(
      () =>
        pageOf(
          { ...played, words: withStrings(played.words, more.strings) },
          addressOf(played.name),
        ),
      [played.built],
    );
    return Aid ? <Aid {...page} /> : null;
  };
}

export const AidPage = ({ aid, ...played }: Played & { aid: string }): JSX.Element => (
  <Late load={() => loadAid(aid)} props={played} />
);
