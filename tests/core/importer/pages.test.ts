// Web pages and ODS workbooks.
import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { gridOf, imported, refusal } from './support.ts';

const GRID = {
  columns: ['1 to 1', '2 to 1', '3 to 1'],
  rows: ['1..3', '4..6'],
  cells: [
    ['A1', 'A1', '-'],
    ['-', 'D1', 'D2'],
  ],
};

describe('a web page', () => {
  const HEAD = '<tr><th>Die</th><th>1:1</th><th>2:1</th><th>3:1</th></tr>';
  const ROWS =
    '<tr><td>1-3</td><td>A1</td><td>A1</td><td>-</td></tr><tr><td>4-6</td><td>-</td><td>D1</td><td>D2</td></tr>';
  const TABLE = `<table>${HEAD}${ROWS}</table>`;
  const withCell = (html) => TABLE.replace('<td>D2</td>', `<td>${html}</td>`);

  test.each(
    Object.entries({
      'a bare table': TABLE,
      'a saved page': `<!-- saved -->\n<!DOCTYPE html><title>1 2</title><script>"<table>"</script><h1>Ford</h1>${TABLE}<p>Printed in May`,
      XHTML: `<?xml version="1.0"?><html><body>${TABLE}</body></html>`,
      'cells left open': `<TABLE>${(HEAD + ROWS).replace(/<\/t.>/g, '').replaceAll('<td>', '<td><font>')}`,
      entities: TABLE.replace('1-3', '1&ndash;3')
        .replace('>-<', '>&#8212;<')
        .replace('D1', 'D&nbsp;1'),
      spans: `<table><tr><th rowspan=2>Die<th colspan=3>Odds<tr><th>1:1<th>2:1<th>3:1${ROWS.replace('<td>A1</td><td>', '<td colspan=2>')}<tr><td colspan=99>Round down</table>`,
      'a table that lays out the page': `<table><tr><td><a>Home</a><td>Rules<tr><td>Menu<td>${TABLE}</table>`,
      'a footnote mark': TABLE.replace('3:1', '3:1<sup>2</sup>'),
      'one raised by its class': `<style>.c4{vertical-align:super}</style>${withCell('D2<span class="c1 c4">a</span>')}`,
      'a hidden sort key': withCell('<span style="display: none">07</span>D2'),
      'a picture with a text': withCell('<img src="d2.png" alt="D2">'),
      'typed text': '<html><pre>Die 1:1 2:1 3:1\n1-3 A1 A1 -\n4-6 - D1 D2</pre>',
      'HTML in Markdown': `# Combat\n\nRound down.\n\n${TABLE}\n`,
      'UTF-16': Buffer.from(`\ufeff${TABLE}`, 'utf16le'),
    }),
  )('%s', async (_, file) => expect(await gridOf(file)).toEqual(GRID));

  test('it is read in the encoding that it names', async () => {
    const page = `<html><meta charset="windows-1250">${withCell('ogie\xf1')}`;
    expect((await gridOf(Buffer.from(page, 'latin1'))).cells[1][2]).toBe('ogień');
  });

  test('a line break parts two sides, and a tag in a cell of text stays text', async () => {
    const sides = '<table><tr><th><th>1:1<th>2:1<tr><td>1<td>1<br>0<td>0<br/>2R</table>';
    expect((await gridOf(sides)).cells).toEqual([['1/0', '0/2R']]);
    expect((await gridOf('Die,1:1,2:1\n1,<table>,&amp;')).cells).toEqual([['<table>', '&amp;']]);
  });

  test('each of several charts has a range, which keeps its own key', async () => {
    const page = `<h2>Land</h2>${TABLE}<p>A1 = one step lost<h2>Sea</h2>${withCell('S')}`;
    expect(await refusal(page)).toBe(
      'There are 2 charts here. Pick one: --range 2:5 ("Land"), --range 7:9 ("Sea").',
    );
    expect((await imported(page, { range: '2:5' })).chart.beside).toEqual(['A1 = one step lost']);
    expect((await gridOf(page, { range: '7:9' })).cells[1]).toEqual(['-', 'D1', 'S']);
  });

  test.each([
    [withCell('<s>D1</s> D2'), 'D3: "D1" is struck out.'],
    [withCell('<img src="d2.png">'), 'D3: A picture or a text box lies here.'],
    [`${TABLE}<table><tr><td>7<td>D1<td>D2<td>DE</table>`, 'A4: Line 4 looks like a row'],
    [`<html>${'<div>'.repeat(1001)}`, 'tags over 1000 deep'],
    ['<table><tr><td colspan=1000000>a<td>b</table>', 'over 500 columns'],
    [`<table>${'<tr><td>a<td>b'.repeat(2001)}`, 'over 2000 lines'],
    [`<html>${' '.repeat(5 * 2 ** 20)}`, 'larger than 5 MB'],
  ])('refusal %#', async (file, message) => expect(await refusal(file)).toContain(message));

  test('any tags give a full grid or a refusal', async () => {
    const piece = fc.constantFrom(
      ...'<table> </table> <tr> <td> </td> <sup> <br> <pre> <!-- &# 1 2 1:1 2:1 A'.split(' '),
      '<td rowspan=2>',
      '<td colspan=-3 rowspan=0>',
    );
    const page = fc.tuple(fc.nat(TABLE.length - 7), fc.array(piece));
    await fc.assert(
      fc.asyncProperty(page, async ([at, pieces]) => {
        const file = TABLE.slice(0, at + 7) + pieces.join('') + TABLE.slice(at + 7);
        if (!(await refusal(file)).startsWith('accepted')) return;
        const { columns, rows, cells } = await gridOf(file);
        expect(cells.map(({ length }) => length)).toEqual(rows.map(() => columns.length));
      }),
      { seed: 16, numRuns: 300 },
    );
  });
});

