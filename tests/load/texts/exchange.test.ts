import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { pageOf } from '../../../src/core/book/model.ts';
import { vademecum } from '../../support/command.ts';
import { BUNDLED, loadContent } from '../../support/content.ts';
import { filesOf, folderWith } from '../../support/folder.ts';
import { exported } from '../../support/texts.ts';
import { copyOf, starter } from '../../support/workspace.ts';

const ODDS = 'combat#odds';
const POLISH = 'Stosunek sił\n\nPodziel i zaokrąglij w dół. Poniżej 1:2 wynik to <code>A2</code>.';
const snapshot = ({ root }, under = 'games') =>
  filesOf(`${root}/${under}`).map((file) => [
    file,
    readFileSync(`${root}/${under}/${file}`, 'utf8'),
  ]);
const errors = (folder) => folder.faults().filter((fault) => fault.includes(': error: '));
function said({ root }, lang, key, params = {}) {
  const content = loadContent(root);
  return catalogueOf(content, lang, content.games[0])(key, params);
}

test.each([
  ['east-front', 'pl', 'po'],
  ['direct-fire', 'it', 'csv'],
  ['civil-war', 'en', 'po'],
  ['alpine-front', 'es', 'csv'],
])('a round trip of %s in %s as %s changes no byte', async (game, lang, kind) => {
  const folder = copyOf(BUNDLED, '');
  const [before, file] = [snapshot(folder), folder.path(`texts.${kind}`)];
  const flags = ['--lang', lang, '--content', folder.root];
  expect((await vademecum('export-texts', game, '--out', file, ...flags)).out).toContain(
    ': 0 to translate',
  );
  expect((await vademecum('import-texts', file, '--into', game, ...flags)).out).toBe(
    'Nothing has changed.',
  );
  expect(snapshot(folder)).toEqual(before);
});

test.skipIf(spawnSync('msgfmt', ['--version']).error)(
  'gettext accepts a file with plurals and fuzzy entries',
  async () => {
    const folder = starter('en', 'pl');
    folder.edit('en/combat.mdx', 'round down', 'round "up"');
    folder.edit('en/strings.yaml', '{{count}} steps.', '{{count}} units.');
    const { file } = await exported(folder, 'pl');
    const { status, stderr } = spawnSync('msgfmt', ['--check', '-o', `${file}.mo`, file]);
    expect([status, String(stderr)]).toEqual([0, '']);
  },
);

