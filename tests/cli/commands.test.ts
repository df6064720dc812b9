import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { bookOf } from '../../src/core/book/rules.ts';
import { chances, resolve } from '../../src/core/index.ts';
import { vademecum } from '../support/command.ts';
import { loadContent, loadTable } from '../support/content.ts';
import { starter, tabbed, workspace } from '../support/workspace.ts';

const ODDS = tabbed('|1:1|2:1|3:1', '1-2|A1|A1|D1', '3-4|A2|D1|D2 - Adv 1', '5-6|-|D2|DE');

async function importInto(folder, chart, into = 'mine/combat', ...flags) {
  return vademecum(
    'import',
    workspace().write('chart.tsv', chart),
    '--into',
    into,
    '--content',
    folder.root,
    ...flags,
  );
}

const faultsBesideMeanings = (folder) =>
  folder.faults().filter((fault) => !/^locales|warning: These still say/.test(fault));

describe('new', () => {
  test('makes a folder with no faults, whose schema lines lead to schemas', async () => {
    const folder = workspace();
    folder.write('chart.csv', 'mine');
    expect((await vademecum('new', folder.root)).code).toBe(0);
    expect(folder.faults()).toEqual([]);
    expect(folder.read('chart.csv')).toBe('mine');
    for (const [file, key] of [
      ['game.yaml', 'original'],
      ['tables/combat.yaml', 'dice'],
      ['en/strings.yaml', 'glossary'],
    ]) {
      const [, schema] = /\$schema=(\S+)/.exec(folder.read(`games/two-rivers/${file}`));
      expect(
        JSON.parse(folder.read(`games/two-rivers/${file}/../${schema}`)).properties,
      ).toHaveProperty(key);
    }
    const table = await loadTable('two-rivers/combat', folder.root);
    expect(resolve(table, { attack: 7, defence: 3, terrain: 'woods', guns: 2 }, [4]).result).toBe(
      'R',
    );
  });

  test.each(['pl es it en', 'es en it pl', 'it pl en es', 'en it pl es'])(
    'in %s, as one book with the translations marked as current',
    async (tags) => {
      const { root } = workspace();
      const [original, ...others] = tags.split(' ');
      await vademecum('new', root, ...tags.split(' ').flatMap((lang) => ['--lang', lang]));
      const content = loadContent(root);
      expect([content.games[0].original, content.faults]).toEqual([original, []]);
      for (const lang of others)
        expect(existsSync(`${root}/games/two-rivers/${lang}/translated.json`)).toBe(true);

      const { rules, citersOf } = bookOf(content, content.games[0], original);
      const citing = (cited) =>
        citersOf(rules.find(({ number }) => number === cited)).map(({ number }) => number);
      expect(rules.filter(({ anchor, number }) => anchor && number)).toHaveLength(31);
      // A range, a list, and "1.5 hexes".
      expect(['3.2', '4.6', '3.3.1', '1.5'].map(citing)).toEqual([
        ['1.2.1', '2.2'],
        ['2.2', '4.4', '5.1'],
        ['4.6.2'],
        [],
      ]);
    },
  );

  test('leaves a folder that holds games alone', async () => {
    const folder = starter();
    folder.edit('en/strings.yaml', 'Two Rivers', 'Mine');
    expect(await vademecum('new', folder.root)).toMatchObject({
      code: 1,
      err: expect.stringContaining('already holds games'),
    });
    expect(folder.read('en/strings.yaml')).toContain('Mine');
  });
});

