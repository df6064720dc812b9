/** A moment in the reader's own time zone. */
export const formatMoment = (lang: string, at: number): string =>
  new Date(at).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' });
