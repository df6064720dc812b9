import { existsSync, renameSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { changesOf } from '../../../src/aids/changes/changes.ts';
import { loadContent } from '../../support/content.ts';
import { ferry, FERRY, FIRST, SECOND, SPANISH } from '../../support/ferry.ts';
import { filesOf } from '../../support/folder.ts';
import { copyOf, starter, workspace } from '../../support/workspace.ts';
import { vademecum } from '../../support/command.ts';

const headings = (text: string) => text.match(/^#+ .*/gm);
const snapshot = (folder) => filesOf(folder.path('')).map((file) => [file, folder.read(file)]);
function changes(root: string) {
  const content = loadContent(root);
  return Object.fromEntries(
    Object.entries(changesOf(content, content.games[0], 'en')).map(([kind, list]) => [
      kind,
      list.map(({ heading, was }) => [heading, was].filter(Boolean).join(' < ')),
    ]),
  );
}

describe('a new printing', () => {
  test('keeps each id through a renumbering and a move, and reuses none', async () => {
    const { bring, read, path, errors } = await ferry();
    const { out } = await bring(SECOND, '--printing', '2004');
    expect(out).toContain('Added: 1. Removed: 2. Moved or renumbered: 4. Reworded: 1.');
    expect(headings(read('en/movement.mdx'))).toEqual([
      '## 1.1 {#r1-1-n2}',
      '## 1.2 {#r1-1}',
      '## 1.3 {#r1-2}',
      '## 1.4 {#r1-3}',
    ]);
    expect(headings(read('en/combat.mdx'))?.at(-1)).toBe('## 2.3 {#r1-4}');
    expect(existsSync(path('en/night.mdx'))).toBe(false);
    expect(read('game.yaml')).not.toContain('night');
    expect(errors()).toEqual([]);
  });

  test('in a record of format 1 lists what changed, and a third lists only its own', async () => {
    expect(changes(FERRY)).toEqual({
      added: ['1.1'],
      reworded: ['1.3'],
      removed: ['3 Night', '3.1'],
      moved: ['1.2 < 1.1', '1.3 < 1.2', '1.4 < 1.3', '2.3 < 1.4'],
      earlier: [],
    });
    const { root, write } = copyOf(FERRY, '');
    const third = write('third.md', SECOND.replace('retreats 2', 'retreats 3'));
    await vademecum(
      'import-book',
      third,
      '--into',
      'ferry',
      '--printing',
      '3rd',
      '--content',
      root,
    );
    expect(changes(root)).toEqual({
      added: [],
      reworded: ['2.3'],
      removed: [],
      moved: [],
      earlier: ['3 Night', '3.1'],
    });
  });

  test('carries a translation over, and marks only what was reworded', async () => {
    const { bring, read, behind, faults } = await ferry({ translated: true });
    await bring(SECOND, '--printing', '2004');
    expect(behind()).toEqual(['movement#r1-2']);
    expect(read('es/movement.mdx')).toMatch(
      /## 1\.4 {#r1-3}\n\nUna barca.*\(ver 1\.2\)\.\[\^1\]\n\n\[\^1\]: Nunca/,
    );
    expect(read('es/combat.mdx')).toMatch(
      /la regla 2\.3\.[^]*## 2\.3 {#r1-4}\n\nUna unidad derrotada/,
    );
    expect(read('es/_set-aside.md')).toContain('Entre la medianoche');
    expect(faults().join()).not.toContain('differs');
  });

  test('with a new picture marks that rule, and renumbers the translation round it', async () => {
    const { bring, read, write, behind } = await ferry({ translated: true });
    write('../../boat.svg', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>');
    await bring(
      SECOND.replace('6 hexes.', '6 hexes.\n\n![A boat](boat.svg)'),
      '--printing',
      '2004',
    );
    expect(behind()).toEqual(['movement#r1-1', 'movement#r1-2']);
    expect(headings(read('es/movement.mdx'))?.[0]).toBe('## 1.2 {#r1-1}');
  });

  test('moves the links, terms, errata and cited numbers that the author wrote', async () => {
    const { bring, read, write, edit, errors } = await ferry();
    write(
      'en/tips.mdx',
      '---\ntitle: Tips\n---\n\n[Flee](movement#r1-4) by [night](night#r3-1), and see rule 1.1 for 1.5 hexes.\n',
    );
    edit('game.yaml', /$/, "  - tips\nglossary: { retreat: 'movement#r1-4' } # ours\n");
    write(
      'en/more.yaml',
      `glossary: { retreat: { term: retreat, definition: To run. } }
addenda:
  - { id: far, rule: 'movement#r1-4', kind: erratum, text: 'As in rule 1.3.' }
  - { id: dark, rule: 'night#r3-1', kind: question, title: 'And drums?', text: 'Yes.' }
`,
    );
    const { out } = await bring(SECOND, '--printing', '2004');
    expect(read('en/tips.mdx')).toContain(
      '[Flee](combat#r1-4) by [night](changes#gone-night-r3-1), and see rule 1.2 for 1.5 hexes.',
    );
    expect(read('game.yaml')).toMatch(/- combat\n {2}- tips\n.*combat#r1-4.*# ours/);
    expect(read('en/more.yaml')).toMatch(
      /far, rule: '?combat#r1-4.*rule 1\.4\.[^]*rule: 'night#r3-1'/,
    );
    expect(out).toContain('dark (en) hangs on night#r3-1, which has gone');
    expect(errors()).toEqual([]);
  });

  test('names a text table’s cell that cites a moved rule, and leaves the grid alone', async () => {
    const { bring, read, write, errors } = await ferry();
    const grid = '\tEvent\n1..5\tCalm.\n6\tPanic: follow rule 1.4.\n';
    write('tables/events.tsv', grid);
    write('tables/events.yaml', 'text: true\ndice: 1d6\nrows: { roll: total }\n');
    write('en/events.mdx', '---\ntitle: Events\n---\n\n<Resolver table="events" />\n');
    write('en/events.yaml', 'tables: { events: { name: Events } }\n');
    const { out } = await bring(SECOND, '--printing', '2004');
    expect(out).toMatch(/tables\/events\.tsv:3 cites a rule .* Panic: follow rule 2\.3\./);
    expect(read('tables/events.tsv')).toBe(grid);
    expect(errors()).toEqual([]);
  });

  test('keeps a resolver, a paragraph, a rule and a correction that the author added', async () => {
    const { bring, run, read, write, edit, errors } = await ferry();
    await run(
      'import',
      write('../../a.tsv', 'Die\t1:1\t2:1\n1-3\tA\tD\n4-6\tD\tE\n'),
      '--into',
      'ferry/odds',
    );
    edit(
      'en/combat.mdx',
      'Artillery adds 1 to the die.',
      '<Resolver table="odds" />\n\nArtillery adds 2 to the die.',
    );
    edit(
      'en/movement.mdx',
      '## 1.3',
      'Our club marks it, as under rule 1.4.\n\n## Bogs {#bogs}\n\nThey smell.\n\n## 1.3',
    );
    const { out } = await bring(SECOND, '--printing', '2004');
    expect(out).not.toContain('Conflicts');
    expect(read('en/combat.mdx')).toContain(
      'follows rule 2.3.\n\n<Resolver table="odds" />\n\nArtillery adds 2 to the die.\n',
    );
    expect(read('en/movement.mdx')).toContain(
      'or a wood must stop there until the next turn.\n\nOur club marks it, as under rule 2.3.\n\n## Bogs {#bogs}\n\nThey smell.\n\n## 1.4',
    );
    expect(errors()).toEqual([]);
  });

  test('names each conflict, and loses none of the author’s words', async () => {
    const { bring, read, edit } = await ferry();
    edit('en/movement.mdx', 'a swamp must', 'a marsh must');
    edit('en/night.mdx', /$/, '\nWe play with lanterns.\n');
    const { out } = await bring(SECOND, '--printing', '2004');
    expect(out).toMatch(
      /Conflicts.*\(2\):\n {2}- 1\.3: you and the printing changed.*\n {2}- 3\.1: the printing has dropped it/,
    );
    expect(read('en/movement.mdx')).toContain('or a wood must stop');
    expect(read('en/_set-aside.md')).toContain('a marsh must');
    expect(read('en/combat.mdx')).toContain('We play with lanterns.');
  });

  test('keeps a correction to other words of a paragraph, and names it unless only a number changed', async () => {
    const { bring, read, edit } = await ferry();
    edit('en/movement.mdx', 'the next turn', 'its next turn');
    edit('en/movement.mdx', 'A boat', 'A raft');
    const { out } = await bring(SECOND, '--printing', '2004');
    expect(read('en/movement.mdx')).toMatch(
      /or a wood must stop there until its next turn[^]*A raft.*\(see 1\.2\)\.\[\^1\]/,
    );
    expect(out).toMatch(/Conflicts.*\(1\):\n {2}- 1\.3: .*both stand/);
  });

  test('does not bring a sheet’s questions again on the rules that now have their numbers', async () => {
    const { bring, run, write } = await ferry();
    const ask = () =>
      run(
        'import-questions',
        write('../../q.csv', 'Rule,Question,Answer\n1.2,And a bog?,No.'),
        '--into',
        'ferry',
      );
    await ask();
    await bring(SECOND, '--printing', '2004');
    expect((await ask()).out).toMatch(/^Nothing is new[^]*read as those of the printing 2004/);
  });

  test('that lacks much of the book is taken only when told to', async () => {
    const rules =
      'ford bridge swamp wood road hill town fort camp mill well tower marsh dune cliff ridge'.split(
        ' ',
      );
    const book = (count) =>
      `# Land\n\n## 1 Ground\n\n${rules
        .slice(0, count)
        .map((name, at) => `1.${at + 1} A ${name} costs ${at + 2} points.`)
        .join('\n\n')}`;
    const folder = workspace();
    const bring = (count, ...flags) =>
      vademecum(
        'import-book',
        folder.write('a.md', book(count)),
        '--into',
        'land',
        '--content',
        folder.root,
        ...flags,
      );
    await bring(16);
    expect((await bring(7, '--printing', '2')).err).toContain('lacks 9 of');
    expect((await bring(7, '--printing', '2', '--replace')).out).toContain('Removed: 9.');
  });

  test('names a link that the author had pointed elsewhere, and no other', async () => {
    const { root, write, edit, read } = workspace(undefined, 'games/ferry');
    const linked = (book) =>
      book
        .replace('A boat', '[A boat](#2-combat)')
        .replace('cavalry moves', '[cavalry](#2-combat) moves');
    const bring = (book, ...flags) =>
      vademecum(
        'import-book',
        write('../../a.md', linked(book)),
        '--into',
        'ferry',
        '--content',
        root,
        ...flags,
      );
    await bring(FIRST);
    edit('en/movement.mdx', '[A boat](combat)', '[A boat](#r1-1)');
    expect((await bring(SECOND, '--printing', '2')).out).toMatch(
      /Conflicts.*\(1\):\n {2}- 1\.4: one of its links/,
    );
    expect(read('en/_set-aside.md')).toContain('[A boat](#r1-1)');
  });

  test('follows a page that the author renamed, and leaves out a rule that they deleted', async () => {
    const { bring, read, edit, path, errors } = await ferry();
    renameSync(path('en/combat.mdx'), path('en/fighting.mdx'));
    edit('game.yaml', '- combat', '- fighting');
    edit('en/fighting.mdx', /## 2\.1[^#]*#r2-1[^#]*/, '');
    await bring(SECOND, '--printing', '2004');
    expect(headings(read('en/fighting.mdx'))).toEqual(['## 2.2 {#r2-2}', '## 2.3 {#r1-4}']);
    expect([existsSync(path('en/combat.mdx')), errors()]).toEqual([false, []]);
  });

  test('updates a game that was written by hand, and keeps its links and components', async () => {
    const folder = starter('en', 'es');
    const [before, ...others] = ['combat', 'index', 'basics'].map((slug) =>
      folder.read(`en/${slug}.mdx`),
    );
    const book = ['basics', 'turns', 'movement', 'combat', 'victory']
      .map((slug) =>
        folder
          .read(`en/${slug}.mdx`)
          .replace(/^---[^]*?title: (.*)[^]*?---/, '# $1')
          .replace(/ {#.*}|^<.*|^!\[.*/gm, '')
          .replace(/\[(.*?)\]\(.*?\)/g, '$1'),
      )
      .join('\n')
      .replace('round down', 'round up');
    const { code } = await vademecum(
      'import-book',
      folder.write('../../book.md', book),
      '--into',
      'two-rivers',
      '--printing',
      '2',
      '--content',
      folder.root,
    );
    expect([code, folder.read('en/combat.mdx')]).toEqual([
      0,
      before.replace('round down', 'round up'),
    ]);
    expect([folder.read('en/index.mdx'), folder.read('en/basics.mdx')]).toEqual(others);
  });

  test('is refused with no label, under an old one, for another book and past a faulty record', async () => {
    const folder = await ferry();
    const before = snapshot(folder);
    const other =
      '# Soup\n\n## 1 Stock\n\n1.1 Boil the bones.\n\n1.2 Skim off any foam.\n\n1.3 Salt it late.';
    expect((await folder.bring(SECOND)).err).toContain('--printing 2026');
    expect((await folder.bring(SECOND, '--printing', '1998')).err).toContain('another label');
    expect((await folder.bring(other, '--printing', '2')).err).toContain('hardly a printing');
    expect((await folder.bring(SPANISH, '--printing', '2')).err).toContain('add --lang es');
    expect(snapshot(folder)).toEqual(before);
    folder.edit('printings.json', '"format":1', '"format":2');
    expect((await folder.bring(SECOND, '--printing', '2')).err).toContain(
      'needs a newer Vademecum',
    );
    rmSync(folder.path('printings.json'));
    expect((await folder.bring(SECOND, '--printing', '2')).code).toBe(0);
  });
});

describe('a translated book', () => {
  test('of the same printing gets the original’s pages and ids, and nothing is behind', async () => {
    const { read, faults } = await ferry({ translated: true });
    for (const slug of ['movement', 'combat', 'night'])
      expect(headings(read(`es/${slug}.mdx`))).toEqual(headings(read(`en/${slug}.mdx`)));
    expect(read('es/strings.yaml')).toContain('title: La barca');
    expect(faults()).toEqual([]);
  });

  test('of an older printing is renumbered, and is behind where the original was reworded', async () => {
    const { bring, read, game } = await ferry();
    await bring(SECOND, '--printing', '2004');
    const { out } = await bring(SPANISH, '--lang', 'es');
    expect(out).toMatch(
      /going by the printing 1998[^]*no match.*\(2\): 3, 3\.1\.\n.*stands in \(1\): 1\.1\./,
    );
    expect(headings(read('es/movement.mdx'))).toEqual([
      '## 1.2 {#r1-1}',
      '## 1.3 {#r1-2}',
      '## 1.4 {#r1-3}',
    ]);
    expect(read('es/combat.mdx')).toContain('la regla 2.3.');
    expect(game().wordings.get('es').behind).toMatchObject([
      { name: 'movement#r1-2', was: expect.stringContaining('a swamp must stop') },
    ]);
  });

  test('has a rule that may be another listed, and marked for readers', async () => {
    const { bring, behind } = await ferry();
    const odd = SPANISH.replace(
      /(?<=1\.4 )Una unidad derrotada.*/,
      'Con 7 u 8 puntos de victoria ganas.',
    );
    const { out } = await bring(odd, '--lang', 'es');
    expect(out).toMatch(/Doubtful matches.*\n {2}- 1\.4 was taken for 1\.4 \(movement#r1-4\)/);
    expect(behind()).toEqual(['movement#r1-4']);
  });

  test('is updated by --printing, where an edit stands unless the book changed that rule too', async () => {
    const { bring, read, edit } = await ferry({ translated: true });
    expect((await bring(SPANISH, '--lang', 'es')).err).toContain('already has this book in es');
    edit('es/movement.mdx', 'debe detenerse', 'ha de parar');
    edit('es/movement.mdx', 'derrotada', 'vencida');
    const next = SPANISH.replace('su propio borde', 'su borde').replace('Suma las', 'Añade las');
    const { out } = await bring(next, '--lang', 'es', '--printing', 'revised');
    expect(read('es/movement.mdx')).toMatch(
      /ha de parar[^]*derrotada se retira 2 hexágonos hacia su borde/,
    );
    expect(read('es/combat.mdx')).toContain('Añade las');
    expect(read('es/_set-aside.md')).toContain('vencida');
    expect(out).toMatch(/Edited here and changed in the book.*\(1\): 1\.4/);
  });

  test('in a language with no locale keeps its rules’ numbers', async () => {
    const { bring, read } = await ferry();
    await bring(FIRST.replace('## 2 Combat', '## Kapitel 2: Kampf'), '--lang', 'de');
    expect(read('de/combat.mdx')).toContain("title: 'Kapitel 2: Kampf'");
  });
});