describe('import', () => {
  test('--json prints the grid and nothing else', async () => {
    const { code, out, err } = await vademecum(
      'import',
      workspace().write('a.txt', ODDS),
      '--json',
    );
    expect(code).toBe(0);
    expect(JSON.parse(out)).toEqual({
      columns: ['1 to 1', '2 to 1', '3 to 1'],
      rows: ['1..2', '3..4', '5..6'],
      cells: [
        ['A1', 'A1', 'D1'],
        ['A2', 'D1', 'D2+1'],
        ['-', 'D2', 'DE'],
      ],
    });
    expect(err).toContain('is D2+1');
  });

  test('a header in curly quotation marks is kept', async () => {
    const folder = workspace();
    await importInto(folder, tabbed('Die|“Fast” boats|Barges', '1-3|A|B', '4-6|B|A'));
    expect(faultsBesideMeanings(folder)).toEqual([]);
    const { inputs } = await loadTable('mine/combat', folder.root);
    expect(inputs[0]).toMatchObject({ options: ['“Fast” boats', 'Barges'] });
  });

  test('--needs makes bare numbers into rolls', async () => {
    const folder = workspace();
    const chart = tabbed('|0-6|7-12', 'Tank|10|9', 'Squad|8|4');
    await importInto(folder, chart, 'mine/hit', '--needs', 'at-most');
    expect(faultsBesideMeanings(folder)).toEqual([]);
    // Two dice make 2, 3 or 4 in 1 + 2 + 3 ways.
    expect(chances(await loadTable('mine/hit', folder.root), { row: 'Squad', column: 7 })).toEqual([
      { result: 'success', count: 6, outOf: 36 },
      { result: 'failure', count: 30, outOf: 36 },
    ]);
    const { out } = await importInto(folder, chart, 'mine/other', '--dice', '2d6');
    expect(out).toContain('give --needs at-least or --needs at-most');
  });

  test.each([
    ['at-least', '6/4'],
    ['at-least', '4-'],
    ['at-least', '5*'],
    ['at-least', '½'],
    ['at-most', '-1'],
    ['at-most', '4+'],
    ['at-most', '00'],
    [undefined, '6+/4+'],
  ])('--needs %s stops at the cell %s', async (needs, cell) => {
    const folder = workspace();
    const plus = needs ? '' : '+';
    const chart = tabbed('|Far|Near', `2|3${plus}|${cell}`, `1|5${plus}|4${plus}`);
    const flags = needs ? ['--needs', needs] : [];
    const { code, err } = await importInto(folder, chart, 'mine/hit', ...flags);
    expect([code, readdirSync(folder.root)]).toEqual([1, []]);
    expect(err).toContain(`(cell C2): error: "${cell}" is not one number to roll`);
  });

  test.each([
    ['1:2|1:1|3:1', '1-3|4-6', [undefined, undefined, undefined, undefined]],
    ['≤1:2|1:1|3:1', '1-3|4+', ['D', undefined, undefined, 'E']],
    ['1:2|1:1|3:1+', '3 or less|4-6', [undefined, 'F', 'B', undefined]],
    ['<1:1|1:1|3:1 o più', '1-3|4-6', ['D', 'F', undefined, undefined]],
  ])('past the ends of %s by %s, only an open end gives a result', async (odds, rolls, results) => {
    const folder = workspace();
    const [low, high] = rolls.split('|');
    const chart = tabbed(`|${odds}`, `${low}|A|B|C`, `${high}|D|E|F`);
    const { out } = await importInto(folder, chart, 'mine/combat', '--dice', '1d6');
    expect(out).toContain('set "below" or "above" in games/mine/tables/combat.yaml');
    const table = await loadTable('mine/combat', folder.root);
    const answers = [{ defence: 20 }, { attack: 20 }, { modifier: -9 }, { modifier: 9 }].map(
      (inputs) => resolve(table, { attack: 1, defence: 1, ...inputs }, [5]),
    );
    expect(answers.map(({ result }) => result)).toEqual(results);
    expect(answers.map(({ status, trace }) => [status, trace.notes.map(({ id }) => id)])).toEqual(
      results.map((result) => (result ? ['resolved', []] : ['unavailable', ['combat-ends']])),
    );
  });

  const numbered = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
  const rowsOf = (from, to, cells = 'A|D') => numbered(from, to).map((row) => `${row}|${cells}`);
  test.each([
    [['2d6|1:1|2:1', ...rowsOf(1, 12)], { count: 2, min: 1, max: 6 }, 'rows', false],
    [['1d6 + leader|1:1|2:1', ...rowsOf(1, 8)], { count: 1, min: 1, max: 6 }, 'rows', false],
    [['k6|1:1|2:1', ...rowsOf(0, 9)], { count: 1, min: 1, max: 6 }, 'rows', false],
    [['d10|1:1|2:1', ...rowsOf(0, 9)], { count: 1, min: 0, max: 9 }, 'rows', false],
    [['Men \\ Die|1|2|3|4|5|6', ...rowsOf(1, 6, 'A|A|A|D|D|D')], { max: 6 }, 'columns', false],
    [['Die|1:1|2:1', ...rowsOf(1, 12)], { max: 12 }, 'rows', true],
    [['Men|1|2|3|4|5|6', 'Open|A|A|D|D|D|D', 'Wood|A|A|A|A|D|D'], { max: 6 }, 'columns', true],
  ])('the corner names the dice, or they are in doubt: %#', async (lines, dice, axis, inDoubt) => {
    const folder = workspace();
    await importInto(folder, tabbed(...lines));
    const table = await loadTable('mine/combat', folder.root);
    expect(table.steps).toMatchObject([{ dice, [axis]: { source: { kind: 'roll' } } }]);
    expect(table.notes.some(({ id }) => id === 'combat-dice')).toBe(inDoubt);
  });

  test('players are told of dice and steps that were guessed, and sides keep their names', async () => {
    const folder = workspace();
    const rows = ['0-3|1|0|1|1|0|1', '4-7|1|1|0|2|0|3'];
    await importInto(folder, tabbed('|1||2||4|', '|Def|Att|Def|Att|Def|Att', ...rows));
    const { trace } = resolve(await loadTable('mine/combat', folder.root), { column: 3 }, [2]);
    expect(trace.notes).toEqual([
      { id: 'combat-dice', standing: 'doubtful' },
      { id: 'combat-steps', standing: 'doubtful' },
    ]);
    expect(folder.read('games/mine/en/table-combat.yaml')).toContain('{ left: Def, right: Att }');
  });

  test('--encoding takes only a label that exists', async () =>
    expect(await importInto(workspace(), ODDS, 'a/b', '--encoding', 'ansi')).toMatchObject({
      code: 2,
      err: expect.stringContaining('There is no encoding "ansi"'),
    }));

  test('--roll says which headers are the roll', async () => {
    const folder = workspace();
    const chart = tabbed('|1-3|4-6', '1-2|A|B', '3-6|C|D');
    expect((await importInto(folder, chart)).out).toContain('give --roll columns');
    await importInto(folder, chart, 'mine/fire', '--roll', 'columns');
    expect(resolve(await loadTable('mine/fire', folder.root), { row: 1 }, [5]).result).toBe('B');
    expect(await importInto(folder, ODDS, 'mine/odds', '--roll', 'columns')).toMatchObject({
      code: 1,
      err: expect.stringContaining('they cannot be rolls'),
    });
  });

  test('a refusal names the file and the cell', async () => {
    const file = workspace().write('a.txt', ODDS.replace('3-4', '2-4'));
    expect(await vademecum('import', file, '--rows', 'bands')).toMatchObject({
      code: 1,
      out: '',
      err: expect.stringContaining(
        `${file}:3 (cell A3): error: The headers "1-2" and "2-4" overlap.`,
      ),
    });
    expect(await vademecum('import', `${file}x`)).toMatchObject({
      code: 1,
      err: `There is no file ${file}x.`,
    });
  });

  test.each([
    ['odds', ODDS, { attack: 7, defence: 2, shift: -1, modifier: 1 }, [4], 'D2'],
    [
      'two sides',
      tabbed('|1:1|2:1', '1-5|1/0|0/1R', '6-10|-|-/2R'),
      { attack: 2, defence: 1 },
      [0],
      '-/2R',
    ],
    [
      'a difference',
      tabbed('|≤-1|0|+1', '2-6|A|B|C', '7-12|D|E|F'),
      { attack: 3, defence: 3 },
      [3, 4],
      'E',
    ],
    [
      'percentages',
      tabbed('|50%|100%|200%', '01-50|A|B|C', '51-00|D|E|F'),
      { attack: 3, defence: 2 },
      [51],
      'E',
    ],
    [
      'firepower and a d66',
      tabbed('|1|2|4|8', '11-36|-|-|1MC|K/1', '41-66|-|1MC|2MC|KIA'),
      { column: 7 },
      [4, 1],
      '2MC',
    ],
    [
      'named columns',
      tabbed('|Clear|Deep woods', '0-4|a: b|"6"" back"', '5-9|#1|*'),
      { column: 'Deep woods' },
      [0],
      '6" back',
    ],
    [
      'dice along the top',
      tabbed('|1-3|4-6', '1:1|A|B', '2:1|C|D'),
      { attack: 2, defence: 1 },
      [1],
      'C',
    ],
    [
      'numbers to reach',
      tabbed('|1-2|3-9', 'Rifle|4+|9+', 'Pistol|6+|-'),
      { row: 'Rifle', column: 5 },
      [4, 5],
      'success',
    ],
    ['one column', tabbed('Die|Weather', '1-4|Clear', '5-6|Heavy rain'), {}, [5], 'Heavy rain'],
    [
      'no dice',
      tabbed('|Foot|Horse', 'Road|1|1', 'Woods|2|4'),
      { row: 'Woods', column: 'Horse' },
      [],
      '4',
    ],
    [
      'header lines',
      tabbed('Open|1:1|2:1|3:1', 'Town|2:1|4:1|', '1-3|A|B|C', '4-6|D|E|F'),
      { attack: 3, defence: 1, line: 'Town' },
      [6],
      'D',
    ],
    [
      'numbers to reach among words',
      tabbed('|1-2|3-9', 'Rifle|4+|9+', 'Pistol|6+|NA'),
      { row: 'Rifle', column: 5 },
      [4, 4],
      'failure',
    ],
    [
      'a d66 with open ends',
      tabbed('|1:1|2:1', '≤10|A|B', '11-36|C|D', '41-66|E|F', '67+|G|H'),
      { attack: 2, defence: 1, modifier: 1 },
      [6, 6],
      'H',
    ],
  ])('--into makes a working table of %s', async (_, chart, inputs, dice, result) => {
    const folder = workspace();
    expect(await importInto(folder, chart)).toMatchObject({ code: 0 });
    expect(faultsBesideMeanings(folder)).toEqual([]);
    expect(resolve(await loadTable('mine/combat', folder.root), inputs, dice)).toMatchObject({
      status: 'resolved',
      result,
    });
  });

  test.each([
    ['0|1|2|3|4|5|6|7', 6],
    ['-1|0|1|2-9|10|11', 10],
    ['≤0|1-14|≥15', 36],
    ['3-9|10-18', 216],
  ])('rows %s suggest dice with %i throws, and the guess is told', async (rows, outOf) => {
    const folder = workspace();
    const { out } = await importInto(
      folder,
      tabbed('|1:1|2:1', ...rows.split('|').map((row) => `${row}|A|B`)),
    );
    expect(out).toContain('The dice are a guess');
    expect(chances(await loadTable('mine/combat', folder.root), { attack: 1, defence: 1 })).toEqual(
      [{ result: 'A', count: outOf, outOf }],
    );
  });

  test("in an existing game it writes in the original language, and borrows no code's meaning", async () => {
    const folder = starter('pl');
    const before = folder.read('game.yaml');
    await importInto(folder, ODDS, 'two-rivers/siege');
    expect(faultsBesideMeanings(folder)).toEqual([]);
    expect(folder.read('game.yaml')).toBe(before);
    expect(folder.read('pl/table-siege.yaml')).toContain('D#: Jeszcze nie opisano.');
    const { orders } = resolve(
      await loadTable('two-rivers/siege', folder.root),
      { attack: 3, defence: 1 },
      [1],
    ).trace;
    expect(orders).toEqual([{ code: 'D#', count: 1 }]);
  });

  test('it writes nothing when any file exists', async () => {
    const folder = starter();
    folder.write('en/siege.mdx', 'mine');
    expect(await importInto(folder, ODDS, 'two-rivers/siege')).toMatchObject({
      code: 1,
      err: expect.stringContaining('en/siege.mdx: error: This file exists'),
    });
    expect(folder.read('en/siege.mdx')).toBe('mine');
    expect(readdirSync(folder.path('tables'))).toEqual(['combat.tsv', 'combat.yaml']);
  });

  test.each(['../x/y', 'Mine/combat', 'mine', 'mine/sheet', 'search/combat'])(
    '--into %s is refused',
    async (into) => {
      const folder = workspace();
      expect((await importInto(folder, ODDS, into)).code).toBe(2);
      expect(readdirSync(folder.root)).toEqual([]);
    },
  );

  test('it does not write among the bundled games unasked', async () => {
    const { code, err } = await vademecum(
      'import',
      workspace().write('a.tsv', ODDS),
      '--into',
      'mine/combat',
    );
    expect([code, existsSync('content/games/mine')]).toEqual([2, false]);
    expect(err).toContain('--content DIR');
  });
});

