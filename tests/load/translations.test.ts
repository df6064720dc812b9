import {
  existsSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { recordFile, recordText } from '../../src/load/translations/record.ts';
import { legendWithNotes } from '../../src/core/tables/sentences/key.ts';
import { catalogueOf } from '../../src/core/book/catalogue.ts';
import { vademecum } from '../support/command.ts';
import { BUNDLED, bundledContent, loadContent } from '../support/content.ts';
import { copyOf, freshStarter, workspace } from '../support/workspace.ts';

const behind = ({ root }) =>
  loadContent(root).games.flatMap(({ wordings }) =>
    [...wordings.values()].flatMap(({ lang, behind }) =>
      behind.map(({ name }) => `${lang}/${name}`),
    ),
  );
const ofGames = (folder) => folder.faults().filter((fault) => !fault.startsWith('locales'));
const run = (folder, ...args) => vademecum(...args, '--content', folder.root);
const mark = (folder, ...args) => run(folder, 'translated', ...args);
const changeOrder = (folder, to = 'Retreats three hexes') =>
  folder.edit('en/strings.yaml', /Retreats [^.]*/, to);
const savedAgo = (folder, pattern, seconds) => {
  const when = Date.now() / 1000 - seconds;
  for (const file of globSync(folder.path(pattern))) utimesSync(file, when, when);
};
function unrecorded() {
  const folder = freshStarter('en', 'es');
  rmSync(folder.path('es/translated.json'));
  return folder;
}
function said({ root }, lang, key, params = {}) {
  const content = loadContent(root);
  const t = catalogueOf(content, lang, content.games[0], 'combat');
  return t(key, params).replace(/[\u2068\u2069]/g, '');
}

test('a change to the original flags that rule of each translation until it is named', async () => {
  const folder = freshStarter('en', 'es', 'pl');
  folder.edit('en/combat.mdx', 'round down', 'round up');
  folder.edit('en/index.mdx', 'made up', 'invented');
  expect(behind(folder)).toEqual([
    'es/combat#odds',
    'es/index#about',
    'pl/combat#odds',
    'pl/index#about',
  ]);
  expect(ofGames(folder)[0]).toBe(
    'es/combat.mdx:17: warning: These rules are stale, as their originals have changed: combat#odds. Bring the translation up to date, then run "vademecum translated two-rivers/combat --lang es".',
  );
  await mark(folder, 'two-rivers/combat', '--lang', 'es');
  expect(behind(folder)).toEqual(['es/index#about', 'pl/combat#odds', 'pl/index#about']);
  await mark(folder, 'two-rivers');
  expect(ofGames(folder)).toEqual([]);
});

test('strings and terms are flagged and cleared one by one', async () => {
  const folder = freshStarter('en', 'it');
  changeOrder(folder);
  folder.edit('en/strings.yaml', 'label: River }', 'label: Stream }');
  folder.edit('en/strings.yaml', 'One level', 'Half');
  expect(ofGames(folder)).toEqual([
    expect.stringMatching(
      /^it\/strings.yaml:\d+: warning: .*: inputs.river.label, orders.retreat, glossary.step\./,
    ),
    expect.stringContaining(
      'orders.retreat differs from its original: it has "un" where the original has "three".',
    ),
  ]);
  await mark(folder, 'two-rivers/orders.retreat');
  expect(behind(folder)).toEqual(['it/inputs.river.label', 'it/glossary.step']);
  await mark(folder, 'two-rivers/strings');
  expect(ofGames(folder)).toEqual([]);
});

test('line ends and a byte-order mark are no change', () => {
  const folder = freshStarter('en', 'es');
  for (const file of ['en/combat.mdx', 'en/strings.yaml'])
    folder.write(file, `\ufeff${folder.read(file).replaceAll('\n', '\r\n')}\r\n`);
  expect(ofGames(folder)).toEqual([]);
});

test('mistakes are named, and a newer record is not replaced', async () => {
  const folder = freshStarter('en', 'es');
  expect((await mark(folder, 'two-river')).err).toContain('Did you mean "two-rivers"?');
  expect((await mark(folder, 'two-rivers/comabt')).err).toContain('Did you mean "combat"?');
  expect((await mark(folder, '--lang', 'en')).code).toBe(1);
  folder.edit('es/translated.json', '"format": 3', '"format": 4');
  expect((await mark(folder)).err).toContain('needs a newer Vademecum');
  await run(folder, 'check');
  expect(folder.read('es/translated.json')).toContain('"format": 4');
});

describe('`translated` with no argument', () => {
  test('lists what is behind, and clears only what was translated again', async () => {
    const folder = freshStarter('en', 'es', 'pl');
    changeOrder(folder);
    folder.edit('en/combat.mdx', 'round down', 'round up');
    folder.edit('es/strings.yaml', 'Se retira un hexágono', 'Se retira tres hexágonos');
    expect(behind(folder)).toContain('es/orders.retreat');
    const { out } = await mark(folder);
    expect(out).toMatch(
      /current:\n {2}two-rivers\/orders.retreat --lang es\nBehind.*\n {2}two-rivers\/combat#odds --lang es\n/,
    );
    expect(behind(folder)).toEqual(['es/combat#odds', 'pl/combat#odds', 'pl/orders.retreat']);
  });

  test('clears a rule only once it is edited where its original changed', async () => {
    const folder = freshStarter('en', 'es');
    folder.edit('en/combat.mdx', 'round down', 'round up');
    folder.edit('es/combat.mdx', 'title: 4 Combate', 'title: 4 El combate');
    await mark(folder);
    expect(behind(folder)).toEqual(['es/combat#odds']);
    folder.edit('es/combat.mdx', /(?<={#odds}\n\n)/, 'Redondea hacia arriba. ');
    await mark(folder);
    expect(behind(folder)).toEqual([]);

    folder.edit('en/combat.mdx', 'title: 4 Combat', 'title: 4 Battle');
    folder.edit('es/combat.mdx', 'title: 4 El combate', 'title: 4 Batalla');
    await mark(folder);
    expect(behind(folder)).toEqual([]);
  });

  test('keeps a translation whose edit left the old figure', async () => {
    const folder = freshStarter('en', 'es');
    changeOrder(folder);
    folder.edit('es/strings.yaml', 'Se retira un', 'Retrocede un');
    await mark(folder);
    expect(behind(folder)).toEqual(['es/orders.retreat']);
  });

  test.each([
    ['a command saw the edit', (folder) => run(folder, 'check')],
    ['only the files tell', (folder) => savedAgo(folder, '*/*', 60)],
  ])('keeps one that was edited before its original, when %s', async (_, between) => {
    const folder = freshStarter('en', 'es');
    folder.edit('es/combat.mdx', /$/, '\nUna errata menos.\n');
    await between(folder);
    folder.edit('en/combat.mdx', 'round down', 'round up');
    await mark(folder);
    expect(behind(folder)).toEqual(['es/combat#odds']);
  });

  test.each(['Retreats far', 'Retreats one hex'])(
    'keeps one whose original went on to "%s"',
    async (last) => {
      const folder = freshStarter('en', 'es');
      changeOrder(folder, 'Retreats at will');
      folder.edit('es/strings.yaml', 'Se retira un hexágono', 'Se retira a voluntad');
      await run(folder, 'check');
      changeOrder(folder, last);
      await mark(folder);
      expect(behind(folder)).toEqual(['es/orders.retreat']);
    },
  );
});

describe('where `translated` was never run', () => {
  test('a check starts the record, and later ones leave it alone', async () => {
    const folder = unrecorded();
    await run(folder, 'check');
    const { ino } = statSync(folder.path('es/translated.json'));
    await run(folder, 'check');
    expect(statSync(folder.path('es/translated.json')).ino).toBe(ino);
    folder.edit('en/combat.mdx', 'round down', 'round up');
    expect(behind(folder)).toEqual(['es/combat#odds']);
  });

  test('a figure that differs is evidence, and the record keeps it', async () => {
    const folder = unrecorded();
    changeOrder(folder);
    folder.edit('en/combat.mdx', 'Below 1:2', 'Below 1:3');
    expect(behind(folder)).toEqual(['es/combat#odds', 'es/orders.retreat']);
    expect(existsSync(folder.path('es/translated.json'))).toBe(false);
    await run(folder, 'check');
    expect(behind(folder)).toEqual(['es/combat#odds', 'es/orders.retreat']);
  });

  test('so is an original that was saved after its translation', () => {
    const folder = unrecorded();
    savedAgo(folder, '*/*', 60);
    folder.edit('en/combat.mdx', 'round down', 'round up');
    // Only the file can tell, so all its ten rules are in doubt.
    expect(behind(folder)).toEqual(Array(10).fill(expect.stringMatching(/^es\/combat#/)));
  });

  test('but not a whole folder of originals that arrived later', () => {
    const folder = unrecorded();
    savedAgo(folder, 'es/*', 60);
    expect(behind(folder)).toEqual([]);
  });

  test('a fresh copy of the bundled games has nothing behind', () => {
    const folder = copyOf(BUNDLED, 'games');
    for (const file of globSync(folder.path('*/*/translated.json'))) rmSync(file);
    savedAgo(folder, '*/*/*', 0);
    expect(behind(folder)).toEqual([]);
  });
});

describe('the record', () => {
  test('of each bundled game is up to date, so a check changes no file', () => {
    const wordings = bundledContent().games.flatMap(({ wordings, original }) =>
      [...wordings.values()].filter(({ lang }) => lang !== original),
    );
    expect(wordings).toHaveLength(12);
    for (const edition of wordings)
      expect(readFileSync(join(BUNDLED, recordFile(edition)), 'utf8')).toBe(
        recordText(edition.record),
      );
  });

  test('outlives a half-typed file', async () => {
    const folder = freshStarter('en', 'es');
    folder.edit('en/combat.mdx', 'round down', 'round up');
    const files = ['en/combat.mdx', 'es/combat.mdx'].map((file) => [file, folder.read(file)]);
    for (const [file, text] of files) folder.write(file, `${text}\n<Legend table=`);
    await run(folder, 'check');
    for (const [file, text] of files) folder.write(file, text);
    expect(behind(folder)).toEqual(['es/combat#odds']);
  });

  test('is not needed to check and mark, where it cannot be written', async () => {
    const folder = freshStarter('en', 'es');
    mkdirSync(folder.path('es/.translated.json.new'));
    changeOrder(folder);
    expect(await run(folder, 'check')).toMatchObject({
      code: 0,
      out: expect.stringContaining('1 stale'),
    });
    expect((await mark(folder, 'two-rivers')).err).toContain('could not be written');
  });

  test('is not written through a link that leads out of the folder', async () => {
    const folder = unrecorded();
    const outside = workspace().path('es');
    renameSync(folder.path('es'), outside);
    symlinkSync(outside, folder.path('es'), 'junction');
    await run(folder, 'check');
    expect(readdirSync(outside)).not.toContain('translated.json');
  });

  const ofFormat = (format) =>
    copyOf(
      join(import.meta.dirname, `../fixtures/translated-format-${format}`),
      'games/two-rivers',
    );

  test.each([2, 3])('of format %i names the one rule and string that changed', async (format) => {
    const folder = ofFormat(format);
    expect(behind(folder)).toEqual([]);
    folder.edit('en/combat.mdx', 'round down', 'round up');
    folder.edit('en/strings.yaml', 'is in woods', 'is near woods');
    await mark(folder);
    expect(behind(folder)).toEqual(['es/combat#odds', 'es/modifiers.woods.rule']);
  });

  test('of format 1 keeps its meaning, before and after it is rewritten', async () => {
    const folder = ofFormat(1);
    expect(behind(folder)).toEqual([]);
    folder.edit('en/combat.mdx', 'round down', 'round up');
    folder.edit('en/strings.yaml', 'is in woods', 'is near woods');
    // Format 1 cannot tell which rule of a page changed, nor which string of a group.
    const expected = [
      ...['', 'odds', 'modifiers', 'results', 'steps'].map((anchor) => `es/combat#${anchor}`),
      'es/modifiers.woods.label',
      'es/modifiers.woods.rule',
    ];
    expect(behind(folder)).toEqual(expected);
    await mark(folder);
    expect(folder.read('es/translated.json')).toContain('"format": 3');
    expect(behind(folder)).toEqual(expected);
  });
});

describe('a string that is behind', () => {
  test('has its original beside it in `resolve`, and its neighbours have none', async () => {
    const folder = freshStarter('en', 'es');
    changeOrder(folder);
    const { out } = await run(
      folder,
      'resolve',
      'two-rivers/combat',
      'attack=3',
      'defence=1',
      '--dice',
      '4',
      '--lang',
      'es',
    );
    expect(out.replace(/[\u2068\u2069]/g, '')).toContain(
      'Pierde 1 paso. ⚠\ufe0e\u00a0Se retira un hexágono. [Desactualizado. El original dice ahora: Retreats three hexes.]',
    );
  });

  test('marks the line of the key that sums it up', () => {
    const folder = freshStarter('en', 'es');
    changeOrder(folder);
    const content = loadContent(folder.root);
    const [game] = content.games;
    const marked = legendWithNotes(
      catalogueOf(content, 'es', game, 'combat'),
      game.tables[0],
    ).filter(({ text }) => text.includes('Desactualizado'));
    expect(marked).toMatchObject([
      { term: 'R', text: expect.stringMatching(/^⚠.*un hexágono.*Retreats three hexes\./) },
    ]);
  });

  test.each([
    [1, 'Loses 1 unit.'],
    [2, 'Loses 2 units.'],
    [5, 'Loses 5 units.'],
  ])('has the original’s plural for %i', (count, original) => {
    const folder = freshStarter('en', 'pl');
    folder.edit('en/strings.yaml', '{{count}} step.', '{{count}} unit.');
    folder.edit('en/strings.yaml', '{{count}} steps.', '{{count}} units.');
    expect(said(folder, 'pl', 'orders.lose-steps', { count })).toMatch(
      new RegExp(`^⚠\ufe0e\u00a0Traci ${count} .*\\[Nieaktualne.*: ${original}\\]$`),
    );
  });

  test('does not outlive its original, nor hide a new one for a single table', () => {
    const folder = freshStarter('en', 'es');
    folder.edit('en/strings.yaml', ', rule: The defender is in woods', '');
    folder.edit('en/strings.yaml', 'columns: Odds', 'columns: Odds, orders: { retreat: Flees. }');
    expect(said(folder, 'es', 'modifiers.woods.rule')).not.toContain('bosque');
    expect(said(folder, 'es', 'orders.retreat')).toBe('Flees.');
  });
});
