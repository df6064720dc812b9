import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { countDiffering, firstMisfit, playedGame } from '../../../src/site/saved/check.ts';
import { listCopies } from '../../../src/ui/store/copies.ts';
import {
  clearGame,
  importGames,
  readBackup,
  readBackupFile,
  restoreCopy,
} from '../../../src/ui/store/backup.ts';
import type { Store } from '../../../src/ui/store/open-store.ts';
import { KEY } from '../../../src/ui/store/sites.ts';
import { CHECKS } from '../../../src/ui/store/slots.ts';
import { bundledContent } from '../../support/content.ts';
import { browserWith, entry, idsOf, play, sample } from '../../support/store.ts';

vi.useFakeTimers();

const SEED = { seed: 3, numRuns: 300 };
const gamesOf = (name: 'store' | 'backup') => JSON.parse(sample(name)).games;

function importText(store: Store, text: string) {
  const backup = readBackup(text);
  return 'refused' in backup ? backup : importGames(store, backup.games);
}

const side = { name: '', formations: ['', ''] };
const game = (...log: string[]) => ({ sides: [side, side], log });
const tracked = (played, ...earlier) => ({ 'civil-war': { tracker: { game: played, earlier } } });

test('a format 1 backup joins what is there, and what it replaces can be restored', () => {
  const { tab } = browserWith(sample('store'));
  expect(importText(tab(), sample('backup'))).toHaveProperty('replaced', {
    'east-front': { settings: { side: 'soviet' } },
  });
  expect(idsOf(tab())).toEqual(['a1', 'b1', 'a2', 'b2']);
  expect(tab().games()).toMatchObject({
    'east-front': {
      settings: { side: 'german', date: '1944-07' },
      charts: { 'impulse-2': { ':1': 'Panzer' } },
    },
    'civil-war': { tracker: { game: { turns: 8 } } },
    'sea-lanes': { convoys: [1, 2] },
  });
  restoreCopy(tab(), listCopies(tab())[0]!);
  expect(tab().games()['east-front']?.settings?.side).toBe('soviet');
  expect(listCopies(tab())).toMatchObject([{ text: expect.stringContaining('german') }]);
});

test('a store’s own backup adds and replaces nothing', () => {
  const { tab, aside } = browserWith(sample('store'));
  expect(importText(tab(), sample('store'))).toMatchObject({ taken: {}, replaced: {} });
  expect([tab().games(), aside()]).toEqual([gamesOf('store'), []]);
});

test('a cleared game comes back after other play, which is kept in its turn', () => {
  const { tab } = browserWith(sample('store'));
  clearGame(tab(), 'civil-war');
  importGames(tab(), tracked(game('next')));
  restoreCopy(tab(), listCopies(tab())[0]!);
  expect(tab().games()).toEqual(gamesOf('store'));
  restoreCopy(tab(), listCopies(tab())[0]!);
  expect(tab().games()).toMatchObject(tracked(game('next')));
});

test('a game that takes most of the room can be cleared and restored', () => {
  const games = { big: { log: Array.from({ length: 100 }, (_, at) => entry(`e${at}`, at)) } };
  const text = JSON.stringify({ format: 1, games });
  const { tab } = browserWith(undefined, text.length + 200);
  importGames(tab(), games);
  expect([clearGame(tab(), 'big'), tab().games()]).toEqual([{ refused: 'full' }, games]);
  expect([clearGame(tab(), 'big', true), tab().games()]).toEqual([{ kept: true }, {}]);
  restoreCopy(tab(), listCopies(tab())[0]!);
  expect([tab().games(), listCopies(tab())]).toEqual([games, []]);
});

const many = Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [at, 'x']));

test.each([
  ['empty', '', { refused: 'not-a-backup' }],
  ['other JSON', '{"name":"x"}', { refused: 'not-a-backup' }],
  ['cut short', sample('backup').slice(0, 200), { refused: 'not-a-backup' }],
  ['newer', '{"format":2}', { refused: 'newer' }],
  [
    'endless',
    JSON.stringify({ format: 1, games: { a: { settings: many } } }),
    { refused: 'too-many' },
  ],
  [
    'damaged',
    sample('backup').replace('"dice": [6]', '"dice": [1e999]'),
    { refused: 'damaged', part: 'east-front/log' },
  ],
])('a file that is %s is refused', (_, text, outcome) => {
  expect(readBackup(text)).toEqual(outcome);
});

test.each([0, 150])(
  'a backup that does not fit in %i spare characters changes nothing',
  (spare) => {
    const text = JSON.stringify(JSON.parse(sample('store')));
    const { tab, items } = browserWith(text, text.length + spare);
    const open = tab();
    expect(importText(open, sample('backup'))).toEqual({ refused: 'full' });
    expect([[...items], idsOf(open), open.status()]).toEqual([[[KEY, text]], ['a1', 'a2'], {}]);
  },
);

test('a file over 10 MB is refused unread', async () => {
  const file = new Blob([new Uint8Array(10_000_001)]);
  const read = vi.spyOn(file, 'text');
  expect(await readBackupFile(file)).toEqual({ refused: 'too-large' });
  expect(read).not.toHaveBeenCalled();
});