describe('check', () => {
  test('gives every fault, then the coverage, and fails on errors only', async () => {
    const folder = starter();
    folder.write('de/index.mdx', folder.read('en/index.mdx'));
    const warned = await vademecum('check', '--content', folder.root);
    expect(warned.code).toBe(0);
    expect(warned.out).toMatch(/^de +two-rivers +1\/6 +0\/\d+ +\d+%$/m);
    expect(warned.out).toMatch(
      /locales\/de.yaml: warning: Not translated into de: .*\n +Until then they show in en\./,
    );

    folder.edit('tables/combat.tsv', 'D3R', 'X9');
    folder.edit('en/index.mdx', '(combat)', '(combta)');
    const { code, out } = await vademecum('check', '--content', folder.root);
    expect(code).toBe(1);
    expect(out).toMatch(
      /Did you mean "combat"\?[^]*combat.tsv:5 \(cell F5\)[^]*Language[^]*2 errors, \d+ warnings\.$/,
    );
  });

  test.each([
    ['en', 'Not yet described.'],
    ['es', 'Aún sin describir.'],
    ['it', 'Non ancora descritto.'],
    ['pl', 'Jeszcze nie opisano.'],
  ])('in %s, "%s" is not done', async (lang, standIn) => {
    const folder = workspace();
    await importInto(folder, tabbed('|1:1|2:1', '1-3|AE|EX', '4-6|EX|-'), 'mine/a', '--lang', lang);
    const check = async () => {
      const { code, out } = await vademecum('check', '--content', folder.root);
      const [, done, all, percent] = /mine +2\/2 +(\d+)\/(\d+) +(\d+)%/.exec(out).map(Number);
      return { code, out, left: all - done, percent };
    };
    const before = await check();
    expect(before).toMatchObject({ code: 0, left: 2 });
    expect(before.percent).toBeLessThan(100);
    expect(before.out).toContain(
      `warning: These still say "${standIn}": tables.a.legend.AE, tables.a.legend.EX.`,
    );
    for (const meaning of ['One', 'Two'])
      folder.edit(`games/mine/${lang}/table-a.yaml`, standIn, meaning);
    expect(await check()).toMatchObject({ left: 0, percent: 100 });
  });

  test('--schemas writes them afresh', async () => {
    const folder = starter();
    folder.write('../../schemas/table.json', '{}');
    await vademecum('check', '--schemas', '--content', folder.root);
    expect(folder.read('../../schemas/table.json')).toContain('strongest');
  });
});
