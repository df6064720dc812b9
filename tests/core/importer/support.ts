import { strToU8, zipSync } from 'fflate';
import { readChart } from '../../../src/core/importer/read.ts';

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

const FORMATS = { time: 'h:mm', date: 'd-mmm', percent: '0%' };
const escaped = (text) =>
  String(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

function cellXml(cell, name, styles) {
  if (cell === '') return `<c r="${name}" s="0"/>`;
  if (cell.error) return `<c r="${name}" t="e"><f>+D1</f><v>${cell.error}</v></c>`;
  const kind = Object.keys(FORMATS).find((each) => cell[each] !== undefined);
  const {
    value = '',
    format,
    font,
    formula,
    runs,
  } = kind
    ? { value: cell[kind], format: FORMATS[kind] }
    : typeof cell === 'object'
      ? cell
      : { value: cell };
  const tag = `c r="${name}" s="${format || font ? styles.push({ format, font }) - 1 : 0}"`;
  if (formula || typeof value === 'number')
    return `<${tag}>${formula ? `<f>${formula}</f>` : ''}<v>${value}</v></c>`;
  const text =
    runs
      ?.map(([run, look]) => `<r>${look ? `<rPr>${look}</rPr>` : ''}<t>${run}</t></r>`)
      .join('') ?? `<t>${escaped(value)}</t>`;
  return `<${tag} t="inlineStr"><is>${text}</is></c>`;
}

function stylesXml(styles) {
  const each = (xml) => styles.map(xml).join('');
  return `<styleSheet><numFmts>${each(({ format = 'General' }, at) => `<numFmt numFmtId="${164 + at}" formatCode="${escaped(format)}"/>`)}</numFmts><fonts>${each(({ font = '' }) => `<font>${font}</font>`)}</fonts><cellXfs>${each((_, at) => `<xf numFmtId="${164 + at}" fontId="${at}"/>`)}</cellXfs></styleSheet>`;
}

/**
 * An XLSX file. A cell is text, a number, one of { time }, { date }, { percent } and { error },
 * or has any of { value, format, font, formula, runs }. Fonts, `columns` and `rows` are XML.
 */
export function workbook(
  sheets,
  { merges = [], extra = '', columns = '', rows: rowLooks = {}, hidden = [] } = {},
) {
  const names = Object.keys(sheets);
  const styles = [{}];
  const sheetXml = (rows) =>
    `<worksheet><cols>${columns}</cols><sheetData>${rows
      .map(
        (cells, row) =>
          `<row r="${row + 1}" ${rowLooks[row + 1] ?? ''}>${cells.map((value, at) => cellXml(value, String.fromCharCode(65 + at) + (row + 1), styles)).join('')}</row>`,
      )
      .join(
        '',
      )}${extra}</sheetData><mergeCells>${merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('')}</mergeCells></worksheet>`;
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}" state="${hidden.includes(name) ? 'hidden' : 'visible'}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${type}/styles" Target="styles.xml"/>${names.map((_, at) => `<Relationship Id="r${at}" Type="${type}/worksheet" Target="worksheets/sheet${at}.xml"/>`).join('')}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [`xl/worksheets/sheet${at}.xml`, sheetXml(sheets[name])]),
    ),
    'xl/styles.xml': stylesXml(styles),
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
