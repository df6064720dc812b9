import { parseCsv } from 'hucre/csv';
import { ChartError, COPY_OUT, LIMITS, type Spreadsheet } from '../types.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
/** A code fence, or Excel's hint at the delimiter. */
const FURNITURE = /^(```\w*|"?sep=."?)\s*$/;

const RULE = /^[\s>|]*:?-+:?\s*\|[\s|:-]*$/;

export const isRule = (line = ''): boolean => RULE.test(line) && /--|:/.test(line);

/** Tabs that part cells outweigh a few bars. */
export function isMarkdown(text: string): boolean {
  const lines = text.split(/[\r\n]/).map((line) => line.slice(0, 2000).trim());
  const isTable =
    lines.some(isRule) || lines.filter((line) => /^[\s>]*\|.*\|/.test(line)).length > 1;
  return isTable && !/\S\t+\S/.test(text.replace(/\s?\|\s?/g, '|'));
}

/** With no types inferred, every field is text. */
const records = (text: string, delimiter: string): string[][] =>
  parseCsv(text, { delimiter, typeInference: false }) as string[][];

/** A space after a comma or a semicolon shows that it may be punctuation. */
const marked = (sheet: string[][], after: string): Spreadsheet =>
  sheet.map((fields) =>
    fields.map((text, at) =>
      at > 0 && ',;'.includes(after) && /^ \S/.test(text) ? { text, after } : text,
    ),
  );

/** The lines of a text, without what only frames it. */
export function linesIn(text: string): string[] {
  const written = text.trimEnd().split(/\r\n|[\r\n\u0085\u2028]/);
  const last = written.findLastIndex((line) => /[^\s,;]/.test(line));
  if (last >= LIMITS.lines)
    throw new ChartError(`The file has over ${LIMITS.lines} lines.`, COPY_OUT);
  return written.slice(0, last + 1).map((line) => (FURNITURE.test(line) ? '' : line));
}

/** Every way in which a delimiter might split the text into fields, the likeliest first. */
export function* splittings(text: string): Generator<{ sheet: Spreadsheet; dittoed?: true }> {
  const lines = linesIn(text);
  for (const delimiter of DELIMITERS.filter((each) => text.includes(each))) {
    const whole = records(lines.join('\n'), delimiter);
    // Where tabs part the cells of most lines, a comma is inside a cell.
    const tabbed = whole.filter((fields) => fields.some((field) => /\S\t+\S/.test(field)));
    if (tabbed.length * 2 > lines.filter(Boolean).length) continue;
    // A ditto mark is a lone quotation mark, which opens no quotation.
    const escaped = lines.map((line) =>
      line
        .split(delimiter)
        .map((field) => (field.trim() === '"' ? '""""' : field))
        .join(delimiter),
    );
    const dittoed = escaped.some((line, at) => line !== lines[at]);
    if (dittoed)
      yield { sheet: marked(records(escaped.join('\n'), delimiter), delimiter), dittoed };
    yield { sheet: marked(whole, delimiter) };
    // A lone quotation mark in a title would swallow the lines after it.
    if (whole.flat().some((field) => field.includes('\n') && field.includes(delimiter)))
      yield {
        sheet: marked(
          escaped.map((line) => records(line, delimiter)[0] ?? []),
          delimiter,
        ),
      };
  }
}
