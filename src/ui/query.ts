import type { Fields } from '../core/tables/types.ts';

export const parseQuery = (search: string): Fields =>
  Object.fromEntries(new URLSearchParams(search));

/** With its question mark, or empty. */
export function formatQuery(fields: Fields): string {
  const query = new URLSearchParams(
    Object.entries(fields).filter(([, text]) => text !== ''),
  ).toString();
  return query && `?${query.replaceAll('%2C', ',')}`;
}

export function writeAddress(address: string): void {
  try {
    history.replaceState(history.state, '', address);
  } catch {
    // Safari refuses very frequent changes. The next one carries the whole state.
  }
  dispatchEvent(new Event('querychange'));
}

export const writeQuery = (fields: Fields): void =>
  writeAddress(location.pathname + formatQuery(fields) + location.hash);
