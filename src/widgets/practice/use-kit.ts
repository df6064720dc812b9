import { useEffect, useState } from 'preact/hooks';
import type { TableKit } from '../../i18n/kit.ts';

/** A table's kit. The page brings the first, and any other is fetched when it is chosen. */
export function useKit(
  first: TableKit,
  table: string | undefined,
): { kit?: TableKit; failed: boolean; retry: () => void } {
  const [kits, setKits] = useState([first]);
  const [failure, setFailure] = useState<string>();
  const kit = kits.find((each) => each.table.id === table);
  const failed = !kit && table !== undefined && failure === table;

  useEffect(() => {
    if (kit || !table || failed) return;
    fetch(`${first.home}${table}.json`)
      .then((response) => (response.ok ? response.json() : Promise.reject(new Error(table))))
      .then((fetched: TableKit) => setKits((known) => [...known, fetched]))
      .catch(() => setFailure(table));
  }, [first.home, kit, table, failed]);

  return { kit, failed, retry: () => setFailure(undefined) };
}
