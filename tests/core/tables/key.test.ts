import { expect, test } from 'vitest';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { legendWithNotes } from '../../../src/core/tables/sentences/key.ts';
import { bundledContent, bundledGame } from '../../support/content.ts';

function keyOf(lang: string, id: string, table: string) {
  const game = bundledGame(id);
  const t = catalogueOf(bundledContent(), lang, game, table);
  return legendWithNotes(
    t,
    game.tables.find((each) => each.id === table)!,
  );
}

// The sheet's assault table loses one or two steps, and disorganises by one to three.
test.each(['en', 'es', 'it', 'pl'])('%s: alpine-front’s key has no blank to fill', (lang) => {
  const key = keyOf(lang, 'alpine-front', 'assault');
  expect(key.map(({ term }) => term)).toEqual(['1–2', 'D1–D3', 'R', '–']);
  expect(JSON.stringify(key)).not.toContain('#');
});

test('a code keeps the # that its meaning speaks of', () =>
  expect(keyOf('en', 'east-front', 'combat').map(({ term }) => term)).toContain('D#'));
