/** Where a bookmarked rule is in today's book. A bookmark's id is `page#anchor`. */
import { groupBy } from '../maps.ts';

/** Each page's path from the game's home, with its rules. `part` is the word before a number that is no rule's, as in "Step 3". */
export type NumberList = [
  path: string,
  rules: [anchor: string, number?: string, part?: string][],
  /** The anchor here of each id that a printing has moved, or has dropped. */
  former?: [id: string, anchor: string, isGone: boolean][],
][];

export interface Place {
  /** In reading order. Those that have gone come last. */
  at: number;
  /** From the game's home. */
  path?: string;
  fate?: 'moved' | 'gone';
}

const ID = /^([a-z\d-]+)#(.*)$/;

export function placesIn(book?: NumberList): (id: string) => Place {
  const rules = (book ?? [])
    .flatMap(([page, own]) => own.map(([anchor]) => ({ page, anchor })))
    .map((rule, at) => ({ ...rule, at }));
  const byAnchor = groupBy(rules, ({ anchor }) => anchor);
  const former = new Map(
    book?.flatMap(([page, , ids = []]) =>
      ids.map(([id, ...place]) => [id, [page, ...place] as const]),
    ),
  );
  return (id) => {
    const [there, now, isGone] = former.get(id) ?? [];
    if (there !== undefined) {
      const at =
        rules.find((rule) => rule.page === there && rule.anchor === now)?.at ?? rules.length;
      return { at, path: there + (now && `#${now}`), ...(isGone && { fate: 'gone' }) };
    }
    const [, slug, anchor = ''] = ID.exec(id) ?? [];
    const [page, hash] = [slug === 'index' ? '' : `${slug}/`, anchor && `#${anchor}`];
    if (slug && !book) return { at: 0, path: page + hash };
    const alike = (slug && byAnchor.get(anchor)) || [];
    const same = alike.find((rule) => rule.page === page);
    if (same) return { at: same.at, path: page + hash };
    // An anchor that several pages have tells nothing.
    const [only, another] = anchor ? alike : [];
    return only && !another
      ? { at: only.at, path: only.page + hash, fate: 'moved' }
      : { at: rules.length, fate: 'gone' };
  };
}
