import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readHtml } from '../../../src/load/books/html/read.ts';
import { allNodes, textOf } from '../../../src/load/books/nodes.ts';
import { linesOf, PNG } from '../../support/manuscript.ts';

const read = async (html: string | Uint8Array, files: Record<string, Uint8Array> = {}) =>
  readHtml({ bytes: Buffer.from(html), beside: (path) => files[path], progress() {} });

const gives = (cases: [name: string, html: string, lines: string[]][]) =>
  test.each(cases)('%s', async (_, html, lines) =>
    expect(linesOf(await read(html))).toEqual(lines),
  );

describe('text', () => {
  gives([
    [
      'unclosed tags',
      '<h2>Fords</h2><p>One <i>two<p>three</i> four',
      ['## Fords', 'One *two*', '*three* four'],
    ],
    [
      'a tag left open round blocks',
      '<b><h2>Fords</h2><ul><li>One</ul>',
      ['## Fords', '- **One**'],
    ],
    ['spaces inside emphasis', '<p><b>1.1 </b><b>Fords. </b>Slow.', ['**1.1 Fords.** Slow.']],
    [
      'struck-out text',
      '<p>Pay <s>two</s> <span style="text-decoration:line-through">six</span> one',
      ['Pay ~~two six~~ one'],
    ],
    [
      'raised and lowered text',
      '10<sup>2</sup> H<sub>2</sub>O 1<sup>st</sup> 3<sup>Q</sup> x<sup>-1</sup>',
      ['10² H₂O 1st 3(Q) x⁻¹'],
    ],
    [
      "Google Docs' classes",
      '<style>.c1{font-weight:700}.c2{font-style:italic}p .c3{font-weight:400}</style><b style="font-weight:normal"><p><span class="c1">Fords</span> are <span class="c2 c1 c3">slow</span>',
      ['**Fords** are *slow*'],
    ],
    [
      'definitions',
      '<dl><dt>Ford:<dd>A crossing.<dt>2.1<dd><p>Wade.<p>Dry off.</dl>',
      ['**Ford:** A crossing.', '**2.1** Wade.', 'Dry off.'],
    ],
    ['a heading of two lines', '<h1>Part 1<br>Rivers <a href="#x">¶</a></h1>', ['# Part 1 Rivers']],
    [
      'a link in a page that a browser saved',
      '<!-- saved from url=(0020)https://club.invalid/ --><a href="https://club.invalid/#fords">Fords</a>',
      ['[Fords](#fords)'],
    ],
    ['a link that runs a script', '<a href="javascript:go()">Go</a>', ['Go']],
  ]);

  test('is read in the encoding that the file names', async () => {
    const page = Buffer.from(
      '<meta charset="iso-8859-2"><title>Br\xf3d</title><body lang=pl>\xb3\xf3d\xbc',
      'latin1',
    );
    const book = await read(page);
    expect([book.title, book.lang, linesOf(book)]).toEqual(['Bród', 'pl', ['łódź']]);
    await expect(read(Buffer.from('<p>Bl\xfccher', 'latin1'))).rejects.toThrow(/not text in UTF-8/);
  });

  test('keeps the anchors that links lead to', async () => {
    const { blocks } = await read(
      '<section id=a><h2>One<a name=b></a></h2></section><a name=c></a><p>Two',
    );
    expect(blocks.map(({ data }) => data?.anchors)).toEqual([['a', 'b'], ['c']]);
  });

  test('names whatever it leaves out', async () => {
    const book =
      await read(`<nav>Home</nav><div class=menu><a href=/shop>Shop</a></div><script>go()</script>
      <main><p>Wade.<span hidden>Draft</span><form>Search <input></form><svg><text>North</text></svg>
      <div style="display:none"><h2>Folded</h2></div></main><footer>Our club</footer>`);
    expect(linesOf(book)).toEqual(['Wade.', '## Folded']);
    for (const word of ['Home', 'Shop', 'Draft', 'Search', 'North', 'Our club'])
      expect(book.remarks.join()).toContain(word);
  });

  test('may leave a tag open in every rule, up to a point', async () => {
    expect((await read('<p><font size=2>Wade.'.repeat(1500))).blocks).toHaveLength(1500);
    expect((await read('<div>Wade.'.repeat(300))).blocks).toHaveLength(300);
    await expect(read('<div>Wade.'.repeat(5000))).rejects.toThrow(/tags open/);
  });

  test('loses no word, and gives no raw HTML, however tags are jumbled', async () => {
    const tags =
      'p b i h2 ul ol li dl dt dd table tr td th caption div blockquote figure figcaption br sup pre a'.split(
        ' ',
      );
    const piece = fc.tuple(fc.constantFrom('<', '<', '</'), fc.constantFrom(...tags), fc.boolean());
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
        const words = pieces.map(([, , speaks], at) => (speaks ? `w${at}w` : ''));
        const { blocks } = await read(
          pieces.map(([open, tag], at) => `${open}${tag} id=x>${words[at]}`).join(''),
        );
        const text = blocks.map(textOf).join(' ').normalize('NFKC');
        for (const word of words) expect(text).toContain(word);
        for (const node of allNodes(blocks)) {
          expect(node.type).not.toBe('html');
          if (node.type === 'paragraph' || node.type === 'heading' || node.type === 'tableCell')
            for (const inner of allNodes(node.children))
              expect(inner.type).toMatch(/^(text|strong|emphasis|break|inlineCode)$/);
        }
      }),
      { seed: 13, numRuns: 300 },
    );
  });
});

