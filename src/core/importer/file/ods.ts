/** An ODS file, which keeps each cell's text as the spreadsheet displayed it. */
import { ChartError, COPY_OUT, LIMITS, type Doubt, type Shown } from '../types.ts';
import { countOf, parseMarkup, tagsIn, type Tag } from './markup.ts';
import {
  dateAsShown,
  fillMerged,
  hiddenLine,
  joinRuns,
  NO_VALUE,
  PICTURE,
  refuseOversized,
  refuseSheet,
  unseenInk,
  type Look,
  type Merge,
  type NamedSheet,
  type Run,
} from './shown.ts';

type Properties = Tag['attributes'];
type StyleOf = (name?: string) => Properties;

function stylesOf(files: Tag[]): StyleOf {
  const styles = new Map<string | undefined, Properties>();
  // A style follows the one that it is based on.
  for (const style of files.flatMap((file) => tagsIn(file, /^style:style$/))) {
    const { 'style:name': name, 'style:parent-style-name': parent } = style.attributes;
    const own = tagsIn(style, /-properties$/).map(({ attributes }) => attributes);
    if (name) styles.set(name, Object.assign({}, styles.get(parent), ...own.slice(0, 9)));
  }
  return (name) => styles.get(name) ?? {};
}

function lookOf(style: Properties): Look {
  const { 'style:text-position': position = '', 'style:text-line-through-style': line } = style;
  return {
    ...(/^(super|[1-9])/.test(position) && { vertAlign: 'superscript' }),
    ...(/^(sub|-)/.test(position) && { vertAlign: 'subscript' }),
    ...(line && { strikethrough: line !== 'none' }),
  };
}

function runsOf(node: Tag | string, look: Look, styleOf: StyleOf): Run[] {
  if (typeof node === 'string') return [{ ...look, text: node }];
  if (/^text:(s|tab)$/.test(node.name)) return [{ text: ' ' }];
  if (node.name === 'text:line-break') return [{ text: '\n' }];
  const own = { ...look, ...lookOf(styleOf(node.attributes['text:style-name'])) };
  return node.children.flatMap((child) => runsOf(child, own, styleOf));
}

/** The display of a time or a date may hide a part of the `1:1.25` or `4-6` that was typed. */
function valueOf(attributes: Properties, text: string): Partial<Shown> {
  const { 'office:time-value': time = '', 'office:date-value': date } = attributes;
  const [, ...clock] = /^PT(\d+)H(\d\d)M([\d.]+)S$/.exec(time) ?? [];
  if (clock.length > 0) return { text: clock.join(':').replace(/:\d\d$/, '$&.000') };
  if (date) return { text: dateAsShown(text) ?? date.slice(0, 10) };
  const value = attributes['office:value'];
  if (value === undefined || attributes['office:value-type'] === 'string') return {};
  const ungrouped = text.replace(/(?<=\d)[.,'’\s](?=\d{3})/g, '');
  return { text: ungrouped === value ? value : text, isNumber: true };
}

function shownIn(cell: Tag, style: Properties, styleOf: StyleOf): Shown {
  // A comment and a text box have paragraphs of their own.
  const parts = tagsIn(cell, /^(text:p|office:annotation|draw:.*)$/);
  const runs = parts
    .filter(({ name }) => name === 'text:p')
    .flatMap((line) => [{ text: '\n' }, ...runsOf(line, lookOf(style), styleOf)]);
  const shown = joinRuns(runs.slice(1));
  const { 'table:formula': formula, 'office:value-type': type } = cell.attributes;
  if (runs.length === 0 && (formula ?? type) && type !== 'string') return NO_VALUE;
  if (!shown.text) return parts.some(({ name }) => name.startsWith('draw:')) ? PICTURE : shown;
  const paper = style['fo:background-color']?.replace('transparent', '') || '#ffffff';
  return {
    ...shown,
    ...valueOf(cell.attributes, shown.text),
    ...(style['fo:color'] === paper && { doubt: unseenInk(shown.text) }),
  };
}

/** Each tag with the first place that it stands for, and how many. A blank may repeat a million times. */
function placed(tags: Tag[], what: 'rows' | 'columns'): [tag: Tag, at: number, times: number][] {
  let next = 0;
  return tags.map((tag) => {
    const times = countOf(tag.attributes[`table:number-${what}-repeated`]);
    return [tag, (next += times) - times, times];
  });
}

const isHidden = (tag?: Tag): boolean =>
  (tag?.attributes['table:visibility'] ?? 'visible') !== 'visible';

function sheetOf(table: Tag, styleOf: StyleOf, spend: (cells: number) => void): NamedSheet {
  const { 'table:name': name = '', 'table:style-name': style } = table.attributes;
  const columns: Tag[] = [];
  for (const [tag, at, times] of placed(tagsIn(table, /^table:table-column$/), 'columns'))
    while (columns.length < Math.min(at + times, LIMITS.fields)) columns.push(tag);
  const sheet: Shown[][] = [];
  const merges: Merge[] = [];
  for (const [line, top, height] of placed(tagsIn(table, /^table:table-row$/), 'rows'))
    for (const [cell, left, width] of placed(tagsIn(line, /table-cell$/), 'columns')) {
      const { attributes } = cell;
      const own =
        attributes['table:style-name'] ??
        columns[left]?.attributes['table:default-cell-style-name'];
      const shown = shownIn(cell, styleOf(own), styleOf);
      if (cell.name !== 'table:table-cell' || !(shown.text || shown.doubt)) continue;
      refuseOversized(name, top + height, left + width);
      spend(height * width);
      const [down = 1, across = 1] = ['rows', 'columns'].map((what) =>
        countOf(attributes[`table:number-${what}-spanned`]),
      );
      for (let row = top; row < top + height; row++)
        for (let column = left; column < left + width; column++) {
          const doubt: Doubt | undefined = isHidden(line)
            ? hiddenLine('row', row)
            : isHidden(columns[column])
              ? hiddenLine('column', column)
              : shown.doubt;
          (sheet[row] ??= [])[column] = { ...shown, doubt };
          if (down * across === 1) continue;
          spend(down * across);
          const [endRow, endCol] = [row + down - 1, column + across - 1];
          merges.push({ startRow: row, startCol: column, endRow, endCol });
        }
    }
  const lines = Array.from(sheet, (line?: Shown[]) => line ?? []);
  fillMerged(lines, merges, Math.max(0, ...lines.map(({ length }) => length)));
  return {
    name,
    hidden: styleOf(style)['table:display'] === 'false',
    sheet: lines.map((line) => Array.from(line, (shown?: Shown) => shown ?? '')),
  };
}

export function readOds(content: string, styles: string): NamedSheet[] {
  const body = parseMarkup(content, true);
  const styleOf = stylesOf([parseMarkup(styles, true), body]);
  let left = LIMITS.cells;
  const spend = (cells: number): void => {
    if ((left -= cells) < 0)
      throw new ChartError(`The workbook fills over ${LIMITS.cells} cells.`, COPY_OUT);
  };
  return tagsIn(body, /^table:table$/).map((table, at) => {
    refuseSheet(at);
    return sheetOf(table, styleOf, spend);
  });
}
