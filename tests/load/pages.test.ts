// A page is data, and shows what was written. tests/site/pages.spec.ts looks at built ones.
import { symlinkSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Folder } from '../../src/core/files/folder.ts';
import { parseMdx, plainText } from '../../src/load/page/mdx.ts';
import { vademecum } from '../support/command.ts';
import { loadContent } from '../support/content.ts';
import { starter, workspace } from '../support/workspace.ts';

const PAGE = 'en/index.mdx';

/** The text starts on line 5. */
function withPage(text, folder = starter()) {
  folder.write(PAGE, `---\ntitle: Home\n---\n\n${text}\n`);
  return folder;
}

describe('code', () => {
  test.each([
    "import './widget.js'",
    "import{readFileSync}from'node:fs'",
    'export const a = 1',
    'export var a = 1',
    '{/* a */ process.cwd() /* b */}',
    "{'a' + process.cwd() + 'b'}",
    '{`${process.cwd()}`}',
    '{// a\nprocess.cwd()}',
    '{(1, process.cwd())}',
    '{-process.pid}',
    '{<b>x</b>}',
    '{{ "astro:jsx": 1, type: "script" }}',
    '| {process.cwd()} |\n|-|',
    '<span title={process.cwd()}>x</span>',
    '<span {...process.env}>x</span>',
    '<span style={{ color: process.cwd() }}>x</span>',
    '<span style={{ [process.cwd()]: 1 }}>x</span>',
    '<span style={{ get color() { return 1 } }}>x</span>',
    '<span children="x" />',
    '<process.exit />',
    '<Object.keys />',
    '<_createMdxContent />',
    '<script>alert(1)</script>',
    '<SCRIPT>alert(1)</SCRIPT>',
    '<sCrIpT src="x.js" />',
    '<svg><script>alert(1)</script></svg>',
    '<svg><a><set attributeName="href" to="javascript:alert(1)" /></a></svg>',
    '<iframe srcdoc="x" />',
    '<meta http-equiv="refresh" content="0;https://example.org" />',
    '<style>{"p { display: none }"}</style>',
    '<form><b>x</b></form>',
    '<b onclick="alert(1)">x</b>',
    '<b ONMOUSEOVER={"alert(1)"}>x</b>',
    '<div set:html="x" />',
    '[x](javascript:alert(1))',
    '[x](<JaVa\tScRiPt:alert(1)>)',
    '[x](&#106;avascript:alert(1))',
    '[x](data:text/html,x)',
    '[x]: javascript:alert(1)\n\n[x]',
    '<a href=" javascript:alert(1)">x</a>',
    '<a HREF={"javascript:alert(1)"}>x</a>',
    '<svg><a xlink:href="javascript:alert(1)">x</a></svg>',
  ])('%j is refused with its line, unless it is allowed', (text) => {
    const folder = withPage(text);
    expect(folder.faults()).toEqual([
      expect.stringMatching(/^en\/index\.mdx:5: error: .*--allow-code/),
    ]);
    expect(folder.faults({ allowCode: true })).toEqual([]);
  });

  test.each([
    '{/* a */} {/* b */ /* c */} {"a } b"} {\'c\'} {`d`} {3} {-1.5}',
    '<abbr title={"zone of control"} data-cost={2} hidden={false}>ZOC</abbr>',
    '<span style={{ color: "red", "font-weight": 700 }}>x</span>',
    '<details open><summary>More</summary>x</details>',
    '<svg viewBox="0 0 2 2"><circle r="1" /><use href="#a" /></svg>',
    '<Table table={"combat"} />',
    '`import x from "y"` and `{process.cwd()}`\n\n```\n<script>alert(1)</script>\n```',
    '[The publisher](https://example.org/javascript:x) or [write](mailto:a@example.org)',
  ])('%j is data', (text) => expect(withPage(text).faults()).toEqual([]));

  test('in a heading’s braces is refused', () => {
    expect(withPage('##### Dusk {#dusk onclick=alert(1)}').faults()).toEqual([
      expect.stringContaining(':5: error: The braces after "Dusk" hold more than its anchor.'),
    ]);
  });

  test('cannot hide in front matter that another reader would end early', () => {
    const folder = starter();
    folder.write(PAGE, '---\ntitle: Home\n---x: "\n\n {process.cwd()}"\n---\n\nText.\n');
    const { checked } = loadContent(folder.root).games[0].wordings.get('en').pages.get('index');
    expect(checked).toBe('---\n{"title":"Home"}\n\n\n\n---\n\nText.\n');
  });

  test('cannot come in as a picture', () => {
    const folder = withPage('![Map](map.js)\n![Map](map.js?x.png)\n![Map](map.png)');
    folder.write('en/map.js', 'process.exit()');
    folder.write('en/map.png', '<svg onload="alert(1)"/>');
    expect(folder.faults()).toEqual([
      expect.stringContaining(':5: error: "map.js" is not the name of a picture.'),
      expect.stringContaining(':6: error: "map.js?x.png" is not the name of a picture.'),
      expect.stringContaining(':7: error: "map.png" is not the kind of picture'),
    ]);
  });

  test('cannot come in as the link of a term', () => {
    const folder = starter();
    folder.edit('game.yaml', /step: .*/, 'step: javascript:alert(1)');
    expect(folder.faults()).toEqual([expect.stringMatching(/^game\.yaml:\d+: .*run as code/)]);
  });

  test('check refuses it, and takes --allow-code', async () => {
    const { root } = withPage('export const hexes = 3\n\nMove {hexes}.');
    const refused = await vademecum('check', '--content', root);
    expect(refused.code).toBe(1);
    expect(refused.out).toMatch(/index\.mdx:5: error[^]*index\.mdx:7: error/);
    expect((await vademecum('check', '--content', root, '--allow-code')).code).toBe(0);
  });
});

