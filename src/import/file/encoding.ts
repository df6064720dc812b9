import { decodeUnicode } from '../../load/files/unicode.ts';
import { ChartError, type Reading } from '../types.ts';

export interface Decoded {
  encoding: string;
  text: string;
}

const SAVE_AS = 'Save the chart as XLSX, CSV or tab-separated text.';
const OTHER_FORMATS: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0/, 'an old or password-protected Office file'],
  [/^%PDF/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, 'a picture'],
  [/^({\\rtf|\s*<(\?xml|!doctype|html|table))/i, 'a formatted document'],
];

// Read as Western, ą ł ś ź ż turn into marks that no word holds. Read as Central, so does ½.
const CENTRAL_READ_AS_WESTERN = /\p{L}[¹³œŸ¿æ]|[³œŸ¿ŒÆ£¯]\p{Ll}|\p{Lu}[¥£ŒÆ¯]/gu;
const WESTERN = /[àèìòùáéíúçãõ½¼¾¡º]|¿\p{Lu}/giu;

function decodeAs(encoding: string, bytes: Uint8Array): Decoded {
  try {
    return { encoding, text: new TextDecoder(encoding, { fatal: true }).decode(bytes) };
  } catch {
    throw new ChartError(
      `The file cannot be read as "${encoding}".`,
      'Give --encoding utf-8, utf-16le, windows-1250 or windows-1252.',
    );
  }
}

function decodeWindows(bytes: Uint8Array, { notes }: Reading): Decoded[] {
  const [western, central] = [decodeAs('windows-1252', bytes), decodeAs('windows-1250', bytes)];
  const count = (signs: RegExp): number => western.text.match(signs)?.length ?? 0;
  const lead = count(WESTERN) - count(CENTRAL_READ_AS_WESTERN);
  if (lead === 0) return [western, central];
  const likely = lead > 0 ? western : central;
  notes.push(
    `The file is not UTF-8, and was read as ${likely.encoding}. If letters look wrong, give --encoding.`,
  );
  return [likely];
}

/** The text of a file. There are two when the bytes fit both Windows encodings equally well. */
export function decode(bytes: Uint8Array, reading: Reading): Decoded[] {
  const start = String.fromCharCode(...bytes.subarray(0, 40));
  const [, format] = OTHER_FORMATS.find(([mark]) => mark.test(start)) ?? [];
  if (format) throw new ChartError(`This is ${format}, which cannot be imported.`, SAVE_AS);
  const { encoding } = reading.options;
  if (encoding) return [decodeAs(encoding, bytes)];
  const text = decodeUnicode(bytes);
  const zeros = text?.match(/\0/g)?.length ?? 0;
  if (text === undefined ? bytes.includes(0) : zeros > text.length / 4)
    throw new ChartError('This is not a text file or a workbook.', SAVE_AS);
  return text === undefined ? decodeWindows(bytes, reading) : [{ encoding: 'unicode', text }];
}
