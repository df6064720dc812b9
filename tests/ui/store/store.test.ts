import { describe, expect, test, vi } from 'vitest';
import { discardCopy, listCopies } from '../../../src/ui/store/copies.ts';
import { clearGame, restoreCopy } from '../../../src/ui/store/backup.ts';
import { openStore } from '../../../src/ui/store/open-store.ts';
import { KEY, rootSite } from '../../../src/ui/store/sites.ts';
import { browserWith, entry, idsOf, play, sample } from '../../support/store.ts';

vi.useFakeTimers();

test('a format 1 store opens whole', () => {
  const tab = browserWith(sample('store')).tab();
  expect(tab.status()).toEqual({});
  expect(tab.games()).toEqual(JSON.parse(sample('store')).games);
});

test('two tabs keep each other’s entries, even before they hear of them', () => {
  const browser = browserWith();
  const [first, second] = [browser.tab(), browser.tab()];
  play(first, 'a');
  play(second, 'b');
  play(first, 'c');
  expect(idsOf(browser.tab())).toEqual(['a', 'b', 'c']);
});

test('unknown games, slots and fields survive a write', () => {
  const games = { 'east-front': { maps: [1] }, other: { settings: { a: 'b' } } };
  const browser = browserWith(JSON.stringify({ format: 1, extra: true, games }));
  play(browser.tab(), 'a');
  expect(JSON.parse(browser.items.get(KEY)!)).toMatchObject({ extra: true, games });
});

test('a long log is parsed once, not for each write', () => {
  const log = Array.from({ length: 10_000 }, (_, at) => entry(`e${at}`, at));
  const browser = browserWith(JSON.stringify({ format: 1, games: { 'east-front': { log } } }));
  const parse = vi.spyOn(JSON, 'parse');
  const tab = browser.tab();
  for (const id of ['a', 'b', 'c']) play(tab, id);
  expect(parse).toHaveBeenCalledTimes(1);
  parse.mockRestore();
  // The long text is written later, but a page that is closed now has lost nothing.
  expect(idsOf(browser.tab())).toHaveLength(10_003);
  vi.runAllTimers();
  expect(JSON.parse(browser.items.get(KEY)!).games['east-front'].log).toHaveLength(10_003);
});

test('with storage blocked, play goes on in memory', () => {
  const tab = openStore(
    rootSite(() => {
      throw new DOMException('Denied', 'SecurityError');
    }),
  );
  expect(tab.status()).toEqual({ unsaved: 'blocked' });
  play(tab, 'a');
  play(tab, 'b');
  expect(idsOf(tab)).toEqual(['a', 'b']);
  expect(tab.status()).toEqual({ unsaved: 'blocked', atRisk: true });
});

test('what did not fit is saved, on top of another tab’s work, once there is room', () => {
  const browser = browserWith(undefined, 10);
  const tab = browser.tab();
  play(tab, 'waiting');
  expect([tab.status().unsaved, idsOf(tab)]).toEqual(['full', ['waiting']]);
  browser.limits.room = Infinity;
  play(browser.tab(), 'other');
  tab.update();
  expect(tab.status().unsaved).toBeUndefined();
  expect(idsOf(browser.tab())).toEqual(['other', 'waiting']);
});

describe.each([
  ['corrupt', `{"format":1,"games":{"east-front":{"log":[${'1,'.repeat(300)}`],
  ['newer', JSON.stringify({ format: 2, campaigns: 'x'.repeat(600) })],
])('%s data', (flaw, text) => {
  test('is reported and kept aside once', () => {
    const browser = browserWith(text);
    expect(browser.tab().status()).toEqual({ flaw });
    play(browser.tab(), 'a');
    expect(browser.aside()).toEqual([text]);
    expect(idsOf(browser.tab())).toEqual(['a']);
  });

  test('is left untouched when there is no room for a copy, until it is discarded', () => {
    const browser = browserWith(text, 1000);
    const tab = browser.tab();
    play(tab, 'a');
    expect([tab.status().unsaved, idsOf(tab), browser.items.get(KEY)]).toEqual([
      'held',
      ['a'],
      text,
    ]);

    const [copy] = listCopies(tab);
    expect(copy).toMatchObject({ reason: flaw, text });
    discardCopy(tab, copy!);
    expect([tab.status(), idsOf(browser.tab())]).toEqual([{}, ['a']]);
  });

  test('does not come back once its copy is discarded', () => {
    const browser = browserWith(text);
    const tab = browser.tab();
    discardCopy(tab, listCopies(tab)[0]!);
    expect([browser.tab().status(), browser.aside()]).toEqual([{}, []]);
  });

  test('is kept aside when it appears while a page is open', () => {
    const browser = browserWith();
    const tab = browser.tab();
    play(tab, 'a');
    browser.items.set(KEY, text);
    play(tab, 'b');
    expect([tab.status().flaw, browser.aside()]).toEqual([flaw, [text]]);
  });
});

test('one damaged entry or slot costs nothing else', () => {
  const slots = { log: [entry('a'), { id: 'b' }, entry('c')], charts: 7, settings: { side: 'x' } };
  const text = JSON.stringify({ format: 1, games: { 'east-front': slots } });
  const browser = browserWith(text);
  expect(browser.tab().games()).toEqual({
    'east-front': { log: [entry('a'), entry('c')], settings: { side: 'x' } },
  });
  expect(browser.aside()).toEqual([text]);
});

describe('sites on one host', () => {
  const games = JSON.parse(sample('store')).games;

  test('keep their games and copies apart', () => {
    const { tab } = browserWith();
    const bases = ['/', '/club/', '/club/new/'];
    for (const base of bases) play(tab(base), base);
    clearGame(tab('/club/'), 'east-front');
    expect(bases.map((base) => idsOf(tab(base)))).toEqual([['/'], undefined, ['/club/new/']]);
    clearGame(tab('/'), 'east-front');
    expect(bases.map((base) => listCopies(tab(base)).length)).toEqual([1, 1, 0]);
  });

  test.each([
    ['/', '/club/'],
    ['/club/', '/'],
    ['/club/', '/other/'],
  ])('%s and then %s each open what the first release saved', (first, second) => {
    const { tab, items } = browserWith(sample('store'));
    items.set('vademecum:aside:replaced:1767297600000', sample('backup'));
    expect(tab(first).games()).toEqual(games);
    expect(listCopies(tab(first))).toMatchObject([{ reason: 'replaced', text: sample('backup') }]);
    play(tab(first), 'new');
    clearGame(tab(first), 'civil-war');
    expect(tab(second).games()).toEqual(games);
    expect(listCopies(tab(second))).toHaveLength(1);
    expect(tab(first).games()['civil-war']).toBeUndefined();
  });

  test('what a tab of the first release saves later is offered', () => {
    const { tab, items } = browserWith(sample('store'));
    play(tab('/club/'), 'new');
    items.set(
      KEY,
      JSON.stringify({ format: 1, games: { 'east-front': { log: [entry('late')] } } }),
    );
    const club = tab('/club/');
    restoreCopy(club, listCopies(club)[0]!);
    expect([idsOf(club)?.sort(), listCopies(club)]).toEqual([['a1', 'a2', 'late', 'new'], []]);
  });

  test('a store with no room to be copied still opens whole, and play is saved', () => {
    const { tab } = browserWith(sample('store'), sample('store').length + 400);
    const club = tab('/club/');
    play(club, 'new');
    vi.runAllTimers();
    expect([club.status(), idsOf(tab('/club/'))]).toEqual([{}, ['new', 'a1', 'a2']]);
    expect(tab('/').games()).toEqual(games);
  });
});
