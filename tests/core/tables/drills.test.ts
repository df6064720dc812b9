// One table for each kind of procedure. The counts come from listing all throws on paper.
import { describe, expect, test } from 'vitest';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { chances, resolve } from '../../../src/core/index.ts';
import { outcomesFor } from '../../../src/core/tables/chances.ts';
import { explainOrders } from '../../../src/core/tables/sentences/answer.ts';
import { explain } from '../../../src/core/tables/sentences/explain.ts';
import { modifierLines } from '../../../src/core/tables/sentences/key.ts';
import { resultLabel } from '../../../src/core/tables/sentences/labels.ts';
import { meaningsOf } from '../../../src/core/tables/sentences/meanings.ts';
import { procedureLines } from '../../../src/core/tables/sentences/procedure.ts';
import { deal } from '../../../src/aids/practice/deal.ts';
import { UNFILLED } from '../../support/unfilled.ts';
import { vademecum } from '../../support/command.ts';
import { bundledContent, loadContent, loadTable, PROCEDURES } from '../../support/content.ts';
import { asCounts } from '../../support/procedures.ts';

// The drills are in English alone, and the interface is in every language.
const content = {
  ...loadContent(PROCEDURES),
  languages: bundledContent().languages,
  catalogues: new Map(),
};
const tables = Object.fromEntries(
  content.games.flatMap((game) => game.tables.map((table) => [table.id, table])),
);
const words = (id, lang = 'en') =>
  catalogueOf(
    content,
    lang,
    content.games.find((game) => game.id === tables[id].game),
    id,
  );
const reasons = (id, inputs, dice) =>
  explain(words(id), tables[id], resolve(tables[id], inputs, dice)).map(({ text }) => text);

/** Written as `0 81; 1 324`, with no heed to spaces in a result. */
const counts = (text: string, outOf: number) => ({
  ...Object.fromEntries(
    text.split('; ').map((each) => {
      const [, result, count] = /^(.*) (\d+)$/.exec(each);
      return [result.replaceAll(' ', ''), Number(count)];
    }),
  ),
  outOf,
});

test('the folder has no fault', () => expect(content.faults).toEqual([]));

