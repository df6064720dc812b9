import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { startFolder } from '../../src/import/new-folder.ts';
import { readChart } from '../../src/import/read.ts';
import { readContent } from '../../src/load/content.ts';
import { formatFault } from '../../src/load/files/faults.ts';

/** Test charts are written with | for a tab. */
export const tabbed = (...lines) => lines.join('\n').replaceAll('|', '\t');

export async function imported(file, options = {}) {
  const { chart, notes } = await readChart(
    typeof file === 'string' ? Buffer.from(file) : file,
    options,
  );
  return {
    grid: { columns: chart.columns.headers, rows: chart.rows.headers, cells: chart.cells },
    chart,
    notes: notes.join('\n'),
  };
}

export const gridOf = async (file, options = {}) => (await imported(file, options)).grid;

/** What the importer says when it refuses a file. */
export const refusal = (file, options = {}) =>
  imported(file, options).then(
    ({ grid }) => `accepted ${JSON.stringify(grid)}`,
    (error) => {
      if (error.name !== 'ChartError') throw error;
      const cell = error.cell
        ? `${String.fromCharCode(65 + error.cell.column)}${error.cell.row + 1}: `
        : '';
      return `${cell}${error.message} ${error.mend}`;
    },
  );

/** A folder to edit, with helpers whose paths start at `under`. */
export function workspace(fill: (root: string) => void = () => {}, under = '') {
  const root = mkdtempSync(join(tmpdir(), 'authoring-'));
  fill(root);
  const path = (file) => join(root, under, file);
  const read = (file) => readFileSync(path(file), 'utf8');
  const write = (file, data) => {
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), data);
    return path(file);
  };
  const edit = (file, from, to) => {
    const changed = read(file).replace(from, () => to);
    if (changed === read(file)) throw new Error(`${file} does not hold ${from}`);
    write(file, changed);
  };
  const faults = (options = {}) =>
    readContent(root, options).faults.map((fault) =>
      formatFault(fault).replaceAll(`${under}/`, '').replace('\n ', ''),
    );
  return { root, path, read, write, edit, faults };
}

export const starter = (...languages) =>
  workspace((root) => startFolder(root, languages.length ? languages : ['en']), 'games/two-rivers');

export const copyOf = (folder, under) =>
  workspace((root) => cpSync(folder, root, { recursive: true }), under);

const STYLES = { time: 1, date: 2, percent: 3 };

function cellXml(value, name) {
  if (value === '') return `<c r="${name}" s="0"/>`;
  if (typeof value === 'number') return `<c r="${name}"><v>${value}</v></c>`;
  if (typeof value === 'string')
    return `<c r="${name}" t="inlineStr"><is><t>${value.replaceAll('<', '&lt;')}</t></is></c>`;
  const [[kind, raw]] = Object.entries(value);
  return kind === 'error'
    ? `<c r="${name}" t="e"><f>+D1</f><v>${raw}</v></c>`
    : `<c r="${name}" s="${STYLES[kind]}"><v>${raw}</v></c>`;
}

/** An XLSX file. A cell is text, a number, or one of { time }, { date }, { percent } and { error }. */
export function workbook(sheets, { merges = [], extra = '' } = {}) {
  const names = Object.keys(sheets);
  const sheetXml = (rows) =>
    `<worksheet><sheetData>${rows
      .map(
        (cells, row) =>
          `<row r="${row + 1}">${cells.map((value, at) => cellXml(value, String.fromCharCode(65 + at) + (row + 1))).join('')}</row>`,
      )
      .join(
        '',
      )}${extra}</sheetData><mergeCells>${merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells></worksheet>`;
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${type}/styles" Target="styles.xml"/>${names.map((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/sheet${at}.xml"/>`).join('')}</Relationships>`,
    'xl/styles.xml': `<styleSheet><cellXfs>${[0, 20, 16, 9].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, at) => [`xl/worksheets/sheet${at}.xml`, sheetXml(sheets[name])]),
    ),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
