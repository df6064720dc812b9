import { join, relative } from 'node:path';
import { AIDS } from '../../aids/list.ts';
import { refuseOddTargets } from '../../core/importer/plan/plan.ts';
import { readChart } from '../../core/importer/read.ts';
import type { PrintedChart } from '../../core/importer/types.ts';
import { draftTable, type Destination } from '../../load/starter/add-table.ts';
import { counted, inColumns } from '../columns.ts';
import { defineCommand } from '../command.ts';
import { folderToWrite } from '../content-folder.ts';
import { openBundled, openFolder } from '../disk.ts';
import { IMPORT_OPTIONS, readingOptions, readNeeds, readTarget } from '../import-options.ts';
import { addFiles, inTheWay } from '../output/add-files.ts';
import { readBytes, within } from '../spreadsheet.ts';

function describe({ columns, lines = [['', columns.headers]], rows, cells }: PrintedChart): string {
  const grid = [
    ...lines.map((line) => line.flat()),
    ...cells.map((row, at) => [rows.headers[at] ?? '', ...row]),
  ];
  const size = `${counted(rows.headers.length, 'row')} (${rows.kind}) by ${counted(columns.headers.length, 'column')} (${columns.kind})`;
  return `${size}:\n\n${inColumns(grid)}\n`;
}

const asJson = ({ columns, rows, cells, lines }: PrintedChart): string =>
  JSON.stringify({
    columns: columns.headers,
    rows: rows.headers,
    cells,
    lines: lines && Object.fromEntries(lines),
  });

async function importInto(
  chart: PrintedChart,
  { root, ...destination }: Destination & { root: string },
): Promise<{ written: string[]; notes: string[] }> {
  const added = { written: [], notes: [] };
  await addFiles(
    root,
    () =>
      Object.assign(
        added,
        draftTable(
          chart,
          destination,
          openFolder(root, {}, ['games', 'schemas']),
          openBundled(),
          AIDS,
        ),
      ).draft,
    inTheWay('Give the table another name, or move the file away.'),
  );
  return added;
}

export default defineCommand({
  summary: 'Read a chart from a spreadsheet, and add it to a game.',
  usage: 'import FILE [--into GAME/TABLE] [--json]',
  details:
    'FILE is XLSX, CSV, Markdown or tabbed text, or - for standard input. Without --into, it only shows\nwhat it understood. When a file is ambiguous, the message names the option that settles it.',
  positionals: [1, 1],
  options: IMPORT_OPTIONS,
  async run(args, context) {
    const {
      values,
      positionals: [file = ''],
    } = args;
    const { print, log } = context;
    const target = readTarget(values);
    const destination = target && { ...target, root: folderToWrite(args, context) };
    const options = readingOptions(values);
    const { chart, notes } = await within(file, async () =>
      readChart(await readBytes(file), options),
    );
    const needs = readNeeds(values);
    if (needs) await within(file, () => refuseOddTargets(chart, needs));
    const added = destination && (await within(file, () => importInto(chart, destination)));
    print(values.json ? asJson(chart) : describe(chart));
    // With --json, standard output holds the grid and nothing else.
    const tell = values.json ? log : print;
    for (const note of [...notes, ...(added?.notes ?? [])]) tell(`Note: ${note}`);
    if (!added) {
      if (!values.json) print('Nothing was written. To add it to a game, give --into GAME/TABLE.');
      return 0;
    }
    tell(
      `\nWrote:\n${added.written.map((path) => `  ${relative('.', join(destination.root, path))}`).join('\n')}`,
    );
    tell('\nNext, say what the results mean, then run "vademecum check" and "vademecum dev".');
    return 0;
  },
});