describe('lists', () => {
  const wordItem = (level: number, marker: string, text: string) =>
    `<p style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${marker}<span>&nbsp;&nbsp; </span></span><![endif]>${text}<o:p></o:p></p>`;
  gives([
    [
      'start and value',
      '<ol start=4><li>A<li>B<li value=9>C<li>D</ol>',
      ['4. A', '5. B', '9) C', '10) D'],
    ],
    [
      'letters and Roman numerals',
      '<ol type=a start=26><li>A<li>B<ol type=I start=4><li>C</ol></ol>',
      ['z. A', 'aa. B', 'IV. C'],
    ],
    [
      'a style for the markers',
      '<style>ol ol{list-style-type:lower-alpha}</style><ol><li>A<ol><li>B</ol><li>C</ol>',
      ['1. A', '   a. B', '2. C'],
    ],
    ['counting down', '<ol reversed type=i><li>A<li>B</ol>', ['ii. A', 'i. B']],
    ['a numbered heading', '<ol start=3><li><h2>Fords</h2><p>Slow.</ol>', ['## 3. Fords', 'Slow.']],
    ["LibreOffice's nesting", '<ul><li>A</ul><ul><ul><li>B</ul></ul>', ['- A', '  - B']],
    ['typed bullets', '<p>&bull; A<p>&bull; B', ['- A', '- B']],
    [
      "Word's paragraphs",
      wordItem(1, '·', 'A') +
        wordItem(2, 'o', 'B') +
        wordItem(1, '2.', 'C') +
        wordItem(2, '2.1', 'D'),
      ['- A', '  - B', '2. C', '2.1 D'],
    ],
    [
      'nested counters',
      '<style>ol{counter-reset:n}li{display:block}li:before{counter-increment:n;content:counters(n,".") " "}</style><ol><li>A<ol><li>B<li>C</ol><li>D<ol><li>E</ol></ol>',
      ['1 A', '1.1 B', '1.2 C', '2 D', '2.1 E'],
    ],
    [
      'counters on headings',
      '<style>body{counter-reset:a}h2{counter-reset:b}h2::before{counter-increment:a;content:"Rule " counter(a)}h3::before{counter-increment:b;content:counter(a) "." counter(b,upper-alpha)}</style><h2>A</h2><h3>B</h3><h2>C</h2><h3>D</h3>',
      ['## Rule 1 A', '### 1.A B', '## Rule 2 C', '### 2.A D'],
    ],
    [
      "Google Docs' counters",
      `<style>ol{list-style-type:none}ol.lst-kix_a-0.start{counter-reset:x 0}ol.lst-kix_a-1.start{counter-reset:y 0}
      .lst-kix_a-0>li{counter-increment:x}.lst-kix_a-1>li{counter-increment:y}.lst-kix_a-0>li:before{content:"" counter(x,decimal) ". "}
      .lst-kix_a-1>li:before{content:"" counter(x,decimal) "." counter(y,decimal) ". "}ul{list-style-type:none}ul>li:before{content:"\\0025cf  "}</style>
      <ol class="lst-kix_a-0 start"><li>A</ol><ol class="lst-kix_a-1 start"><li>B</ol><p>C</p><ol class="lst-kix_a-1"><li>D</ol>
      <ul class="lst-kix_b-0"><li>E</ul><ul class="lst-kix_b-1"><li>F</ul>`,
      ['1. A', '1.1. B', 'C', '1.2. D', '- E', '  - F'],
    ],
  ]);

  test("warns that LibreOffice's pages lack the full numbers", async () => {
    const { remarks } = await read(
      '<meta name=generator content="LibreOffice 7"><ol><li>A<ol><li>B',
    );
    expect(remarks.join()).toContain('.docx');
  });
});

