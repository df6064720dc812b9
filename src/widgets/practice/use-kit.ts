import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableKit } from '../../i18n/kit.ts';
import { fetchJson, waitFor } from '../../scripts/waiting.ts';

/** A table's kit. It is fetched when the table is chosen, so that the page does not grow with the game. */
export function useKit(
  home: string,
  table: string | undefined,
  place: RefObject<Element>,
  failed: string | undefined,
): TableKit | undefined {
  const [kits, setKits] = useState<TableKit[]>([]);
  const kit = kits.find((each) => each.table.id === table);

  useEffect(() => {
    if (kit || !table) return undefined;
    return waitFor({
      place: place.current,
      failed,
      load: () => fetchJson<TableKit>(`${home}${table}.json`),
      use: (fetched) => setKits((known) => [...known, fetched]),
    });
  }, [home, kit, table]);

  return kit;
}