test.each([
  ['pool', { guards: 4 }, '0 81; 1 324; 2 486; 3 324; 4 81', 1296],
  [
    'pool',
    { militia: 3, guards: 3 },
    '0 3375; 1 12150; 2 16605; 3 10692; 4 3321; 5 486; 6 27',
    46656,
  ],
  ['pool', {}, '0 1', 1],
  [
    'symbols',
    { count: 3 },
    'H0R0 8; H0R1 12; H0R2 6; H0R3 1; H1R0 36; H1R1 36; H1R2 9; H2R0 54; H2R1 27; H3R0 27',
    216,
  ],
  ['opposed', { attackers: 3, defenders: 2 }, '0 2275; 1 2611; 2 2890', 7776],
  ['opposed', { attackers: 2, defenders: 2 }, '0 581; 1 420; 2 295', 1296],
  ['opposed', { attackers: 3, defenders: 1 }, '0 441; 1 855', 1296],
  [
    'exchange',
    {},
    '0/0 defender 2; 0/1 attacker 2; 0/2 attacker 2; 1/0 defender 8; 1/1 defender 8; 1/2 attacker 8; 2/0 defender 2; 2/1 defender 2; 2/2 defender 2',
    36,
  ],
  [
    'exchange',
    { bonus: 2 },
    '0/1 attacker 2; 0/2 attacker 4; 1/1 defender 8; 1/2 attacker 16; 2/1 defender 2; 2/2 defender 4',
    36,
  ],
  ['overrun', { attack: 4, defence: 3 }, '0 2; 1 3; 2 1', 6],
  ['overrun', { attack: 4, defence: 2 }, '0 1; 1 3; 2 2', 6],
  ['overrun', { attack: 9, defence: 3 }, '1 1; 2 2; 3 3', 6],
  ['overrun', { attack: 6, defence: 1 }, 'overrun 1', 1],
  ['overrun', { attack: 1, defence: 0 }, 'overrun 1', 1],
  ['factor', { strength: 7 }, '11 1; 2 2; 4 3', 6],
  ['factor', { strength: 2 }, '1 5; 3 1', 6],
  ['sniper', { sniper: true }, '- 3; 1 2; 1L 1', 6],
  ['sniper', { sniper: true, modifier: 2 }, '- 1; 1 2; 1L 3', 6],
  ['sniper', { modifier: 2 }, '- 1; 1 5', 6],
  ['two-ways', {}, '0% 19; 0% R 8; 10% 7; 10% R 2', 36],
  ['wound', {}, '- 144; dead 36; out 1 6; out 2 6; out 3 6; out 4 6; out 5 6; out 6 6', 216],
  ['two-stage', {}, 'hit 8; miss 28', 36],
  ['retreat', {}, 'attacker 2; both 2; defender 2', 6],
  ['retreat', { town: true }, 'attacker 4; nobody 2', 6],
  ['weather', { date: '1942-01' }, 'Mud 4; Snow 2', 6],
  ['weather', { date: '1941-11' }, 'Mud 4; Snow 2', 6],
  ['weather', { date: '1942-10' }, 'Dry 4; Mud 2', 6],
  ['terrain', { terrain: 'bog' }, '3/Prohibited/Attacker halved 1', 1],
  ['morale', {}, '- 18; rout 6; shaken 6; steady 6', 36],
  ['morale', { quality: 1 }, '- 18; rout 3; shaken 6; steady 9', 36],
  // One gun in smoke hits on 5 or 6, and the hit stands on a save of 1 to 4.
  ['salvo', { guns: 1, smoke: true }, '0 28; 1 8', 36],
  ['salvo', { guns: 1, smoke: true, skill: 6 }, '0 32; 1 4', 36],
  // The attacker's fire in cover gives 1 on 5 or 6. The defender's gives 1 on a 6.
  ['duel', { attack: 5, defence: 2, cover: true }, '0/0 20; 0/1 10; 1/0 4; 1/1 2', 36],
])('%s with %o', (id, inputs, expected, outOf) => {
  const found = chances(tables[id], inputs).map((each) => ({
    ...each,
    result: each.result.replaceAll(' ', ''),
  }));
  expect(asCounts(found)).toEqual(counts(expected, outOf));
});

test.each([
  ['pool', { militia: 2, guards: 3 }, [1, 2, 3, 4, 1], '3'],
  ['symbols', { count: 4 }, [2, 4, 5, 3], 'H2R1'],
  ['opposed', { attackers: 3, defenders: 2 }, [2, 6, 4, 4, 5], '1'],
  ['exchange', { bonus: 2 }, [3, 2], '1/2 attacker'],
  ['overrun', { attack: 6, defence: 1 }, [], 'overrun'],
  ['two-ways', {}, [1, 3], '10%R'],
  ['wound', {}, [4], '-'],
  ['wound', {}, [5, 3], 'dead'],
  ['wound', {}, [5, 4, 2], 'out 2'],
  ['two-stage', {}, [4], 'miss'],
  ['two-stage', {}, [5, 3], 'hit'],
  ['morale', { quality: 2 }, [3], '-'],
  ['morale', { quality: 2 }, [4, 1], 'shaken'],
  ['salvo', { guns: 2 }, [1, 3], '0'],
  ['salvo', { guns: 3 }, [4, 6, 1, 5, 2], '1'],
])('%s with %o asks for %j and no more, and gives %s', (id, inputs, dice, result) => {
  for (let entered = 0; entered < dice.length; entered++)
    expect(resolve(tables[id], inputs, dice.slice(0, entered)).status).toBe('needs-roll');
  expect(resolve(tables[id], inputs, [...dice, 6, 6])).toMatchObject({ result, trace: { dice } });
});

