import { describe, expect, test, vi } from 'vitest';
import { discardCopy, listCopies } from '../../src/store/copies.ts';
import { KEY, openStore } from '../../src/store/open-store.ts';
import { browserWith, entry, idsOf, play, sample } from './support.ts';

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
  const tab = browserWith(JSON.stringify({ format: 1, games: { 'east-front': { log } } })).tab();
  const parse = vi.spyOn(JSON, 'parse');
  for (const id of ['a', 'b', 'c']) play(tab, id);
  expect(parse).toHaveBeenCalledTimes(1);
  parse.mockRestore();
  expect(idsOf(tab)).toHaveLength(10_003);
});

test('with storage blocked, play goes on in memory', () => {
  const tab = openStore(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  play(tab, 'a');
  play(tab, 'b');
  expect(idsOf(tab)).toEqual(['a', 'b']);
  expect(tab.status().unsaved).toBe('blocked');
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

    const [copy] = listCopies(tab, browser.storage);
    expect(copy).toMatchObject({ reason: flaw, text });
    discardCopy(tab, browser.storage, copy!);
    expect([tab.status(), idsOf(browser.tab())]).toEqual([{}, ['a']]);
  });

  test('does not come back once its copy is discarded', () => {
    const browser = browserWith(text);
    const tab = browser.tab();
    discardCopy(tab, browser.storage, listCopies(tab, browser.storage)[0]!);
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
