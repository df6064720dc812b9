import { expect, test } from 'vitest';
import { placesIn } from '../../../src/core/book/places.ts';
import { clearGame, importGames, readBackup, restoreCopy } from '../../../src/ui/store/backup.ts';
import { listCopies } from '../../../src/ui/store/copies.ts';
import { applyEdit, editsBetween } from '../../../src/ui/store/edits.ts';
import { savedText } from '../../../src/ui/store/format.ts';
import { mergeGames } from '../../../src/ui/store/merge.ts';
import { browserWith, idsOf, play, sample } from '../../support/store.ts';

const BACKUP = sample('backup', '-bookmarks');
const { games } = JSON.parse(BACKUP);
const noted = (note?: string, heading = 'Fords') => ({
  ford: { bookmarks: { 'move#fords': { heading, note } } },
});

test('a backup’s bookmarks join those that are there', () => {
  const mine = { 'turn#mine': { heading: 'Mine' } };
  const { tab } = browserWith(savedText({ 'civil-war': { bookmarks: mine } }));
  expect(readBackup(BACKUP)).toEqual({ games });
  expect(importGames(tab(), games)).toMatchObject({ replaced: {}, joined: 0 });
  expect(tab().games()['civil-war'].bookmarks).toEqual({
    ...mine,
    ...games['civil-war'].bookmarks,
  });
});

test.each([
  [undefined, 'Wade.', 'Wade.', 0],
  ['Wade.', undefined, 'Wade.', 0],
  ['Wade.', 'Wade.\n', 'Wade.', 0],
  ['Wade.', 'Wade.\nOr swim.', 'Wade.\nOr swim.', 0],
  ['Wade.', 'Swim.', 'Wade.\n\nSwim.', 1],
  ['not allowed', 'allowed', 'not allowed\n\nallowed', 1],
])('the notes %j and %j make %j, once', (mine, theirs, both, joined) => {
  const merged = mergeGames(noted(mine), noted(theirs, 'Vados'));
  expect([merged.games, merged.joined]).toEqual([noted(both), joined]);
  expect(mergeGames(merged.games, noted(theirs, 'Vados')).taken).toEqual({});
});

test.each([[[]], [{ a: 'text' }], [{ a: { note: 7 } }]])(
  '%j is no list of bookmarks',
  (bookmarks) =>
    expect(readBackup(JSON.stringify({ format: 1, games: { ford: { bookmarks } } }))).toEqual({
      refused: 'damaged',
      part: 'ford/bookmarks',
    }),
);

test('a tab that notes a new heading does not undo what another has just typed', () => {
  const late = editsBetween(noted('Wa'), noted('Wa', 'Vados'));
  expect(late.reduce(applyEdit, noted('Wade.'))).toEqual(noted('Wade.', 'Vados'));
});

test('play and bookmarks are cleared apart, and each comes back', () => {
  const { tab } = browserWith(BACKUP);
  play(tab(), 'a', 'civil-war');
  clearGame(tab(), 'civil-war');
  expect(tab().games()).toEqual(games);
  restoreCopy(tab(), listCopies(tab())[0]);
  clearGame(tab(), 'civil-war', false, 'bookmarks');
  expect([tab().games()['civil-war'].bookmarks, idsOf(tab(), 'civil-war')]).toEqual([
    undefined,
    ['a'],
  ]);
  restoreCopy(tab(), listCopies(tab())[0]);
  expect(tab().games()).toMatchObject(games);
});

test('a bookmark finds its rule, even on another page, or is known to have none', () => {
  const placeOf = placesIn([
    ['', [[''], ['aim']]],
    ['move/', [[''], ['fords'], ['summary']]],
    ['fire/', [[''], ['summary']]],
  ]);
  const gone = { at: 7, fate: 'gone' };
  expect(
    ['index#aim', 'fire#', 'fire#summary', 'old#fords', 'old#summary', 'old#', '//a.test#aim'].map(
      placeOf,
    ),
  ).toEqual([
    { at: 1, path: '#aim' },
    { at: 5, path: 'fire/' },
    { at: 6, path: 'fire/#summary' },
    { at: 3, path: 'move/#fords', fate: 'moved' },
    ...[gone, gone, gone],
  ]);
});
