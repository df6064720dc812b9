/** The same entries as the rows of a spreadsheet. */
import { parse } from 'csv-parse/sync';
import { textCell, textOfCell } from '../../core/files/cells.ts';
import { decodeText, isZip } from '../../core/importer/read.ts';
import { ChartError } from '../../core/importer/types.ts';
import { stampsIn, stampText, type Desk, type Entry, type ReturnedFile } from './entry.ts';

export function csvOf({ original, wording }: Desk, entries: Entry[]): string {
  const header = [
    'id',
    'number',
    'context',
    `original (${original.lang})`,
    `translation (${wording.lang})`,
    'status',
    'earlier original',
    'notes',
    'stamp',
  ];
  const rows = entries.map((entry) => {
    const { id, number = '', context, source, target, behind, earlier, notes } = entry;
    return [
      id,
      number,
      context,
      source,
      target,
      behind ? 'fuzzy' : '',
      (behind && earlier) ?? '',
      notes.join('\n'),
      stampText(entry),
    ];
  });
  // The mark tells Excel that this is UTF-8.
  return `\ufeff${header.join()}\r\n${rows.map((cells) => `${cells.map(textCell).join()}\r\n`).join('')}`;
}

const nameOf = (cell: string): string =>
  cell
    .replace(/\(.*|[\ufeff"]/g, '')
    .trim()
    .toLowerCase();
const isHeader = (cells: string[]): boolean =>
  ['id', 'translation'].every((name) => cells.map(nameOf).includes(name));

function rowsOf(bytes: Uint8Array, encoding?: string): string[][] {
  if (isZip(bytes))
    throw new ChartError('This is a workbook or an archive.', 'Save the sheet as "CSV UTF-8".');
  const text = decodeText(bytes, encoding).replace(/\r\n?/g, '\n');
  const lines = text.slice(0, 100_000).replaceAll('"', '').split('\n');
  const delimiter = [',', ';', '\t', '|'].find((each) =>
    lines.some((line) => isHeader(line.split(each))),
  );
  try {
    return delimiter
      ? parse(text, { delimiter, relax_column_count: true, relax_quotes: true, ltrim: true })
      : [];
  } catch (error) {
    throw new ChartError(
      `This CSV file is damaged or cut short. ${(error as Error).message.slice(0, 200)}`,
      'Save it again from the spreadsheet.',
    );
  }
}

export function readCsv(bytes: Uint8Array, encoding?: string): ReturnedFile {
  const rows = rowsOf(bytes, encoding);
  const header = rows.find(isHeader);
  if (!header)
    throw new ChartError(
      'This is no PO file, and no line of it names the columns "id" and "translation".',
      'Give a file that "vademecum export-texts" wrote, in the same format and with its first line as it was.',
    );
  const names = header.map(nameOf);
  const body = rows.slice(rows.indexOf(header) + 1).filter((cells) => !isHeader(cells));
  const entries = body.map((cells) => {
    const cell = (name: string): string | undefined =>
      names.includes(name) ? textOfCell(cells[names.indexOf(name)] ?? '') : undefined;
    const [stamp] = stampsIn(cell('stamp'));
    return {
      id: cell('id')?.trim() ?? '',
      source: stamp ? undefined : cell('original'),
      target: cell('translation') ?? '',
      stamp,
      isFuzzy: /^\s*fuzzy/i.test(cell('status') ?? 'fuzzy'),
    };
  });
  return { entries, lang: /\((.*)\)/.exec(header[names.indexOf('translation')] ?? '')?.[1] };
}
