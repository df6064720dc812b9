import { decodeUnicode } from '../../load/files/unicode.ts';
import { ChartError } from '../types.ts';

const OTHER_FORMATS: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0/, 'an old or password-protected Office file'],
  [/^%PDF/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, 'a picture'],
  [/^({\\rtf|\s*<(\?xml|!doctype|html|table))/i, 'a formatted document'],
];

export function textOf(bytes: Uint8Array, encoding?: string): string {
  const text = decodeUnicode(bytes, encoding);
  const start = text?.slice(0, 40) ?? String.fromCharCode(...bytes.subarray(0, 40));
  const [, format] = OTHER_FORMATS.find(([mark]) => mark.test(start)) ?? [];
  if (format)
    throw new ChartError(
      `This is ${format}, which cannot be imported.`,
      'Save the chart as XLSX, CSV or tab-separated text.',
    );
  if (text !== undefined) return text;
  throw new ChartError(
    `The file is not ${encoding ?? 'UTF-8'} text: it was saved in another encoding, or is not text at all.`,
    'Save it as "CSV UTF-8". Or name its encoding, as in --encoding windows-1252 (Western), windows-1250 (Central European) or utf-16le.',
  );
}