describe('the exported file', () => {
  test('has a rule with its number, its place and the glossary’s terms, and no markup', async () => {
    const { get } = await exported(starter('en', 'es'), 'es');
    expect(get('combat#results')).toMatchObject({
      msgid:
        'Results\n\nLosses are counted in <a1>steps</a1>. Take them before any retreat (rules 4.5 and 4.6).',
      comments: {
        extracted: expect.stringMatching(/^Rule 4\.4\n4 Combat › 4\.4 Results\n[^]*step = paso/),
      },
    });
  });

  test('gives a regional language what its parent has', async () => {
    const { get } = await exported(starter('en', 'es'), 'es-419');
    expect([get('title').msgstr, get('title').comments.extracted]).toEqual([
      [''],
      expect.stringContaining('readers get the es: Dos'),
    ]);
  });

  test('has one fuzzy entry for one edited rule, with the earlier original', async () => {
    const folder = starter('en', 'es');
    folder.edit('en/combat.mdx', 'round down', 'round up');
    folder.edit('en/combat.mdx', 'Flip it when', 'Flip it\nwhen');
    folder.edit('en/combat.mdx', '## 4.6 ', '<Table table="combat" />\n\n## 4.6 ');
    const { fuzzy, get } = await exported(folder, 'es');
    expect(fuzzy).toEqual([ODDS]);
    expect(get(ODDS).msgid).toContain('round up');
    expect(get(ODDS).comments.previous).toMatch(
      /^msgid "Working out the odds\\n\\nDivide.*round down/,
    );
  });

  test('is not written over work that is not imported, nor over another file', async () => {
    const folder = starter();
    const { file } = await exported(folder, 'pl');
    const again = () =>
      vademecum(
        'export-texts',
        'two-rivers',
        '--lang',
        'pl',
        '--out',
        file,
        '--content',
        folder.root,
      );
    expect((await again()).code).toBe(0);
    writeFileSync(
      file,
      readFileSync(file, 'utf8').replace(/(?<=msgid "Two Rivers"\nmsgstr ")/, 'Dwie Rzeki'),
    );
    expect((await again()).err).toContain('not imported yet: title');
    writeFileSync(file, 'My diary');
    expect([(await again()).code, readFileSync(file, 'utf8')]).toEqual([1, 'My diary']);
  });

  test('takes nothing through a link that leads out of the folder', async () => {
    const folder = starter();
    symlinkSync(
      `${folderWith({ 'a.yaml': 'key: secret' }).path}/a.yaml`,
      folder.path('en/more.yaml'),
    );
    await expect(exported(folder, 'pl')).rejects.toThrow('outside the content folder');
  });
});

describe('a file that comes back', () => {
  test('may be partial, and the original stands in for the rest', async () => {
    const folder = starter();
    await (
      await exported(folder, 'pl')
    ).bring({
      [ODDS]: POLISH,
      'glossary.step': 'poziom\nJeden stopień siły.',
      'addenda.attack-over-bridge': 'Czy most: #1 pomaga?\nNie (zob. 3.2.1).',
    });
    expect(folder.read('pl/combat.mdx')).toBe(
      '## 4.2 Stosunek sił {#odds}\n\nPodziel i zaokrąglij w dół. Poniżej 1:2 wynik to `A2`.\n',
    );
    const [game] = loadContent(folder.root).games;
    const { parts, title, components } = pageOf(game, 'pl', 'combat');
    expect([title, components[0].name]).toEqual(['4 Combat', 'Resolver']);
    expect([...parts.values()].map(({ lang }) => lang).join(' ')).toBe(
      'en en en pl en en en en en en',
    );
    const { terms, addenda } = game.wordings.get('pl');
    expect([terms.get('step').term, addenda.get('attack-over-bridge').title]).toEqual([
      'poziom',
      'Czy most: #1 pomaga?',
    ]);
    expect(errors(folder)).toEqual([]);
  });

  test('changes only the lines of what was edited', async () => {
    const folder = starter('en', 'es');
    const [page, strings] = [folder.read('es/combat.mdx'), folder.read('es/strings.yaml')];
    const file = await exported(folder, 'es');
    await file.bring({
      [ODDS]: file.get(ODDS).msgstr[0].replace('Divide', 'Parte'),
      'inputs.river.label': 'Río, ancho',
    });
    expect(folder.read('es/combat.mdx')).toBe(page.replace('Divide', 'Parte'));
    expect(folder.read('es/strings.yaml')).toBe(
      strings.replace('label: Río }', "label: 'Río, ancho' }"),
    );
  });

  test('gives each count its form, and refuses a string that lacks one', async () => {
    const folder = starter();
    const file = await exported(folder, 'pl');
    const key = 'orders.lose-steps';
    expect(
      (await file.bring({ [key]: ['Traci poziom.', 'Traci {{count}} poziomy.', ''] })).out,
    ).toContain(`without ${key}_many`);
    await file.bring({
      [key]: ['Traci poziom.', 'Traci {{count}} poziomy.', 'Traci {{count}} poziomów.'],
    });
    expect([1, 22, 12].map((count) => said(folder, 'pl', key, { count }))).toEqual([
      'Traci poziom.',
      'Traci 22 poziomy.',
      'Traci 12 poziomów.',
    ]);
    expect(errors(folder)).toEqual([]);
  });

  test.each([
    [
      'combat#results',
      'Wyniki\n\nStraty liczy się w poziomach.',
      'lacks <a1>, which links to term:step',
    ],
    ['combat#results', 'Wyniki\n\nW <a1>poziomach.', 'lacks </a1>'],
    [
      'combat#results',
      'Wyniki\n\nW <a1>a</a1> <a2>b</a2>.',
      'has <a2>, which the original does not',
    ],
    [
      ODDS,
      'Podziel siłę ataku przez siłę obrony i zaokrąglij w dół.\nKoniec.',
      'starts with a sentence',
    ],
    [ODDS, 'Podziel i zaokrąglij.', 'has a title and no text'],
    ['orders.lose-steps', ['Jeden.', 'Kilka.', '{{count}}'], 'lacks {{count}}'],
    ['title', 'Rzeki {{name}}', 'has {{name}}, which'],
  ])('has %s as %j named and left, and the rest taken', async (id, text, why) => {
    const folder = starter('en', 'pl');
    const before = folder.read('pl/combat.mdx');
    const { out } = await (await exported(folder, 'pl')).bring({ [id]: text, summary: 'Gra.' });
    expect(out).toMatch(/^Took 1 text/);
    expect(out.split('\n').find((line) => line.startsWith(`- ${id}`))).toContain(why);
    expect([folder.read('pl/combat.mdx'), said(folder, 'pl', 'summary')]).toEqual([before, 'Gra.']);
  });

  test('leaves what someone else has changed meanwhile, but takes its own corrections', async () => {
    const folder = starter();
    const [ours, theirs] = [
      await exported(folder, 'pl'),
      await exported(folder, 'pl', { name: 'b.po' }),
    ];
    ours.data.headers['Last-Translator'] = 'A translator';
    await ours.bring({ title: 'Dwie Rzki' });
    await ours.bring({ title: 'Dwie Rzeki' });
    expect((await theirs.bring({ title: 'Rzeki' })).out).toContain(
      'title has been changed since this file was exported',
    );
    expect(said(folder, 'pl', 'title')).toBe('Dwie Rzeki');
    await theirs.bring({}, '--replace');
    // With no name in it, a correction cannot be told from another's copy of the file.
    expect((await theirs.bring({ title: 'Wody' })).out).toContain('add --replace');
    expect(said(folder, 'pl', 'title')).toBe('Rzeki');

    folder.edit('en/combat.mdx', 'round down', 'round up');
    expect((await ours.bring({ [ODDS]: POLISH })).out).toContain(
      `${ODDS} (4.2) has had its original changed`,
    );
  });

  test('clears a mark when the entry is translated again or confirmed, and not while it is fuzzy', async () => {
    const folder = starter('en', 'pl');
    folder.edit('en/combat.mdx', 'round down', 'round it down');
    folder.edit('en/combat.mdx', 'Flip it', 'Turn it over');
    const file = await exported(folder, 'pl');
    file.get(ODDS).msgstr = [POLISH];
    expect((await file.bring()).out).toContain('still marked as fuzzy');
    await file.bring({ [ODDS]: POLISH });
    expect((await exported(folder, 'pl', { name: 'b.po' })).fuzzy).toEqual(['combat#steps']);
    await file.bring({ 'combat#steps': file.get('combat#steps').msgstr });
    expect((await exported(folder, 'pl', { name: 'b.po' })).fuzzy).toEqual([]);
  });

  test('a second time changes nothing, however its lines were typed', async () => {
    const file = await exported(starter(), 'pl');
    await file.bring({ [ODDS]: '4.2 Stosunek\nPodziel.\nPoniżej 1:2 jest <code>A2</code>.' });
    expect((await file.bring()).out).toBe('Nothing has changed.');
  });

  test('does not change the original unless told to', async () => {
    const folder = starter();
    expect((await (await exported(folder, 'en')).bring({ title: 'Řeky' })).out).toContain(
      'would change the original',
    );
    expect(said(folder, 'en', 'title')).toBe('Two Rivers');
  });

  test('has a slip in a figure named at once', async () => {
    const { out } = await (
      await exported(starter(), 'pl')
    ).bring({ [ODDS]: POLISH.replace('1:2', '1:3') });
    expect(out).toContain('it has "1:3" where the original has "1:2"');
  });

  test('can fill some steps of a worked example', async () => {
    const folder = copyOf(BUNDLED, 'games/direct-fire');
    const file = await exported(folder, 'de', { game: 'direct-fire' });
    await file.bring({ 'example#': file.get('example#').msgid });
    await file.bring({
      'example#step-b': file
        .get('example#step-b')
        .msgid.replace('El Tiger dispara', 'Der Tiger feuert'),
    });
    await file.bring({ 'example#step-d': file.get('example#step-d').msgid });
    const game = loadContent(folder.root).games.find(({ id }) => id === 'direct-fire');
    expect(pageOf(game, 'de', 'example').source).toBe(
      folder.read('es/example.mdx').replace('B. El Tiger dispara', 'B. Der Tiger feuert'),
    );
    expect(errors(folder)).toEqual([]);
  });

  test.each([
    ['cut short', (text) => text.slice(0, text.indexOf('round down')), 'cut short'],
    [
      'in another language',
      (text) => text.replace('Language: pl', 'Language: it'),
      'is in it, not pl',
    ],
    [
      'for the interface',
      (text) => text.replace('Version: two-rivers', 'Version: interface'),
      'is for interface, not two-rivers',
    ],
    ['in another encoding', (text) => Buffer.from(`${text}# \xf3`, 'latin1'), 'not utf-8 text'],
    ['of another kind', () => 'Die,1:1\n1,A', 'no line of it names the columns'],
  ])('%s is refused with the cause', async (_, change, why) => {
    const folder = starter();
    const { file } = await exported(folder, 'pl');
    writeFileSync(file, change(readFileSync(file, 'utf8')));
    expect(
      await vademecum(
        'import-texts',
        file,
        '--into',
        'two-rivers',
        '--lang',
        'pl',
        '--content',
        folder.root,
      ),
    ).toMatchObject({ code: 1, err: expect.stringContaining(why) });
  });
});

test('a spreadsheet gets no formula, and may come back with a title, semicolons and fewer columns', async () => {
  const folder = starter();
  folder.edit('en/strings.yaml', 'label: River }', "label: '=1+1' }");
  const file = folder.path('../../pl.csv');
  const run = (...args) => vademecum(...args, '--lang', 'pl', '--content', folder.root);
  await run('export-texts', 'two-rivers', '--out', file);
  const rows = parse<Record<string, string>>(readFileSync(file), { bom: true, columns: true });
  expect(rows.flatMap(Object.values).filter((cell) => /^[=+\-@]/.test(cell))).toEqual([]);
  const texts = {
    'inputs.river.label': "'=2+2",
    title: '#NAME?',
    [ODDS]: POLISH.replaceAll('\n', '\r\n'),
  };
  const lines = rows.map(({ id, stamp }) => `"${texts[id] ?? ''}";${id};${stamp}`);
  writeFileSync(file, ['Our texts;;', 'Translation;ID;stamp', ...lines, ';;'].join('\r\n'));
  expect((await run('import-texts', file, '--into', 'two-rivers')).out).toMatch(
    /^Took 2 texts[^]*title is #NAME\?/,
  );
  expect(said(folder, 'pl', 'inputs.river.label')).toBe('=2+2');
  expect(folder.read('pl/combat.mdx')).toContain('## 4.2 Stosunek sił {#odds}\n\nPodziel');
});

test('a new language gets its interface from a file, and is told when the original changes', async () => {
  const folder = starter();
  const file = await exported(folder, 'de', { game: '' });
  await file.bring({
    name: 'Deutsch',
    'numbering.rules': 'regel* artikel',
    'strings.site.allGames': 'Alle Spiele',
    'strings.saved.notes': ['{{count}} Notiz', '{{count}} Notizen'],
  });
  const german = loadContent(folder.root).languages.find(({ code }) => code === 'de');
  expect([german.name, german.numbering.rules('Regeln')]).toEqual(['Deutsch', 'regel*']);
  expect([
    said(folder, 'de', 'site.allGames'),
    said(folder, 'de', 'saved.notes', { count: 2 }),
  ]).toEqual(['Alle Spiele', '2 Notizen']);
  folder.write('../../locales/en.yaml', 'strings: { site: { allGames: Our games } }');
  expect((await exported(folder, 'de', { game: '' })).fuzzy).toEqual(['strings.site.allGames']);
});