test('a folder cannot publish the files of the one who builds it', () => {
  const home = workspace();
  const folder = withPage('![Me](me.png) ![Me](../../../me.png)');
  symlinkSync(home.write('me.png', 'GIF89a, private'), folder.path('en/me.png'));
  symlinkSync(home.write('keys.yaml', 'summary2: private'), folder.path('en/keys.yaml'));
  expect(folder.faults()).toEqual([
    expect.stringMatching(/^en\/keys\.yaml: error: This is a link to a file outside/),
    expect.stringMatching(/^en\/me\.png: error: This is a link to a file outside/),
    expect.stringContaining('There is no picture "../../../me.png"'),
  ]);
  expect(folder.faults({ allowCode: true })).toHaveLength(1);
});

test.each([
  ['![Map](https://example.org/map.png)', ':5: error: "https://example.org/map.png" is on another'],
  ['![Map](//example.org/map.png)', ':5: error: "//example.org/map.png" is on another site'],
  ['![Map][m]\n\n[m]: https://example.org/m.png', ':5: error: "https://example.org/m.png" is on'],
  ['<img src="https://example.org/map.png" />', ':5: error: "https://example.org/map.png" is on'],
  ['<img src="map.png" />', ':5: error: <img> cannot show "map.png".'],
  ['[Rules](file:///C:/rules.pdf)', ':5: error: The link "file:///C:/rules.pdf" leads to a file'],
  ['| Die | Loss |\n|-|-|\n| 1 | 2 | or 3 |', ':7: error: This row has more cells'],
  ['Text.\n\n[^a]: At night.', ':7: error: Nothing refers to the footnote [^a]'],
  ['Text.[^a]\n\n[^a]: By day.\n[^a]: At night.', ':8: error: The footnote [^a] is written twice'],
  ['<Table table="combat">At night.</Table>', ':5: error: <Table> does not show what stands'],
  ['<Table table="combat" title="Night" />', ':5: error: <Table> has no use for title'],
  ['Costs {1.50}.', ':5: error: "{1.50}" would not show as it is typed.'],
  ['Is {true}.', ':5: error: "{true}" would not show as it is typed.'],
  ['```Terrain costs\nx\n```', ':5: error: "Terrain costs" would not be shown.'],
  [`${'<b>'.repeat(20_000)}x${'</b>'.repeat(20_000)}`, ': error: This page nests over 200 levels'],
  [`${'*'.repeat(9000)}x${'*'.repeat(9000)}`, ': error: This page nests over 200 levels'],
  ['<b>x</b> '.repeat(20_000), ': error: This page has over 10000 tags and braces.'],
])('what would not be shown is named: %#', (text, message) => {
  expect(withPage(text).faults()).toEqual([expect.stringContaining(PAGE + message)]);
});

test('a heading may have the no-break spaces of a web page', () => {
  expect(withPage('##\u00a0Dusk\u00a0{#dusk}\u00a0\n\n[Dusk](#dusk)').faults()).toEqual([]);
});

