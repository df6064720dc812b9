import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';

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
