/** From the bytes of a file to one chart in the stored forms. */
import { suggest } from '../files/suggest.ts';
import { decodeUnicode } from '../files/text.ts';
import { isMarkdown } from './file/delimited.ts';
import { readBlock } from './grid/chart.ts';
import { firstRowOf, lastRowOf, spanOf } from './grid/find.ts';
import { refuseLeftOut } from './grid/left-out.ts';
import { inOneTable, refuseDoubted, textOf, type FileLine } from './grid/lines.ts';
import { rangesOf, survey, type Survey } from './grid/survey.ts';
import { surveyText } from './text.ts';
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
  [/^({\\rtf|\s*<\?xml)/i, 'a formatted document'],
];

/** A web page, or a table in HTML on a line of its own. A cell's text may hold any tag. */
const isPage = (text: string): boolean =>
  /^ *<(html|!doctype html|table)[\s>]/im.test(text) ||
  (text.trimStart().startsWith('<') && /<(html|table|pre)[\s>]/i.test(text));

export function decodeText(bytes: Uint8Array, encoding?: string): string {
  const text = decodeUnicode(bytes, encoding);
  const start = text?.slice(0, 40) ?? String.fromCharCode(...bytes.subarray(0, 40));
  const [, format] = OTHER_FORMATS.find(([mark]) => mark.test(start)) ?? [];
  if (format && !isPage(text ?? ''))
    throw new ChartError(
      `This is ${format}, which cannot be imported.`,
      'Save the chart as XLSX, ODS, CSV or a web page, or copy its text into a file.',
    ).asks('format');
  if (text !== undefined) return text;
  throw new ChartError(
    `The file is not ${encoding ?? 'UTF-8'} text: it was saved in another encoding, or is not text at all.`,
    'Save it as "CSV UTF-8". Or name its encoding, as in --encoding windows-1252 (Western), windows-1250 (Central European) or utf-16le.',
  ).asks(
    'encoding',
    ['windows-1252', 'windows-1250'].map((each) => ({ options: { encoding: each } })),
  );
}

/** Further from the chart than this, a line is about something else. */
const NEAR = 60;

/** Each table's lines are given from its first column, so that its cells stay under their headers. */
function textsOf(lines: FileLine[]): string[] {
  return lines.flatMap((line, at) => {
    const next = lines[at + 1];
    const [own, below] = [line, next].map((each) => each?.cells[0]?.column);
    const isIndented = next && line.cells[1] && inOneTable(line, next) && below === (own ?? 0) - 1;
    const text = textOf(line, isIndented ? below : own);
    return line.cells[1] ? text.replaceAll('\n', ' ') : text.split('\n');
  });
}

function chartOf(
  found: Survey = { sheet: [], panels: [], blocks: [] },
  attempt: Attempt,
): PrintedChart {
  attempt.sheet = found.sheet;
  const { panels, blocks } = found;
  const [block, second] = blocks;
  const panel = panels.find((each) => each.blocks.length > 0);
  if (!block || !panel) {
    refuseDoubted(panels.flatMap(({ lines }) => lines.flatMap(({ doubted }) => doubted)));
    throw new ChartError(
      'No chart was found.',
      'A chart is a line of column headers, then rows that each start with a header. Split its cells with tabs, commas or semicolons.',
    ).asks('none');
  }
  const ranges = second ? rangesOf(found) : [];
  if (second)
    throw new ChartError(
      `There are ${blocks.length} charts here.`,
      `Pick one: ${ranges.map(({ range, name }) => `--range ${range}${name && ` ("${name}")`}`).join(', ')}.`,
    ).asks(
      'several',
      ranges.map(({ range, name }) => ({ options: { range }, name })),
    );
  refuseDoubted(
    [...block.heads, ...block.body].flatMap(({ doubted }) =>
      doubted.filter(({ text, column }) => text || column > block.labels),
    ),
  );
  const [first, last] = [firstRowOf(block), lastRowOf(block)];
  const above = panel.lines.filter(({ row }) => row < first);
  const below = panel.lines.filter(({ row }) => row > last);
  const aside = panels.flatMap((each) => (each === panel ? [] : each.lines));
  refuseLeftOut(block, [...above, ...below]);
  attempt.notes.push(...panel.notes);
  const far = [above, below, aside].some(({ length }) => length > NEAR);
  if (above[0] ?? below[0])
    attempt.notes.push(
      `The chart is on lines ${spanOf(block)}.${far ? ` Only the nearest ${NEAR} lines on each side were read.` : ''}`,
    );
  const beside = textsOf([...above.slice(-NEAR), ...below.slice(0, NEAR), ...aside.slice(0, NEAR)]);
  const chart = readBlock(block, attempt);
  return { ...chart, beside: beside.filter((line) => line !== chart.corner).slice(0, 5 * NEAR) };
}

