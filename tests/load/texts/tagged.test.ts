import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { asTagged, untagged } from '../../../src/core/book/parts.ts';
import { wordChanges } from '../../../src/core/book/word-changes.ts';
import { textCell, textOfCell } from '../../../src/core/files/cells.ts';
import { filesFrom, Folder } from '../../../src/core/files/folder.ts';
import { readPage } from '../../../src/load/page/page.ts';
import { pageText } from '../../../src/load/page/parts.ts';
import { pluralsOf } from '../../../src/load/texts/plurals.ts';
import { untagger } from '../../../src/load/texts/untag.ts';
import { withValues } from '../../../src/load/texts/yaml-values.ts';
import { holds } from '../../support/arbitrary.ts';

function read(body: string) {
  const folder = new Folder(filesFrom([['games/g/en/map.svg', '<svg/>']]));
  const page = readPage(
    folder,
    { file: 'games/g/en/a.mdx', slug: 'a', lang: 'en' },
    `---\ntitle: A\n---\n\n${body}\n`,
  );
  expect(folder.faults).toEqual([]);
  return page;
}
function rewritten(part, text: string) {
  const untag = untagger('r', part);
  const blocks = [{ source: untag.body(text), kind: 'text' as const }];
  return read(
    pageText([{ anchor: 'r', head: '## R {#r}', blocks, definitions: untag.definitions }]),
  );
}

test.each([
  ['A **b** *c* `D2` [e](x#y).', 'A <b>b</b> <i>c</i> <code>D2</code> <a1>e</a1>.'],
  ['![A ford](map.svg "Low")', '<img1>A ford</img1><cap1>Low</cap1>'],
  ['Wade.[^a]\n\n[^a]: Or [swim][s].\n\n[s]: x', 'Wade.<fn1>Or <a2>swim</a2>.</fn1>'],
  ['One\n\n<Note id="n" />\n\nTwo <kbd>K</kbd>', 'One\n\n<x1/>\n\nTwo <g2>K</g2>'],
  ['- a\n  1. b\n  2. c\n- d\n\n3\\. e', '• a\n  1. b\n  2. c\n• d\n\n3&#46; e'],
  ['| a | b |\n| - | - |\n| 1\\|2 | x<br />y |', '| a | b |\n| 1&#124;2 | x<br/>y |'],
  ['> a\n>\n> b', '> a\n>\n> b'],
  ['```\na  b\n c\n```', '<pre>a  b<br/> c</pre>'],
  [
    '<details>\n\n<summary>More</summary>\n\nText.\n\n</details>',
    '<x1/>\n\n<g2>More</g2>\n\nText.\n\n<x3/>',
  ],
  ['\\<b> 2*3 \\{x}', '&lt;b> 2*3 {x}'],
])('%j is %j for a translator, and comes back so', (body, tagged) => {
  const part = read(`## R {#r}\n\n${body}`).parts.get('r');
  expect(part.text).toBe(tagged);
  expect(rewritten(part, tagged).parts.get('r').text).toBe(tagged);
});

const awkward = fc
  .array(
    fc.constantFrom(
      ...'<b> </b> <script> <Note/> {1+1} {#x} ## import export - + > | * ** _ ` ~ [a](b) ![a](b) [^1] \\ &amp; &lt; 1. 2 : \' " # = a ż'.split(
        ' ',
      ),
      ' ',
      ' ',
    ),
    { minLength: 1, maxLength: 10 },
  )
  .map((pieces) => pieces.join('').replace(/ +/g, ' ').trim())
  .filter(Boolean);

test('whatever a translator types in a plain rule stays text', async () => {
  const part = read('## R {#r}\n\nPlain.').parts.get('r');
  await holds(
    fc.property(awkward, (text) => {
      const page = rewritten(part, text.replaceAll('&', '&amp;'));
      expect(page.texts.map((each) => each.text)).toEqual([text]);
      expect([page.links, page.components, page.has.code, page.headings.length]).toEqual([
        [],
        [],
        undefined,
        1,
      ]);
      expect(untagged(asTagged(text))).toBe(text);
    }),
    400,
  );
});

test('any text stays itself in YAML and in a cell, and its neighbours stay', async () => {
  await holds(
    fc.property(awkward, fc.constantFrom('', '\nmore'), (start, end) => {
      const value = start + end;
      const keys = ['a.b', 'c', 'e.1.5', 'f.new'];
      const text = withValues(
        "a: { b: x, k: y } # ours\nc: >-\n  long\ne:\n  '1': one\n",
        keys.map((key) => ({ key, value })),
      );
      expect(parse(text, { schema: 'failsafe' })).toEqual({
        a: { b: value, k: 'y' },
        c: value,
        e: { 1: 'one', 1.5: value },
        f: { new: value },
      });
      expect(text).toContain('# ours');
      expect(textOfCell(textCell(value).slice(1, -1).replaceAll('""', '"'))).toBe(value);
    }),
  );
});

test.each([
  ['pl', 3, { 0: 2, 1: 0, 2: 1, 5: 2, 12: 2, 22: 1, 101: 2, 112: 2 }],
  ['es', 2, { 0: 1, 1: 0, 2: 1, 101: 1 }],
  ['fr', 2, { 0: 0, 1: 0, 2: 1 }],
  ['ru', 3, { 1: 0, 11: 2, 21: 0, 23: 1, 111: 2 }],
  ['cs', 3, { 1: 0, 4: 1, 22: 2 }],
  ['ja', 1, { 1: 0, 2: 0 }],
  ['ar', 6, { 0: 0, 1: 1, 2: 2, 103: 3, 11: 4, 100: 5 }],
])('%s has %i plural forms, picked as its speakers do', (lang, count, picks) => {
  const [, forms, formula] = /^nplurals=(\d); plural=(.*);$/.exec(pluralsOf(lang).header);
  const pick = new Function('n', `return ${formula}`);
  expect([Number(forms), Object.keys(picks).map((n) => pick(Number(n)))]).toEqual([
    count,
    Object.values(picks),
  ]);
});

test.each([
  ['Move 2 hexes.', 'Move 3 hexes.', 'Move [-2][+3] hexes.'],
  ['At 1.5:1 it must stop', 'At 2.5:1 it may go', 'At [-1.5:1][+2.5:1] it [-must stop][+may go]'],
  ['It may fire.', 'It may not fire.', 'It may [+not] fire.'],
])('from %j to %j, word by word', (before, after, shown) => {
  const marked = wordChanges(before, after).map(({ text, change }) =>
    change ? `[${change === 'del' ? '-' : '+'}${text}]` : text,
  );
  expect(marked.join('')).toBe(shown);
});