describe('signs', () => {
  const read = (text) => parseMdx(new Folder(new Map()), 'page.mdx', text).nodes;

  test.each([
    'Guns reach 2~3 hexes, and mortars 4~6.',
    'About ~3 or 4~ turns.',
    'It is steps*2 by day and steps*3 by night.',
    'Take (a+b)*2, or (c+d)*3.',
    'Take 2*3*4, a*b*c or 2**3 and 4**5.',
    'Take 1*2 after a D3*',
    'A star (*) is a rout, and so is (*) in red.',
    'Read "*" as "*".',
    'Results marked *, such as D1*, are halved; use the +* column.',
    'Read */* as -*/-*, and **, too, as D1**.',
    '> 3 hexes: no fire',
    '>= 4: a hit\n>6: a kill',
    '> 3:1 is automatic',
  ])('%j shows as typed', (text) => expect(plainText(read(text)[0])).toBe(text));

  test('a heading keeps its #, and a list its + and -', () => {
    expect(plainText(read('## The sign # {#sign}')[0])).toBe('The sign #');
    const items = (text) =>
      read(text)
        .filter(({ type }) => type === 'listItem')
        .map(plainText);
    expect(items('+ 1 uphill\n- 2 in a wood')).toEqual(['+ 1 uphill', '- 2 in a wood']);
    expect(items('- 2 guns\n- 1 leader')).toEqual(['2 guns', '1 leader']);
  });

  test.each([
    ['a *light* gun', 'emphasis', 'light'],
    ['(*optional*)', 'emphasis', 'optional'],
    ['dell’*unità*', 'emphasis', 'unità'],
    ['roll *2* dice', 'emphasis', '2'],
    ['**A**ttack', 'strong', 'A'],
    ['**heks**ów', 'strong', 'heks'],
    ['***all*** units', 'strong', 'all'],
    ['これは*強調*です', 'emphasis', '強調'],
    ['was ~~three~~ two', 'delete', 'three'],
    ['> 13.4.5 is lost', 'blockquote', '13.4.5 is lost'],
    ['> Errata: none', 'blockquote', 'Errata: none'],
  ])('%j is still markup', (text, type, inside) => {
    expect(plainText(read(text).find((node) => node.type === type))).toBe(inside);
  });

  test('any sums and ranges show as typed', async () => {
    const term = fc.constantFrom('2', '13', 'steps', 'siła', 'D1', '(a+b)');
    const sum = fc
      .tuple(term, fc.constantFrom('*', '~', '**', '_', '/', '^'), term)
      .map((parts) => parts.join(''))
      .filter((text) => !text.includes(')_') && !text.includes('_('));
    await fc.assert(
      fc.property(fc.array(sum, { minLength: 1, maxLength: 6 }), (sums) => {
        const text = `Take ${sums.join(' or ')}.`;
        expect(plainText(read(text)[0])).toBe(text);
      }),
      { seed: 10, numRuns: 500 },
    );
  });
});

describe('strings', () => {
  const withSummary = (text) => {
    const folder = starter();
    folder.write('en/more.yaml', `groups:\n  fire: ${text}\n`);
    return folder.faults();
  };

  test.each([
    ['Roll under the # printed on it', ':2: error: The text of "fire" stops at the #'],
    ['Roll under the\n    # printed on it', ':2: error: The text of "fire" stops at the #'],
    ['Roll twice. #2 counts', ':2: error: The text of "fire" stops at the #'],
    ['Roll twice. # a remark', ':2: warning: The text of "fire" stops at the #'],
    ['!Important One level only', ':2: error: A value that starts with ! loses its first word'],
    ['! One level only', ':2: error: A value that starts with ! loses its first word'],
    ['!!Note One level only', ':2: error: A value that starts with ! loses its first word'],
    ['&c. and the rest', ':2: error: &c. is read as an anchor'],
    ['Lose {{count, currency}}', ':2: error: {{count, currency}} asks for a format'],
  ])('%j loses no word in silence', (text, message) => {
    expect(withSummary(text)).toEqual([expect.stringContaining(`en/more.yaml${message}`)]);
  });

  test.each([
    "'Roll under the # on it' # a remark",
    'Fire\n  # a remark on the next\n  melee: Melee',
    '&same Fire\n  melee: *same',
    'Fire! Now & then',
  ])('%j is fine', (text) => expect(withSummary(text)).toEqual([]));
});
