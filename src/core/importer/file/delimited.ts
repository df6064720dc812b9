import { parse } from 'csv-parse/browser/esm/sync';
import { ChartError, COPY_OUT, LIMITS, type Spreadsheet } from '../types.ts';
import { isMarkdown, markdownSheet } from './markdown.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
/** A code fence, or Excel's hint at the delimiter. */
const FURNITURE = /^(```\w*|"?sep=."?)\s*$/;

function records(text: string, delimiter: string): string[][] | undefined {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
    });
  } catch {
    return undefined;
  }
}

/** Every way in which the text might be split into fields, the likeliest first. */
export function* splittings(
  text: string,
): Generator<{ sheet: Spreadsheet; bySpaces?: true; dittoed?: true }> {
  const written = text.trimEnd().split(/\r\n|[\r\n\u0085\u2028]/);
  const last = written.findLastIndex((line) => /[^\s,;]/.test(line));
  if (last >= LIMITS.lines)
    throw new ChartError(`The file has over ${LIMITS.lines} lines.`, COPY_OUT);
  const lines = written.slice(0, last + 1).map((line) => (FURNITURE.test(line) ? '' : line));
  if (isMarkdown(lines) && !/\S\t+\S/.test(text.replace(/\s?\|\s?/g, '|')))
    return yield { sheet: markdownSheet(lines) };
  for (const delimiter of DELIMITERS.filter((each) => text.includes(each))) {
    const whole = records(lines.join('\n'), delimiter);
    // Where tabs part the cells of most lines, a comma is inside a cell.
    const tabbed = whole?.filter((fields) => fields.some((field) => /\S\t+\S/.test(field))) ?? [];
    if (tabbed.length * 2 > lines.filter(Boolean).length) continue;
    // A ditto mark is a lone quotation mark, which opens no quotation.
    const escaped = lines.map((line) =>
      line
        .split(delimiter)
        .map((field) => (field.trim() === '"' ? '""""' : field))
        .join(delimiter),
    );
    const dittoed = escaped.some((line, at) => line !== lines[at]);
    if (dittoed) yield { sheet: records(escaped.join('\n'), delimiter) ?? [], dittoed };
    if (whole) yield { sheet: whole };
    // A lone quotation mark in a title would swallow the lines after it.
    if (whole?.flat().some((field) => field.includes('\n') && field.includes(delimiter)) ?? true)
      yield {
        sheet: escaped.map((line) => records(line, delimiter)?.[0] ?? line.split(delimiter)),
      };
  }
  if (text.includes('\t')) return;
  for (const gap of [/\s{2,}/, /\s+/])
    yield { sheet: lines.map((line) => line.trim().split(gap)), bySpaces: true };
}
