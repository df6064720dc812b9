import { formatQuery } from '../core/query.ts';
import type { Fields } from '../core/tables/types.ts';

export function writeAddress(address: string, state: unknown = history.state): void {
  try {
    history.replaceState(state, '', address);
  } catch {
    // Safari refuses very frequent changes. The next one carries the whole state.
  }
  dispatchEvent(new Event('querychange'));
}

export const writeQuery = (fields: Fields): void =>
  writeAddress(location.pathname + formatQuery(fields) + location.hash);
