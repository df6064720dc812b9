/** A widget's state as it stands in the address. Empty values are left out. */
export type Fields = Readonly<Record<string, string>>;

export const parseQuery = (search: string): Fields =>
  Object.fromEntries(new URLSearchParams(search));

/** With its question mark, or empty. */
export function formatQuery(fields: Fields): string {
  const query = new URLSearchParams(
    Object.entries(fields).filter(([, text]) => text !== ''),
  ).toString();
  return query && `?${query.replaceAll('%2C', ',')}`;
}

export function writeQuery(fields: Fields): void {
  try {
    history.replaceState(
      history.state,
      '',
      location.pathname + formatQuery(fields) + location.hash,
    );
  } catch {
    // Safari refuses very frequent changes. The next one carries the whole state.
  }
  dispatchEvent(new Event('querychange'));
}