describe('replaying a backup', () => {
  const rules = bundledContent().games.map(playedGame);
  const logged = (change, id = 'east-front') => ({ [id]: { log: [{ ...entry('a'), ...change }] } });
  const fighting = (inputs) => logged({ inputs: { attack: '13', defence: '4', ...inputs } });
  const shot = { table: 'fire', inputs: { range: '3', defence: '5' }, result: 'loss' };
  const shelling = {
    table: 'bombardment',
    inputs: { firepower: '14', trench: '1', cover: 'wood' },
    result: 'D1',
  };
  const charted = (chart, key, text) => ({
    'east-front': { charts: { [chart]: { [key]: text } } },
  });

  test.each([
    ['a misspelt move', tracked(game('next', 'nxet')), { kind: 'move', where: 2, text: 'nxet' }],
    ['a move out of turn', tracked(game('activate:0')), { kind: 'move', where: 1 }],
    ['a move after the end', tracked(game('end', 'next')), { kind: 'move', where: 2 }],
    ['a bad earlier game', tracked(game(), game('next', 'nxet')), { kind: 'move' }],
    [
      'a vast army',
      tracked({ sides: [side, { name: '', formations: Array(999).fill('') }], log: [] }),
      { kind: 'armies' },
    ],
    ['a die of 99', logged({ dice: [99] }), { game: 'east-front', kind: 'dice', text: '99' }],
    ['half a pip', logged({ dice: [2.5] }), { kind: 'dice' }],
    ['a die too many', logged({ dice: [6, 6] }), { kind: 'dice' }],
    ['no die', logged({ dice: [] }), { kind: 'dice' }],
    ['one die of two', logged({ ...shot, dice: [4] }, 'direct-fire'), { kind: 'dice' }],
    ['a bad further die', logged({ ...shelling, dice: [4, 7] }, 'alpine-front'), { kind: 'dice' }],
    ['a word for a number', fighting({ attack: 'many' }), { kind: 'input', text: 'attack=many' }],
    ['a negative strength', fighting({ defence: '-4' }), { kind: 'input' }],
    ['an unknown terrain', fighting({ terrain: 'lava' }), { kind: 'input' }],
    ['an unknown result', logged({ result: 'ZZ' }), { kind: 'result' }],
    ['a third side', { 'east-front': { settings: { side: 'swiss' } } }, { kind: 'setting' }],
    ['month 13', { 'east-front': { settings: { date: '1944-13' } } }, { kind: 'setting' }],
    [
      'a negative count',
      charted('bombers', 'spent/1944-07/soviet', '?flown=-2'),
      { kind: 'figure' },
    ],
    ['odd weather', charted('bombers', 'turn/1944-07', '?weather1=frogs'), { kind: 'figure' }],
    ['a long cell', charted('impulse-2', 'snow:5', '123456'), { kind: 'figure' }],
  ])('refuses %s', (_, games, fault) => {
    expect(firstMisfit(games, rules, {})).toMatchObject(fault);
  });

  test.each([
    ['the format 1 store', gamesOf('store')],
    ['unknown games, tables and slots', gamesOf('backup')],
    ['a further die', logged({ ...shelling, dice: [4, 2] }, 'alpine-front')],
    ['an input that has gone', fighting({ gas: 'true' })],
    ['a game that the tracker salvaged', tracked(game('next', 'next'), game('next', 'scout'))],
  ])('accepts %s', (_, games) => {
    expect(firstMisfit(games, rules, {})).toBeUndefined();
  });

  test('accepts and counts an entry whose cell has been corrected', () => {
    const games = logged({ result: 'D2' });
    expect([firstMisfit(games, rules, {}), countDiffering(games, rules)]).toEqual([undefined, 1]);
    expect(countDiffering(logged({}), rules)).toBe(0);
  });

  test('does not question what the browser holds, unless it has been altered', () => {
    const broken = tracked(game('scout'));
    expect(firstMisfit(broken, rules, broken)).toBeUndefined();
    expect(firstMisfit(logged({ dice: [99] }), rules, logged({}))).toMatchObject({ kind: 'dice' });
  });
});

const name = fc.constantFrom('east-front', 'other', '__proto__', 'constructor');
const slot = fc.constantFrom(...Object.keys(CHECKS), 'name', '__proto__');
const texts = fc.dictionary(fc.constantFrom('side', 'date', '__proto__'), fc.string());
const log = fc.array(fc.nat(9).map((at) => entry(`a${at}`, at)));
const value = fc.oneof(fc.jsonValue(), texts, log, fc.dictionary(name, texts));
const anyText = fc.oneof(
  { arbitrary: fc.string(), weight: 1 },
  { arbitrary: fc.json(), weight: 1 },
  {
    arbitrary: fc
      .dictionary(name, fc.dictionary(slot, value, { maxKeys: 2 }), { maxKeys: 2 })
      .map((games) => JSON.stringify({ format: 1, games })),
    weight: 6,
  },
);

test('any saved text gives sound slots, and is kept whole if any of it is dropped', async () => {
  await fc.assert(
    fc.property(anyText, (text) => {
      const { tab, aside } = browserWith(text);
      const open = tab();
      if (open.status().flaw) expect(aside()).toEqual([text]);
      else expect(JSON.stringify(open.games())).toBe(JSON.stringify(JSON.parse(text).games));
      play(open, 'new');
      expect([tab().status(), idsOf(tab())?.at(-1)]).toEqual([{}, 'new']);
    }),
    SEED,
  );
});

test('any import is refused with no change, or loses nothing', async () => {
  const before = JSON.parse(sample('store')).games['east-front'];
  await fc.assert(
    fc.property(anyText, (text) => {
      const { tab, items, aside } = browserWith(sample('store'));
      if ('refused' in importText(tab(), text))
        return void expect([...items]).toEqual([[KEY, sample('store')]]);
      for (const copy of aside()) importText(tab(), copy);
      const { settings, charts, log: entries } = tab().games()['east-front']!;
      expect(tab().status()).toEqual({});
      expect({ settings, charts }).toMatchObject({
        settings: before.settings,
        charts: before.charts,
      });
      expect(entries).toEqual(expect.arrayContaining(before.log));
    }),
    SEED,
  );
});
