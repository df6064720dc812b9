import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { openStore, type Store } from '../../../src/ui/store/open-store.ts';
import { KEY, rootSite } from '../../../src/ui/store/sites.ts';
import { browserWith, idsOf, play, storageOver } from '../../support/store.ts';

vi.useFakeTimers();

/** As in Chromium: writes take one order, and a process sees its own at once and the others' late. */
function processes(count: number) {
  const writes: { by: number; key: string; value: string | null }[] = [];
  const heard = Array<number>(count).fill(0);
  function view(who: number) {
    const items = new Map<string, string>();
    for (const [at, { by, key, value }] of writes.entries()) {
      if (at >= heard[who]! && by !== who) continue;
      if (value === null) items.delete(key);
      else items.set(key, value);
    }
    return items;
  }
  function open(by: number) {
    const storage = storageOver(
      () => view(by),
      (key, value) => writes.push({ by, key, value }),
    );
    const store = openStore(rootSite(() => storage));
    store.update();
    return store;
  }
  const tabs = heard.map((_, who) => open(who));
  function hear(who: number, most = Infinity) {
    heard[who] = Math.min(writes.length, heard[who]! + most);
    tabs[who]!.update();
  }
  function settle() {
    for (let round = 0; round < 3; round++) {
      tabs.forEach((_, who) => hear(who));
      vi.advanceTimersByTime(2000);
    }
  }
  return { tabs, open, hear, settle, view };
}

const change = (store: Store, slots: (old) => object) =>
  store.update((games) => ({
    ...games,
    'east-front': { ...games['east-front'], ...slots(games['east-front'] ?? {}) },
  }));

test('tabs that hear of each other late lose nothing, and bring back nothing deleted', async () => {
  const kind = fc.constantFrom('roll', 'roll', 'delete', 'set', 'hear', 'reload', 'pause', 'hour');
  const steps = fc.array(fc.tuple(kind, fc.nat(2), fc.nat(5)), { minLength: 10, maxLength: 40 });
  await fc.assert(
    fc.property(steps, (all) => {
      vi.clearAllTimers();
      const { tabs, open, hear, settle, view } = processes(3);
      const log = new Set<string>();
      const settings = {};
      for (const [at, [step, who, number]] of all.entries()) {
        const tab = tabs[who]!;
        const seen = idsOf(tab)?.[number];
        if (step === 'roll') {
          play(tab, `e${at}`);
          log.add(`e${at}`);
        } else if (step === 'delete' && seen) {
          change(tab, (old) => ({ log: old.log.filter(({ id }) => id !== seen) }));
          log.delete(seen);
        } else if (step === 'set') {
          change(tab, (old) => ({ settings: { ...old.settings, [who]: `${at}` } }));
          settings[who] = `${at}`;
        } else if (step === 'hear') hear(who, number);
        else if (step === 'reload') tabs[who] = open(who);
        else if (step === 'pause') vi.advanceTimersByTime(1600);
        else if (step === 'hour') {
          // The others sleep through the hour, and hear nothing until they wake.
          settle();
          vi.advanceTimersByTime(3_600_000);
        }
      }
      settle();
      const stored = JSON.parse(view(0).get(KEY) ?? '{"games":{}}').games;
      for (const games of [stored, ...tabs.map((tab) => tab.games())]) {
        const { log: entries = [], settings: chosen = {} } = games['east-front'] ?? {};
        expect(entries.map(({ id }) => id).sort()).toEqual([...log].sort());
        expect(chosen).toEqual(settings);
      }
    }),
    { seed: 10, numRuns: 200 },
  );
});

test('a tab that wakes with an old reading undoes nothing, though the records have gone', () => {
  const { tabs, settle, view } = processes(2);
  const [awake, asleep] = tabs as [Store, Store];
  play(awake, 'a');
  vi.advanceTimersByTime(3_600_000);
  play(awake, 'b');
  vi.advanceTimersByTime(2000);
  expect([...view(0).keys()].filter((key) => key.includes(':change:'))).toHaveLength(1);
  play(asleep, 'c');
  settle();
  expect(idsOf(awake)?.sort()).toEqual(['a', 'b', 'c']);
});

test('a value that changes often leaves few records', () => {
  const { tab, items } = browserWith();
  const open = tab();
  for (let at = 0; at < 50; at++) change(open, () => ({ settings: { side: `${at}` } }));
  expect(items.size).toBe(2);
});
