import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { gridOf } from '../../src/site/prose/grid-of.ts';

const SENTENCE = 'Every unit moves at half its rate, and no gun may leave a road.';
const row = (tag: string, ...cells: string[]) =>
  `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
const found = (inside: string, selector: string) =>
  parse(gridOf(inside))
    .querySelectorAll(selector)
    .map(({ text }) => text);

test('a typed row of headers is the head, and short labels head their rows', () => {
  const table = row('th', 'Ground', 'Cost') + row('td', 'Marsh', '3');
  expect(found(table, 'thead th')).toEqual(['Ground', 'Cost']);
  expect(found(table, 'tbody th[scope=row]')).toEqual(['Marsh']);
});

test('an empty header row is left out', () => {
  expect(found(`<thead>${row('th', '', ' ')}</thead>${row('td', 'a', 'b')}`, 'tr')).toEqual(['ab']);
});

test('sentences wrap and head no row, and figures stay whole', () => {
  const table = row('td', SENTENCE, '1 000 000 – 2 000 000');
  expect(found(table, '.long, .longer')).toEqual([SENTENCE]);
  expect(found(table, 'th')).toEqual([]);
});

test('a cell beside one that spans rows is not in the first column', () => {
  const table = `<tr><td rowspan="2">Foot</td><td>1</td></tr>${row('td', '2')}`;
  expect(found(table, 'th')).toEqual(['Foot']);
});

test('a table of headers alone keeps its words', () => {
  expect(found(`<thead>${row('th', 'a &lt; b', 'c')}</thead>`, 'th')).toEqual(['a < b', 'c']);
});
