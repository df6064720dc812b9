import { useEffect, useState } from 'preact/hooks';
import type { TableKit } from '../../i18n/kit.ts';

/** A table's kit. It is fetched when the table is chosen, so that the page does not grow with the game. */
export function useKit(
  home: string,
  table: string | undefined,
): { kit?: TableKit; failed: boolean; retry: () => void } {
  const [kits, setKits] = useState<TableKit[]>([]);
  const [failure, setFailure] = useState<string>();
  const kit = kits.find((each) => each.table.id === table);
  const failed = !kit && table !== undefined && failure === table;

  useEffect(() => {
    if (kit || !table || failed) return;
    fetch(`${home}${table}.json`)
      .then((response) => (response.ok ? response.json() : Promise.reject(new Error(table))))
      .then((fetched: TableKit) => setKits((known) => [...known, fetched]))
      .catch(() => setFailure(table));
  }, [home, kit, table, failed]);

  return { kit, failed, retry: () => setFailure(undefined) };
}