describe('tables', () => {
  gives([
    [
      'merged cells stay under their columns',
      '<table><tr><th colspan=9>Fire<tr><th>Die<th>1:1<th>2:1<tr><td>1<td rowspan=2 colspan=2>Miss<tr><td>2<tr><td rowspan=0>3<td>Pin<td>Hit<tr><td>Rout</table>',
      [
        '**Fire**',
        '| Die | 1:1 | 2:1 |',
        '| - | - | - |',
        '| 1 | Miss | Miss |',
        '| 2 | Miss | Miss |',
        '| 3 | Pin | Hit |',
        '| 3 | Rout | |',
      ],
    ],
    [
      'no header row',
      '<table><caption>Costs</caption><tr><td>Road<td>1<tr><td>Ford<td>3</table>',
      ['Costs', '| | |', '| - | - |', '| Road | 1 |', '| Ford | 3 |'],
    ],
    [
      'a page laid out with a table',
      '<table><tr><td>&nbsp;<td><h2>Costs</h2><table><tr><td><b>Way</b><td><b>Cost</b><tr><td>Road<td>1</table></table>',
      ['## Costs', '| **Way** | **Cost** |', '| - | - |', '| Road | 1 |'],
    ],
    [
      'blocks and tables in a cell',
      '<table><tr><th>A<th>B<tr><td><p>One<ol><li>Two</ol><td><table><tr><td>x<td>y<tr><td>z<td>w</table></table>',
      ['| A | B |', '| - | - |', '| One 1. Two | x | y z | w |'],
    ],
    [
      'rules with their numbers in a column',
      '<table><tr><td>2.1<td>A ford costs three points.<tr><td>2.2<td><p>A bridge costs one point.</table>',
      ['2.1 A ford costs three points.', '2.2 A bridge costs one point.'],
    ],
  ]);
});

describe('footnotes', () => {
  const noted = ['Wade.[^n1]', '[^n1]: If *shallow*.'];
  gives([
    [
      'pandoc',
      '<p>Wade.<a href="#fn1" id="fnref1"><sup>1</sup></a><section><hr><ol><li id="fn1"><p>If <i>shallow</i>.<a href="#fnref1">↩</a></ol></section>',
      noted,
    ],
    [
      'Word',
      '<p>Wade.<a href="#_ftn1" name="_ftnref1"><span>[1]</span></a><div><hr><div id=ftn1><p><a href="#_ftnref1" name="_ftn1">[1]</a> If <i>shallow</i>.</div></div>',
      noted,
    ],
    [
      'LibreOffice',
      '<p>Wade.<a name="sdfootnote1anc" href="#sdfootnote1sym"><sup>1</sup></a><div id="sdfootnote1"><p><a name="sdfootnote1sym" href="#sdfootnote1anc">1</a>If <i>shallow</i>.</div>',
      noted,
    ],
    [
      'Google Docs',
      '<p>Wade.<sup><a href="#ftnt1" id="ftnt_ref1">[1]</a></sup><hr><div><p><a href="#ftnt_ref1" id="ftnt1">[1]</a>&nbsp;If <i>shallow</i>.</div>',
      noted,
    ],
  ]);
});

test('pictures come from the file or from beside it, and the rest leave their words', async () => {
  const book = await read(
    `<figure><img src="Rules_files\\River%20Map.PNG?v=2" alt=Map><figcaption>The <i>river</i></figcaption></figure>
    <p><img src="data:image/png;base64,${PNG.toString('base64')}"><p><img src="https://example.invalid/far.png" alt=Far>
    <figure><img src=lost.png alt=Lost><figcaption>A ford</figcaption></figure><p><img src=fake.png>`,
    { 'Rules_files/River Map.PNG': PNG, 'fake.png': Buffer.from('secret') },
  );
  expect(linesOf(book)).toEqual([
    '![Map](river-map.png "The river")',
    '![](picture.png)',
    'Far',
    'Lost – A ford',
  ]);
  expect([...book.pictures]).toEqual([
    ['river-map.png', PNG],
    ['picture.png', PNG],
  ]);
  expect(book.remarks).toEqual([
    expect.stringMatching(/far\.png.*lost\.png/),
    expect.stringContaining('fake.png'),
  ]);
});