describe('ODS', () => {
  const STYLES = Object.entries({
    up: 'style:text-position="super 58%"',
    out: 'style:text-line-through-style="solid"',
    white: 'fo:color="#ffffff"',
    away: 'table:display="false"',
  }).map(
    ([name, look]) =>
      `<style:style style:name="${name}"><style:text-properties ${look}/></style:style>`,
  );
  const cell = (text, attributes = '') =>
    `<table:table-cell ${attributes}>${text && `<text:p>${text}</text:p>`}</table:table-cell>`;
  const row = (cells, attributes = '') =>
    `<table:table-row ${attributes}>${cells}</table:table-row>`;
  const cells = (line) =>
    line
      .split('|')
      .map((text) => cell(text))
      .join('');
  const sheet = (last = cell('D2'), { top = '', attributes = '', look = '' } = {}) =>
    `<table:table table:name="Land" ${attributes}>${top}${row(cells('Die|1:1|2:1|3:1'))}${row(
      cell('1-3') + cell('A1', 'table:number-columns-repeated="2"') + cell('-'),
    )}${row(cells('4-6|-|D1') + last, look)}${row(
      cell('', 'table:number-columns-repeated="16384"'),
      'table:number-rows-repeated="1048573"',
    )}</table:table>`;
  const ods = (...sheets) =>
    zipSync({
      'content.xml': strToU8(
        `<office:document>${STYLES.join('')}${sheets.join('')}</office:document>`,
      ),
    });

  test('repeats count, and a million blank rows cost nothing', async () =>
    expect(await gridOf(ods(sheet()))).toEqual(GRID));

  test('a merged cell holds in each of its columns', async () => {
    const merged = `${cell('A1', 'table:number-columns-spanned="2"')}<table:covered-table-cell/>`;
    const file = sheet().replace(cell('A1', 'table:number-columns-repeated="2"'), merged);
    expect(await gridOf(ods(file))).toEqual(GRID);
  });

  test.each([
    [cell('4+', 'office:value-type="float" office:value="4"'), '4+'],
    [cell('2.000', 'office:value-type="float" office:value="2000"'), '2000'],
    [cell('01:01.3', 'office:value-type="time" office:time-value="PT00H01M01.25S"'), '1:1.25'],
    [cell('03:01:00', 'office:value-type="time" office:time-value="PT03H01M00S"'), '3:1'],
    [cell('01/02', 'office:value-type="date" office:date-value="2026-02-01"'), '1/2'],
    [cell('6<text:span text:style-name="up">1</text:span>'), '6'],
    [cell('Fall<text:s/>back'), 'Fall back'],
    [
      cell('DE').replace(
        '<text:p>',
        '<office:annotation><text:p>Sure?</text:p></office:annotation>$&',
      ),
      'DE',
    ],
  ])('%s shows %s', async (last, stored) =>
    expect((await gridOf(ods(sheet(last)))).cells[1][2]).toBe(stored),
  );

  const COLUMNS = '<table:table-column/><table:table-column table:visibility="collapse"/>';
  test.each([
    [sheet(cell('D2', 'table:style-name="out"')), 'D3: "D2" is struck out.'],
    [sheet(cell('D2', 'table:style-name="white"')), 'D3: "D2" has the colour of its background'],
    [sheet(cell('', 'table:formula="of:=[.C3]"')), 'D3: This formula has no saved value.'],
    [sheet(undefined, { look: 'table:visibility="filter"' }), 'A3: Row 3 is hidden.'],
    [sheet(undefined, { top: COLUMNS }), 'B1: Column B is hidden.'],
    [sheet(undefined, { attributes: 'table:style-name="away"' }), 'the hidden sheet "Land"'],
    [sheet(cell('x', 'table:number-columns-repeated="999999999"')), 'cells beyond 2000 rows'],
    [
      sheet(cell('x', 'table:number-columns-repeated="400"'), {
        look: 'table:number-rows-repeated="1900"',
      }),
      'fills over 200000 cells',
    ],
    [sheet().repeat(51), 'over 50 sheets'],
  ])('refusal %#', async (file, message) => expect(await refusal(ods(file))).toContain(message));
});
