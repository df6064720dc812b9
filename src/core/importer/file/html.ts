/** A web page as one sheet: each table's rows, with a line for each paragraph round them. */
import { ChartError, COPY_OUT, LIMITS, type Shown, type Spreadsheet } from '../types.ts';
import { countOf, parseMarkup, tagsIn, type Tag } from './markup.ts';
import { fillMerged, joinRuns, PICTURE, type Look, type Merge, type Run } from './shown.ts';

const UNSHOWN = /^(title|script|style|template|noscript|select|button|nav|svg|iframe)$/;
const BLOCK = /^(br|hr|p|div|h\d|li|[uod]l|dt|pre|table|caption|center|blockquote|section|t[rdh])$/;
/** The letters and numbers round a spreadsheet that was saved as a page. */
const SHEET_FRAME = /(row|column)-headers-background|freezebar/;
/** Further from a table than this, a paragraph is about something else. */
const NEAR = 40;

type Styles = Map<string, string>;

/** Only rules for a single class are read. Word processors set raised and hidden text so. */
function stylesOf(root: Tag): Styles {
  const rules = tagsIn(root, /^style$/).flatMap(({ children: [css] }) =>
    typeof css === 'string' ? css.split('}').map((rule) => rule.split('{')) : [],
  );
  return new Map(
    rules.flatMap(([selector = '', style = '', nested]) =>
      nested === undefined && /^\.[\w-]+$/.test(selector.trim())
        ? [[selector.trim().slice(1), style]]
        : [],
    ),
  );
}

/** It gives nothing for a tag that a browser does not show. */
function lookOf({ name, attributes }: Tag, styles: Styles): Look | undefined {
  const { class: classes = '', style = '', hidden } = attributes;
  const css = [...classes.split(' ').map((each) => styles.get(each)), style].join(';');
  if (UNSHOWN.test(name) || SHEET_FRAME.test(classes)) return undefined;
  if (hidden !== undefined || /display: ?none/i.test(css)) return undefined;
  return {
    ...((name === 'sup' || /vertical-align: ?super/i.test(css)) && { vertAlign: 'superscript' }),
    ...((name === 'sub' || /vertical-align: ?sub/i.test(css)) && { vertAlign: 'subscript' }),
    ...((/^(s|del|strike)$/.test(name) || /line-through/i.test(css)) && { strikethrough: true }),
  };
}

interface Field {
  tag: Tag;
  runs: Run[];
}

/** Text, or the rows of a table of data. */
type Piece = Run[] | { rows: Field[][] };

/** A table that holds another, or has one cell across, only lays out the page. */
const holdsData = (table: Tag): boolean =>
  table.attributes.role !== 'presentation' &&
  tagsIn(table, /^table$/).length === 0 &&
  tagsIn(table, /^tr$/).some((row) => {
    const cells = tagsIn(row, /^t[dh]$/);
    return cells.length > 1 || cells.some((cell) => tagsIn(cell, /^t[dh]$/).length > 0);
  });

function piecesOf(root: Tag): Piece[] {
  const styles = stylesOf(root);
  let runs: Run[] = [];
  let rows: Field[][] | undefined;
  const pieces: Piece[] = [runs];
  const walk = (node: Tag | string, outer: Look, keepsLines: boolean): void => {
    if (typeof node === 'string')
      return void runs.push({ ...outer, text: keepsLines ? node : node.replace(/\s+/g, ' ') });
    const { name, attributes, children } = node;
    const own = lookOf(node, styles);
    if (!own) return;
    const [isTable, isField] = [name === 'table' && holdsData(node), rows && /^t[dh]$/.test(name)];
    if (isTable) pieces.push({ rows: (rows = []) });
    // Old pages leave cells open, so a row or a cell ends where the next one starts.
    if (name === 'tr') rows?.push([]);
    if (isField) rows?.at(-1)?.push({ tag: node, runs: (runs = []) });
    const gap = BLOCK.test(name) ? '\n' : '';
    runs.push({ text: name === 'img' ? (attributes.alt ?? '') : name === 'dd' ? '\t' : gap });
    const look = isField ? { strikethrough: outer.strikethrough, ...own } : { ...outer, ...own };
    for (const child of children) walk(child, look, name === 'pre' || (keepsLines && !gap));
    if (name !== 'dt') runs.push({ text: gap });
    if (!isTable) return;
    rows = undefined;
    pieces.push((runs = []));
  };
  // What stands outside all tags was typed, as in Markdown, and keeps its lines.
  for (const child of root.children) walk(child, {}, typeof child === 'string');
  return pieces;
}

/** What a scrap of HTML shows. */
export const shownBy = (root: Tag): Shown =>
  joinRuns(piecesOf(root).flatMap((piece) => ('rows' in piece ? [] : piece)));

function gridOf(rows: Field[][], table: number): Shown[][] {
  const grid = rows.map((): Shown[] => []);
  const merges: Merge[] = [];
  for (const [startRow, line] of grid.entries()) {
    let startCol = 0;
    for (const { tag, runs } of rows[startRow] ?? []) {
      while (line[startCol]) startCol++;
      if (startCol >= LIMITS.fields)
        throw new ChartError(`A table has over ${LIMITS.fields} columns.`, COPY_OUT);
      const { rowspan, colspan } = tag.attributes;
      const endRow = startRow + (rowspan === '0' ? grid.length : countOf(rowspan)) - 1;
      const endCol = Math.min(startCol + countOf(colspan), LIMITS.fields) - 1;
      for (const covered of grid.slice(startRow, endRow + 1))
        for (let column = startCol; column <= endCol; column++) covered[column] = { text: '' };
      const shown = joinRuns(runs);
      const text = shown.text.replace(/\s+/g, (gap) => (gap.includes('\n') ? '\n' : ' ')).trim();
      const pictured = !text && tagsIn(tag, /^(img|svg)$/).length > 0;
      line[startCol] = { ...(pictured ? PICTURE : shown), text, table };
      merges.push({ startRow, startCol, endRow, endCol });
    }
  }
  // A span may be wider than the table.
  fillMerged(
    grid,
    merges,
    merges.reduce((most, { startCol }) => Math.max(most, startCol + 1), 0),
  );
  return grid.map((line) => Array.from(line, (shown?: Shown) => shown ?? { text: '' }));
}

/** A page with no table gives its text, in which a chart may be typed. */
export function readPage(html: string): Spreadsheet | string {
  const pieces = piecesOf(parseMarkup(html));
  const [only] = pieces;
  if (pieces.length === 1 && Array.isArray(only)) return joinRuns(only).text;
  const sheet: Spreadsheet = [];
  for (const [at, piece] of pieces.entries()) {
    if (sheet.length + ('rows' in piece ? piece.rows.length : 0) > LIMITS.lines)
      throw new ChartError(`The page has over ${LIMITS.lines} lines of tables.`, COPY_OUT);
    if ('rows' in piece) {
      sheet.push(...gridOf(piece.rows, at));
      continue;
    }
    const lines = joinRuns(piece)
      .text.split('\n')
      .filter((line) => line.trim());
    const isNear = (_: string, line: number): boolean =>
      (at > 0 && line < NEAR) || (at < pieces.length - 1 && line >= lines.length - NEAR);
    for (const line of lines.filter(isNear))
      sheet.push(line.split('\t').map((text) => ({ text, table: 0 })));
  }
  return sheet;
}
