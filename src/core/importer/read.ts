/** From the bytes of a file to one chart in the stored forms. */
import { suggest } from '../files/suggest.ts';
import { decodeUnicode } from '../files/text.ts';
import { splittings } from './file/delimited.ts';
import { readBlock } from './grid/chart.ts';
import { findBlocks, firstRowOf, lastRowOf, spanOf, type Block } from './grid/find.ts';
import { refuseLeftOut } from './grid/left-out.ts';
import { keepRange, linesOf, refuseDoubted, rightOf, type FileLine } from './grid/lines.ts';
import {
  ChartError,
  COPY_OUT,
  LIMITS,
  megabytes,
  type Attempt,
  type ImportOptions,
  type PrintedChart,
  type Spreadsheet,
} from './types.ts';

const OTHER_FORMATS: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0/, 'an old or password-protected Office file'],
  [/^%PDF/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8)/, 'a picture'],
  [/^({\\rtf|\s*<(\?xml|!doctype|html|table))/i, 'a formatted document'],
];

export function decodeText(bytes: Uint8Array, encoding?: string): string {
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

interface Survey {
  lines: FileLine[];
  blocks: Block[];
}

function survey(sheet: Spreadsheet, { options }: Attempt): Survey {
  const lines = linesOf(keepRange(sheet, options.range));
  return { lines, blocks: findBlocks(lines) };
}

const weightOf = ({ blocks }: Survey): number =>
  blocks.reduce(
    (sum, { body, figures }) => sum + body.flatMap(({ cells }) => cells).length * 4 ** figures,
    0,
  );

function chartOf(
  { lines, blocks }: Survey = { lines: [], blocks: [] },
  attempt: Attempt,
): PrintedChart {
  const [block, second] = blocks;
  if (!block) refuseDoubted(lines.flatMap(({ doubted }) => doubted));
  if (!block)
    throw new ChartError(
      'No chart was found.',
      'A chart is a line of column headers, then rows that each start with a header. Split its cells with tabs, commas or semicolons.',
    );
  if (second)
    throw new ChartError(
      `There are ${blocks.length} charts here, on lines ${blocks.slice(0, 10).map(spanOf).join(', ')}.`,
      `Pick one, as in --range ${spanOf(block)}.`,
    );
  refuseDoubted(
    [...block.heads, ...block.body].flatMap(({ doubted }) =>
      doubted.filter(({ text, column }) => text || column > block.labels),
    ),
  );
  const outside = lines.filter(({ row }) => row < firstRowOf(block) || row > lastRowOf(block));
  refuseLeftOut(block, outside);
  if (outside.length > 0)
    attempt.notes.push(`The chart is on lines ${spanOf(block)}. The other lines were left out.`);
  return readBlock(block, attempt);
}

/** Spaces cannot show an empty cell, so they only split a chart whose lines are all full. */
const isFull = ({ heads, body, labels }: Block): boolean =>
  new Set([...heads, ...body].map((line) => rightOf(line, labels).length)).size === 1;

/** In `1 A2,R D1,R` the commas are inside the cells: spaces find the headers that commas missed. */
function isBetter({ blocks: [spaced] }: Survey, { blocks: [delimited] }: Survey): boolean {
  if (!spaced || !delimited || spaced.body.length < delimited.body.length) return false;
  const higher = firstRowOf(spaced) < firstRowOf(delimited) && isFull(spaced);
  return spaced.figures > delimited.figures || (spaced.figures === delimited.figures && higher);
}

function readText(text: string, attempt: Attempt): PrintedChart {
  if (!text.trim()) throw new ChartError('The file is empty.', 'Save the chart again.');
  let [delimited, spaced]: Survey[] = [];
  let ragged: Block | undefined;
  const outweighs = (found: Survey, best?: Survey): boolean =>
    weightOf(found) > (best ? weightOf(best) : 0);
  for (const { sheet, bySpaces } of splittings(text)) {
    if (bySpaces && (spaced || delimited?.blocks[0]?.figures === 2)) break;
    if (bySpaces && sheet.some(({ length }) => length > LIMITS.fields)) continue;
    const found = survey(sheet, attempt);
    if (!bySpaces) delimited = outweighs(found, delimited) ? found : delimited;
    else if (delimited ? !isBetter(found, delimited) : !outweighs(found)) continue;
    else if (found.blocks.every((block) => block.figures > 0 && isFull(block))) spaced = found;
    else if (delimited) [ragged] = found.blocks;
  }
  if (ragged && !spaced)
    throw new ChartError(
      'Spaces seem to part the cells, but they do not show for sure where each one ends.',
      'Put a tab between the cells.',
      ragged.heads[0]?.cells[0],
    );
  return chartOf(spaced ?? delimited, attempt);
}

async function readSheets(bytes: Uint8Array, attempt: Attempt): Promise<PrintedChart> {
  // Its libraries are slow to load, and text needs none of them.
  const sheets = await (await import('./file/workbook.ts')).readWorkbook(bytes);
  const names = sheets.map(({ name }) => name);
  const { sheet: wanted } = attempt.options;
  const picked = sheets.find(({ name }) => name === wanted) ?? sheets[Number(wanted) - 1];
  if (picked) return chartOf(survey(picked.sheet, attempt), attempt);
  if (wanted) throw new ChartError(`There is no sheet "${wanted}".`, suggest(wanted, names));
  const surveys = sheets.map((each) => ({ ...each, ...survey(each.sheet, attempt) }));
  const visible = surveys.filter(({ hidden }) => !hidden);
  const most = Math.max(...visible.map(({ blocks }) => blocks[0]?.figures ?? 0));
  const found = visible.filter(({ blocks }) => blocks[0]?.figures === most);
  if (found.length > 1)
    throw new ChartError(
      `Several sheets hold a chart: ${found.map(({ name }) => name).join(', ')}.`,
      `Pick one, as in --sheet "${found[0]?.name}".`,
    );
  const unseen = !found[0] && surveys.find(({ blocks }) => blocks.length > 0);
  if (unseen)
    throw new ChartError(
      `The only chart is on the hidden sheet "${unseen.name}".`,
      `Unhide it, or give --sheet "${unseen.name}".`,
    );
  if (found[0] && names.length > 1)
    attempt.notes.push(`The chart is on the sheet "${found[0].name}".`);
  return chartOf(found[0] ?? visible[0], attempt);
}

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

export function refuseLarge(bytes: Uint8Array): void {
  const limit = isZip(bytes) ? LIMITS.workbook : LIMITS.text;
  if (bytes.length > limit)
    throw new ChartError(`The file is larger than ${megabytes(limit)}.`, COPY_OUT);
}

/** Rejects with a `ChartError` rather than guess. `notes` say all that was changed on the way. */
export async function readChart(
  bytes: Uint8Array,
  options: ImportOptions = {},
): Promise<{ chart: PrintedChart; notes: string[] }> {
  refuseLarge(bytes);
  const attempt: Attempt = { options, notes: [] };
  const chart = isZip(bytes)
    ? await readSheets(bytes, attempt)
    : readText(decodeText(bytes, options.encoding), attempt);
  return { chart, notes: [...new Set(attempt.notes)] };
}