test('the library loads a drill, and counts 80 dice to the nearest number', async () => {
  const all = chances(await loadTable('drills/pool', PROCEDURES), { militia: 40, guards: 40 });
  expect(all).toHaveLength(81);
  expect(all[0]).toEqual({ result: '0', count: Number(15n ** 40n), outOf: Number(6n ** 80n) });
  expect(all[80].count).toBe(Number(3n ** 40n));
});

describe('dice that were only counted', () => {
  // 1000, plus 1, 2, 4, 8, 16 and 32 for the faces that it may have shown.
  const [fourUp, threeDown] = [1056, 1007];
  test('stand for any of their faces', () =>
    expect(resolve(tables.salvo, { guns: 2 }, [fourUp, threeDown, 1]).result).toBe('1'));

  test.each([
    [{ smoke: true }, fourUp],
    [{}, 1000],
    [{}, 1064],
    [{}, 1056.5],
  ])('are refused with %o and %d, where the face would matter', (inputs, die) =>
    expect(resolve(tables.salvo, { guns: 1, ...inputs }, [die]).status).toBe('invalid'),
  );
});

describe('an order for one half', () => {
  const told = (town, die) =>
    explainOrders(
      words('storm'),
      tables.storm,
      resolve(tables.storm, { town }, [die]).trace.orders,
    ).map(({ text }) => text);
  test('spares the defender in a town, and never the attacker', () => {
    expect(told(false, 3)).toEqual(['Retreats.', 'Retreats.']);
    expect(told(true, 3)).toEqual(['Retreats.', 'Holds the town.']);
  });
});

describe('lists of units', () => {
  const strengths = (inputs) => {
    const { attack, defence } = resolve(tables.assault, { attack: 1, defence: 1, ...inputs }).trace
      .values;
    return [attack, defence];
  };
  test.each([
    [{ attack: '4+3+6' }, 13, 1],
    [{ attack: 1.125 }, 1, 1],
    [{ attack: '3:river+3:river' }, 2, 1],
    [{ attack: '3:river 3:river' }, 2, 1],
    [{ attack: '1:river+5:armour' }, 11, 1],
    [{ attack: '1:river+5:armour', woods: true }, 6, 1],
    [{ attack: '5:river:armour' }, 5, 1],
    [{ defence: '3:unsupplied+3:unsupplied+1' }, 1, 4],
    [{ defence: '3:unsupplied+2:unsupplied+1' }, 1, 4],
  ])('%o comes to %d against %d', (inputs, ...both) => expect(strengths(inputs)).toEqual(both));

  test.each(['4:rivre', '4:unsupplied', '3:1', ':river'])('%s is refused', (attack) =>
    expect(resolve(tables.assault, { attack, defence: 1 }).status).toBe('invalid'),
  );

  test('are explained unit by unit', () =>
    expect(reasons('assault', { attack: '4+3:river', defence: 2 }, []).slice(0, 4)).toEqual([
      'Across a river: 3 counts as 1.5.',
      'Rounded down: 1.',
      'Attack: 4 + 1 = 5.',
      '5 against 2 gives 2:1.',
    ]));
});

test('a doubt in another table shows wherever its cell is read or could be', () => {
  const notes = (inputs, dice) =>
    resolve(tables.duel, inputs, dice).trace.notes.map(({ id }) => id);
  expect(notes({ attack: 1, defence: 4 }, [])).toEqual(['smudge']);
  expect(notes({ attack: 1, defence: 4 }, [6, 6])).toEqual(['smudge']);
  expect(notes({ attack: 1, defence: 4 }, [6, 5])).toEqual([]);
  expect(notes({ attack: 1, defence: 3 }, [])).toEqual([]);
});

