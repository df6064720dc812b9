/** UTF-16 shows in its mark or, without one, in the zero byte beside every plain letter. */
function utf16Of(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 400);
  const zerosAt = (side: number): boolean =>
    start.filter((byte, at) => byte === 0 && at % 2 === side).length > start.length / 4;
  return zerosAt(1) ? 'utf-16le' : zerosAt(0) ? 'utf-16be' : undefined;
}

/** The text of a UTF-8 or UTF-16 file, without its mark. Gives nothing for any other encoding. */
export function decodeUnicode(bytes: Uint8Array): string | undefined {
  try {
    const decoder = new TextDecoder(utf16Of(bytes) ?? 'utf-8', { fatal: true });
    return decoder.decode(bytes).replace(/^\ufeff+/, '');
  } catch {
    return undefined;
  }
}
