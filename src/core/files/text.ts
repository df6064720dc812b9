import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';

/**
 * The text of a file. A byte-order mark wins over `encoding`, as the Encoding Standard says.
 * Gives nothing for bytes that are not such text, and no text holds a NUL.
 */
export function decodeUnicode(bytes: Uint8Array, encoding = 'utf-8'): string | undefined {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
    return text.includes('\0') ? undefined : text;
  } catch {
    return undefined;
  }
}

/** Far above any printed chart. The largest run to about 40 rows by 30 columns. */
export const GRID_LIMITS = { rows: 500, columns: 200, cell: 200, sentence: 1000 };

// eslint-disable-next-line no-control-regex -- Terminal colour codes start with one.
const COLOURS = /\u001b\[[\d;]*m/g;

/** Evens out what looks the same on screen: dashes, spaces, full-width letters, unseen marks. */
export const cleanCell = (text: string): string =>
  text
    .normalize('NFC')
    .replace(COLOURS, '')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\p{Dash_Punctuation}−⁃˗]/gu, '-')
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]|[^\P{Cc}\s]/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

/** A file's new text, with the line ends that it had. */
export const likeBefore = (before: string | undefined, text: string): string =>
  before?.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text;
