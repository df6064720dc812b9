import { join, relative } from 'node:path';
import { AIDS } from '../../aids/list.ts';
import { planFor, type Plan, type Settled } from '../../core/importer/plan/plan.ts';
import { refuseOddTargets } from '../../core/importer/plan/rolling.ts';
import { readChart } from '../../core/importer/read.ts';
import { ChartError, type PrintedChart } from '../../core/importer/types.ts';
import { draftTable, type Destination } from '../../load/starter/add-table.ts';
import { askDice } from '../ask-dice.ts';
import { counted, inColumns } from '../columns.ts';
import { defineCommand } from '../command.ts';
import { folderToWrite } from '../content-folder.ts';
import { openBundled, openFolder } from '../disk.ts';
import { IMPORT_OPTIONS, readingOptions, readSettled, readTarget } from '../import-options.ts';
import { besideReport } from '../import-report.ts';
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
): Promise<{ written: string[]; notes: string[]; plan?: Plan }> {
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

/** A grid may be shown though no table could be made of it as it is. */
function preview(chart: PrintedChart, settled: Settled): Plan | undefined {
  try {
    return planFor(chart, settled);
  } catch (error) {
    if (error instanceof ChartError) return undefined;
    throw error;
  }
}

export default defineCommand({
  summary: 'Read a chart with its key and modifiers, and add it to a game.',
  usage: 'import FILE [--into GAME/TABLE] [--json]',
  details:
    'FILE is XLSX, ODS, CSV, HTML, Markdown or text, or - for standard input. Without --into, it only shows\nwhat it understood. When a file is ambiguous, the message names the option that settles it.',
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
    const [options, settled] = [readingOptions(values), readSettled(values)];
    const { chart, notes } = await within(file, async () =>
      readChart(await readBytes(file), options),
    );
    if (settled.needs) await within(file, () => refuseOddTargets(chart, settled.needs));
    const shown = preview(chart, settled);
    if (!values.json) print(describe(chart));
    const canAsk = destination && file !== '-' && process.stdin.isTTY && process.stderr.isTTY;
    if (canAsk && shown?.diceToAsk)
      settled.dice = await askDice(shown.diceToAsk, process.stdin, process.stderr);
    const added =
      destination && (await within(file, () => importInto(chart, { ...destination, ...settled })));
    if (values.json) print(asJson(chart));
    // With --json, standard output holds the grid and nothing else.
    const tell = values.json ? log : print;
    const plan = added?.plan ?? shown;
    for (const note of [...notes, ...(added?.notes ?? [])]) tell(`Note: ${note}`);
    for (const part of plan ? besideReport(plan) : []) tell(part);
    if (!added) {
      if (!values.json)
        print('\nNothing was written. To add it to a game, give --into GAME/TABLE.');
      return 0;
    }
    tell(
      `\nWrote:\n${added.written.map((path) => `  ${relative('.', join(destination.root, path))}`).join('\n')}`,
    );
    const step = plan?.codes.some(({ meaning }) => !meaning)
      ? 'say what the results mean, then '
      : '';
    tell(`\nNext, ${step}run "vademecum check" and "vademecum dev".`);
    return 0;
  },
});