describe('chances by what they mean', () => {
  const meanings = (t, table, inputs) => asCounts(meaningsOf(t, outcomesFor(table, inputs)));
  test('add up the orders of each side', () =>
    expect(meanings(words('storm'), tables.storm, { town: true })).toEqual({
      'Attacker: Retreats': 4,
      'Attacker: Loses 1 step': 2,
      'Defender: Loses 1 step': 2,
      'Defender: Holds the town': 4,
      outOf: 6,
    }));

  test('give a count as so many or more', () =>
    expect(meanings(words('pool'), tables.pool, { guards: 3 })).toEqual({
      '1 hit, or more': 189,
      '2 hits, or more': 108,
      '3 hits': 27,
      outOf: 216,
    }));

  // At 3:1 the sheet has BR twice, D1 twice, X2 twice, D2, D3, and DE twice.
  test('join the orders that the author gave one meaning', () => {
    const game = bundledContent().games.find(({ id }) => id === 'east-front');
    const t = catalogueOf(bundledContent(), 'en', game, 'combat');
    expect(meanings(t, game.tables[0], { attack: 3, defence: 1 })).toEqual({
      'Attacker: Loses some steps': 4,
      'Defender: Loses some steps': 8,
      'Defender: Retreats': 6,
      'Defender: Is eliminated': 2,
      outOf: 10,
    });
  });

  test('are left out where they would only repeat the results', () =>
    expect(meaningsOf(words('morale'), outcomesFor(tables.morale, {}))).toEqual([]));
});

test('an explanation follows the steps in order', () => {
  expect(reasons('opposed', { attackers: 3, defenders: 2 }, [2, 6, 4, 4, 5])).toEqual([
    'Attacker: roll 3d6.',
    'Rolled: 6, 4, 2.',
    'Defender: roll 2d6.',
    'Rolled: 5, 4.',
    'Pairs: 6 against 5; 4 against 4.',
    'Ties go to: Defender.',
    'Pairs won (Attacker): 1.',
    'Pairs won (Defender): 1.',
  ]);
  expect(reasons('factor', { strength: 7 }, [6]).slice(-3)).toEqual([
    'Factor: 1.5.',
    'Hits: 7 × 1.5 = 10.5.',
    'Rounded up: 11.',
  ]);
});

test('the paper has all that a player needs to follow a procedure', () =>
  expect(procedureLines(words('salvo'), tables.salvo)[0].lines.map(({ text }) => text)).toEqual([
    'Roll 1d6 for each point of “Guns”, with the modifiers. Hits: one for each die that shows at least “Number to hit” (always on an unmodified 6).',
    'Saving throws: roll 1d6 for each point of “Hits”. Saved: one for each die that shows 5–6.',
    'Losses = Hits − Saved (at least 0).',
    'The result is “Losses”.',
  ]));

test.each(['en', 'es', 'it', 'pl'])('every drill is told in %s with no string missing', (lang) => {
  for (const [id, table] of Object.entries(tables)) {
    const t = words(id, lang);
    const answers = ['a', 'b', 'c', 'd'].flatMap((seed) => {
      const { facts, dice } = deal(table, seed);
      return [resolve(table, facts), resolve(table, facts, dice)];
    });
    const texts = [
      ...answers.flatMap((answer) => explain(t, table, answer).map(({ text }) => text)),
      ...answers.map(({ result = '-' }) => resultLabel(t, table, result)),
      ...[...procedureLines(t, table), ...modifierLines(t, table, [])].flatMap(
        ({ title, lines }) => [title, ...lines.map(({ text }) => text)],
      ),
    ];
    expect(texts.join('\n'), id).not.toMatch(UNFILLED);
  }
});

test('the command line takes symbols by name, and answers in sentences', async () => {
  const run = async (...args) => (await vademecum('resolve', '--content', PROCEDURES, ...args)).out;
  expect(await run('drills/symbols', 'count=3', '--dice', 'sword,flag,horse')).toContain(
    '\nH1R1\n',
  );
  expect(await run('drills/weather', 'date=1942-01', '--dice', '6')).toMatch(
    /5–6\.\n {2}Snow, and rivers freeze\.$/,
  );
  expect(await run('drills/terrain', 'terrain=bog')).toContain(
    'Foot: 3\n  Motor: Prohibited\n  Combat: Attacker halved',
  );
  expect(await run('drills/pool', 'guards=3')).toContain('50%  2 hits, or more');
});
