/** A string that is missing shows as its key. */
export const UNFILLED = /{{|\b[a-z]{3,}\.[a-z][\w-]{3,}|undefined|NaN/;
