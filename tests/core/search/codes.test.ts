import { expect, test } from 'vitest';
import { codesOf, decode, ordersAsText } from '../../../src/core/book/codes.ts';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { bundledContent } from '../../support/content.ts';

const content = bundledContent();

function open(name: string) {
  const [gameId, id] = name.split('/');
  const game = content.games.find((each) => each.id === gameId)!;
  return {
    t: catalogueOf(content, 'en', game, id),
    table: game.tables.find((each) => each.id === id)!,
  };
}

function meaning(name: string, code: string) {
  const { t, table } = open(name);
  return ordersAsText(decode(t, table, code)!);
}

test('a table has the codes that it prints, and no others that its legend could read', () => {
  expect(codesOf(open('east-front/combat').table).sort().join(' ')).toBe(
    'A1 A2 A3 AE AE* AR BR D1 D2 D3 DE DE* DR X2 surrender',
  );
  expect(codesOf(open('alpine-front/assault').table)).toEqual(
    expect.arrayContaining(['1D2R/-', '1D2R', '1D1/1D1R', 'D2']),
  );
});

test('wording that depends on inputs stays general', () => {
  expect(meaning('east-front/combat', 'BR')).toContain('In impulse 1');
  expect(meaning('east-front/combat', 'DE*')).toContain('Those that were surrounded');
  expect(meaning('alpine-front/bombardment', '1D1T')).toContain('unless only mountain artillery');
});

test('a whole cell names both sides, and half of one names neither', () => {
  expect(meaning('alpine-front/assault', '1D2R/-')).toMatch(/^Attacker: .* Defender: No effect\.$/);
  expect(meaning('alpine-front/assault', '1D2R')).toMatch(
    /^Loses 1 step.*2 disorganisation points/,
  );
});

test('orders come in the order of the code', () => {
  expect(meaning('east-front/blitzkrieg', 'D1+2')).toMatch(
    /^Defender: .* Attacker: Then advances 2/,
  );
});
