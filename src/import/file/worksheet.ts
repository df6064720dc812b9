/** What the XLSX library leaves out of a worksheet: errors, percentages, merged cells and any limit. */
import { COPY_OUT, LIMITS } from '../limits.ts';
import { parseCellName } from '../grid/range.ts';
import { ChartError, type Sheet } from '../types.ts';

export const tagsOf = (xml: string, name: string): string[] =>
  xml.match(new RegExp(`<(?:\\w+:)?${name}(?:\\s[^<>]*)?/?>`, 'g')) ?? [];

export const attributeOf = (tag: string, name: string): string =>
  new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';

const BUILT_IN_PERCENT = ['9', '10'];

/** For each cell style, whether it shows 0.5 as 50%. */
export function percentStyles(styles: string): boolean[] {
  const own = tagsOf(styles, 'numFmt')
    .filter((tag) => /[0#] ?%/.test(attributeOf(tag, 'formatCode')))
    .map((tag) => attributeOf(tag, 'numFmtId'));
  const formats = new Set([...BUILT_IN_PERCENT, ...own]);
  return tagsOf(styles.split('cellXfs')[1] ?? '', 'xf').map((tag) =>
    formats.has(attributeOf(tag, 'numFmtId')),
  );
}

const VALUE = /(<c\s[^<>]*[^/<>]>)(?:<f[^<>]*>(?:[^<>]*<\/f>)?)?<v>([^<>]*)<\/v>/g;
const EMPTY_ROW = /<row\s[^<>]*\/>|<row\s[^<>]*><\/row>/g;

/** Turns errors and percentages into the text that they show, and drops cells that are only styled. */
export function asShown(xml: string, percent: boolean[]): string {
  const shown = xml
    .replace(/<c\s[^<>]*\/>/g, '')
    .replace(EMPTY_ROW, '')
    .replace(VALUE, (whole, tag: string, value: string) => {
      const asText = (text: string): string =>
        `<c r="${attributeOf(tag, 'r')}" t="str"><v>${text}</v>`;
      const type = attributeOf(tag, 't') || 'n';
      if (type === 'e') return asText(value);
      const isPercent = type === 'n' && percent[Number(attributeOf(tag, 's'))];
      return isPercent ? asText(`${Number((Number(value) * 100).toPrecision(12))}%`) : whole;
    });
  const far =
    tagsOf(shown, 'row').some((tag) => Number(attributeOf(tag, 'r')) > LIMITS.lines) ||
    tagsOf(shown, 'c').some((tag) => {
      const { row = Infinity, column = 0 } = parseCellName(attributeOf(tag, 'r') || 'A1') ?? {};
      return row >= LIMITS.lines || column >= LIMITS.fields;
    });
  if (far)
    throw new ChartError(
      `The workbook has cells beyond ${LIMITS.lines} rows or ${LIMITS.fields} columns.`,
      COPY_OUT,
    );
  return shown;
}

/** A merged cell holds its value in every cell that it covers, unless it is a title on its own line. */
export function fillMerged(sheet: Sheet, xml: string): void {
  for (const tag of tagsOf(xml, 'mergeCell').slice(0, LIMITS.lines)) {
    const [from, to] = attributeOf(tag, 'ref').split(':').map(parseCellName);
    const line = sheet[from?.row ?? -1];
    if (!from || !to || !line || line.filter(Boolean).length < 2) continue;
    const text = line[from.column ?? 0] ?? '';
    for (const covered of sheet.slice(from.row, to.row + 1))
      covered.fill(text, from.column, (to.column ?? 0) + 1);
  }
}