/** Each reader with a library is loaded only for a file of its kind. */
async function surveyFile(bytes: Uint8Array, attempt: Attempt): Promise<Survey | undefined> {
  // Only a tag can state an encoding, and the library that finds it knows them all.
  const hasTag = /<meta/i.test(String.fromCharCode(...bytes.subarray(0, 1024)));
  const sniffer = hasTag ? await import('html-encoding-sniffer') : undefined;
  const stated = sniffer?.default(bytes, { defaultEncoding: 'UTF-8' }) ?? 'UTF-8';
  const text = decodeText(bytes, attempt.options.encoding ?? stated);
  if (!text.trim())
    throw new ChartError('The file is empty.', 'Save the chart again.').asks('none');
  refuseOver(bytes, isPage(text) ? LIMITS.page : LIMITS.text);
  const isTyped =
    !isPage(text) || (bytes.length <= LIMITS.text && !/<(html|body)[\s>]/i.test(text));
  const markdown = isTyped && isMarkdown(text) ? await import('./file/markdown.ts') : undefined;
  if (!isPage(text))
    return markdown ? survey(markdown.markdownSheet(text), attempt) : surveyText(text, attempt);
  const page = (await import('./file/html.ts')).readPage(markdown?.markdownPage(text) ?? text);
  return typeof page === 'string' ? surveyText(page, attempt) : survey(page, attempt);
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
    ).asks(
      'several',
      found.map(({ name }) => ({ options: { sheet: name }, name })),
    );
  const unseen = !found[0] && surveys.find(({ blocks }) => blocks.length > 0);
  if (unseen)
    throw new ChartError(
      `The only chart is on the hidden sheet "${unseen.name}".`,
      `Unhide it, or give --sheet "${unseen.name}".`,
    ).asks('hidden', [{ options: { sheet: unseen.name }, name: unseen.name }]);
  if (found[0] && names.length > 1)
    attempt.notes.push(`The chart is on the sheet "${found[0].name}".`);
  return chartOf(found[0] ?? visible[0], attempt);
}

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

function refuseOver(bytes: Uint8Array, limit: number): void {
  if (bytes.length > limit)
    throw new ChartError(`The file is larger than ${megabytes(limit)}.`, COPY_OUT);
}

export const refuseLarge = (bytes: Uint8Array, text: number = LIMITS.text): void =>
  refuseOver(bytes, isZip(bytes) ? LIMITS.workbook : text);

/** Rejects with a `ChartError` rather than guess. `source` is a file, or a sheet that a player has mended. */
export async function attemptChart(
  source: Uint8Array | Spreadsheet,
  attempt: Attempt,
): Promise<PrintedChart> {
  if (Array.isArray(source)) return chartOf(survey(source, attempt), attempt);
  refuseLarge(source, LIMITS.page);
  return isZip(source)
    ? readSheets(source, attempt)
    : chartOf(await surveyFile(source, attempt), attempt);
}

/** `notes` say all that was changed on the way. */
export async function readChart(
  bytes: Uint8Array,
  options: ImportOptions = {},
): Promise<{ chart: PrintedChart; notes: string[] }> {
  const attempt: Attempt = { options, notes: [] };
  const chart = await attemptChart(bytes, attempt);
  return { chart, notes: [...new Set(attempt.notes)] };
}
