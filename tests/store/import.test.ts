import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { importFile, importText } from '../../src/store/import.ts';
import { KEY } from '../../src/store/open-store.ts';
import { CHECKS } from '../../src/store/slots.ts';
import { browserWith, entry, idsOf, play, sample } from './support.ts';

const SEED = { seed: 3, numRuns: 300 };

test('a format 1 backup joins what is there, and what it replaces can be restored', () => {
  const { tab, storage, aside } = browserWith(sample('store'));
  expect(importText(tab(), storage, sample('backup'))).toEqual({ added: 2, replaced: true });
  expect(idsOf(tab())).toEqual(['a1', 'b1', 'a2', 'b2']);
  expect(tab().games()).toMatchObject({
    'east-front': {
      settings: { side: 'german', date: '1944-07' },
      charts: { 'impulse-2': { ':1': 'Panzer' } },
    },
    'civil-war': { tracker: { game: { turns: 8 } } },
    'sea-lanes': { convoys: [1, 2] },
  });
  importText(tab(), storage, aside()[0]!);
  expect(tab().games()['east-front']?.settings?.side).toBe('soviet');
});

test('a store’s own backup adds and replaces nothing', () => {
  const { tab, storage, aside } = browserWith(sample('store'));
  expect(importText(tab(), storage, sample('store'))).toEqual({ added: 0, replaced: false });
  expect(aside()).toEqual([]);
});

test.each([
  ['empty', '', { refused: 'not-a-backup' }],
  ['other JSON', '{"name":"x"}', { refused: 'not-a-backup' }],
  ['cut short', sample('backup').slice(0, 200), { refused: 'not-a-backup' }],
  ['newer', '{"format":2}', { refused: 'newer' }],
  [
    'damaged',
    sample('backup').replace('"dice": [6]', '"dice": [1e999]'),
    { refused: 'damaged', part: 'east-front/log' },
  ],
])('a file that is %s changes nothing', (_, text, outcome) => {
  const { tab, storage, items } = browserWith(sample('store'));
  expect(importText(tab(), storage, text)).toEqual(outcome);
  expect([...items]).toEqual([[KEY, sample('store')]]);
});

test.each([0, 150])(
  'a backup that does not fit in %i spare characters changes nothing',
  (spare) => {
    const text = JSON.stringify(JSON.parse(sample('store')));
    const { tab, storage, items } = browserWith(text, text.length + spare);
    const open = tab();
    expect(importText(open, storage, sample('backup'))).toEqual({ refused: 'full' });
    expect([[...items], idsOf(open)]).toEqual([[[KEY, text]], ['a1', 'a2']]);
  },
);

test('a file over 10 MB is refused unread', async () => {
  const { tab, storage } = browserWith();
  const file = new Blob([new Uint8Array(10_000_001)]);
  const read = vi.spyOn(file, 'text');
  expect(await importFile(tab(), storage, file)).toEqual({ refused: 'too-large' });
  expect(read).not.toHaveBeenCalled();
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
      const { tab, storage, items, aside } = browserWith(sample('store'));
      if ('refused' in importText(tab(), storage, text))
        return void expect([...items]).toEqual([[KEY, sample('store')]]);
      for (const copy of aside()) importText(tab(), storage, copy);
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
