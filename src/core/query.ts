import type { Fields } from './tables/types.ts';

export const parseQuery = (search: string = ''): Fields =>
  Object.fromEntries(new URLSearchParams(search));

/** Without the empty ones, which mean the default. */
export const given = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, text]) => text));

/** These alone, empty or not. A name may be `constructor`. */
export const pick = (fields: Fields, ids: readonly string[]): Fields =>
  Object.fromEntries(ids.map((id) => [id, (Object.hasOwn(fields, id) && fields[id]) || '']));

/** With its question mark, or empty. */
export function formatQuery(fields: Fields): string {
  const query = new URLSearchParams(given(fields)).toString();
  return query && `?${query.replaceAll('%2C', ',')}`;
}
