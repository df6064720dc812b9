/** From the bytes of a file to one chart in the stored forms. */
import { suggest } from '../load/files/suggest.ts';
import { splittings } from './file/delimited.ts';
import { decode } from './file/encoding.ts';
import { isZip } from './file/unzip.ts';
import { readWorkbook } from './file/workbook.ts';
import { readBlock } from './grid/chart.ts';
import { findBlocks, firstRowOf, isNamedHead, lastRowOf, type Block } from './grid/find.ts';
import { cellAt, holdsFigure, isProse, linesOf, rightOf, type Line } from './grid/lines.ts';
import { keepRange } from './grid/range.ts';
import { COPY_OUT, LIMITS, megabytes } from './limits.ts';
import { ChartError, type Chart, type ImportOptions, type Reading, type Sheet } from './types.ts';

interface Survey {
  lines: Line[];
  blocks: Block[];
}

function survey(sheet: Sheet, { options }: Reading): Survey {
  const lines = linesOf(keepRange(sheet, options.range));
  return { lines, blocks: findBlocks(lines) };
}

const spanOf = (block: Block): string => `${firstRowOf(block) + 1}:${lastRowOf(block) + 1}`;
const weightOf = ({ blocks }: Survey): number =>
  blocks.reduce(
    (sum, { body, figures }) => sum + body.flatMap(({ cells }) => cells).length * 4 ** figures,
    0,
  );

function chartOf({ lines, blocks }: Survey = { lines: [], blocks: [] }, reading: Reading): Chart {
  const [block, second] = blocks;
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
  const outside = lines.filter(({ row }) => row < firstRowOf(block) || row > lastRowOf(block));
  const width = Math.max(...block.heads.map((head) => rightOf(head, block.labels).length));
  const cutOff = outside.find((line) => {
    const cells = rightOf(line, block.labels);
    return (
      holdsFigure(cellAt(line, block.labels)) && cells.length * 2 > width && !cells.every(isProse)
    );
  });
  if (cutOff)
    throw new ChartError(
      `Line ${cutOff.row + 1} looks like a row, but lies outside the chart on lines ${spanOf(block)}.`,
      `Delete what stands between them, or leave the line out with --range ${spanOf(block)}.`,
      cellAt(cutOff, block.labels),
    );
  if (outside.length > 0)
    reading.notes.push(`The chart is on lines ${spanOf(block)}. The other lines were left out.`);
  const stray = outside.findLast(
    (line) =>
      line.row < firstRowOf(block) && line.cells.length > 3 && isNamedHead(line, block.labels),
  );
  if (stray)
    reading.notes.push(
      `Line ${stray.row + 1} looks like a line of headers too. To keep it, delete what parts it from the chart.`,
    );
  return readBlock(block, reading);
}

/** Spaces cannot show an empty cell, so they only split a chart whose lines are all full. */
const isFull = ({ blocks }: Survey): boolean =>
  blocks.every(
    ({ heads, body, labels, figures }) =>
      figures > 0 &&
      new Set([...heads, ...body].map((line) => rightOf(line, labels).length)).size === 1,
  );

function readText(text: string, reading: Reading): Chart {
  if (!text.trim()) throw new ChartError('The file is empty.', 'Save the chart again.');
  let best: Survey | undefined;
  for (const { sheet, bySpaces } of splittings(text)) {
    if (bySpaces && best) break;
    if (bySpaces && sheet.some(({ length }) => length > LIMITS.fields)) continue;
    const found = survey(sheet, reading);
    if (weightOf(found) > (best ? weightOf(best) : 0) && (!bySpaces || isFull(found))) best = found;
  }
  return chartOf(best, reading);
}

function readEncoded(bytes: Uint8Array, reading: Reading): Chart {
  const [likely, rival] = decode(bytes, reading);
  const chart = readText(likely?.text ?? '', reading);
  if (!rival) return chart;
  const textsOf = ({ columns, rows, cells, lines = [] }: Chart): string[] =>
    [columns.headers, rows.headers, cells, lines].flat(3);
  const others = textsOf(readText(rival.text, { ...reading, notes: [] }));
  const at = textsOf(chart).findIndex((text, index) => text !== others[index]);
  if (at < 0) return chart;
  const text = textsOf(chart)[at] ?? '';
  const row =
    likely?.text
      .split(/\r\n|\r|\n/)
      .findIndex((line) => line.includes(text.match(/[^ -~]/)?.[0] ?? text)) ?? 0;
  throw new ChartError(
    `The file is not UTF-8, and "${text}" on line ${row + 1} could also be "${others[at]}".`,
    `Give --encoding ${likely?.encoding} for the first, or --encoding ${rival.encoding} for the second.`,
  );
}

async function readSheets(bytes: Uint8Array, reading: Reading): Promise<Chart> {
  const sheets = await readWorkbook(bytes);
  const names = [...sheets.keys()];
  const { sheet: wanted } = reading.options;
  const picked = wanted && (sheets.get(wanted) ?? sheets.get(names[Number(wanted) - 1] ?? ''));
  if (picked) return chartOf(survey(picked, reading), reading);
  if (wanted) throw new ChartError(`There is no sheet "${wanted}".`, suggest(wanted, names));
  const surveys = [...sheets].map(([name, sheet]) => ({ name, ...survey(sheet, reading) }));
  const most = Math.max(...surveys.map(({ blocks }) => blocks[0]?.figures ?? 0));
  const found = surveys.filter(({ blocks }) => blocks[0]?.figures === most);
  if (found.length > 1)
    throw new ChartError(
      `Several sheets hold a chart: ${found.map(({ name }) => name).join(', ')}.`,
      `Pick one, as in --sheet "${found[0]?.name}".`,
    );
  if (found[0] && names.length > 1)
    reading.notes.push(`The chart is on the sheet "${found[0].name}".`);
  return chartOf(found[0], reading);
}

/** Rejects with a `ChartError` rather than guess. `notes` say all that was changed on the way. */
export async function readChart(
  bytes: Uint8Array,
  options: ImportOptions = {},
): Promise<{ chart: Chart; notes: string[] }> {
  const limit = isZip(bytes) ? LIMITS.workbook : LIMITS.text;
  if (bytes.length > limit)
    throw new ChartError(`The file is larger than ${megabytes(limit)}.`, COPY_OUT);
  const reading: Reading = { options, notes: [] };
  const chart = isZip(bytes) ? await readSheets(bytes, reading) : readEncoded(bytes, reading);
  return { chart, notes: [...new Set(reading.notes)] };
}
