import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { matchRules } from '../../../src/load/printings/match.ts';
import { holds } from '../../support/arbitrary.ts';
import { bookOf, FORD } from './ford.ts';

const EN = FORD.en.split('\n');
const without = (lines: string[], start: string) => lines.filter((line) => !line.startsWith(start));
const swap = (start: string, ...others: string[]) =>
  EN.flatMap((line) => (line.startsWith(start) ? others : line));

/** Only what is not plain: `old>new` for a new number, `?` for a doubt, `-old` and `+new`. */
function changes(before: string[], after: string[], isTranslation = false): string {
  const [known, incoming] = [bookOf(before), bookOf(after)];
  const { pairs } = matchRules(known, incoming, isTranslation);
  return [
    ...pairs.flatMap((pair) => {
      const [a, b] = [known[pair.known]!.number, incoming[pair.incoming]!.number];
      return a === b && !pair.doubt ? [] : `${a}>${b}${pair.doubt ? '?' : ''}`;
    }),
    ...known.flatMap(({ number }, at) => (pairs.some((p) => p.known === at) ? [] : `-${number}`)),
    ...incoming.flatMap(({ number }, at) =>
      pairs.some((p) => p.incoming === at) ? [] : `+${number}`,
    ),
  ].join(' ');
}

describe('a new printing', () => {
  test('follows rules that differ in one word through a renumbering', () => {
    expect(changes(EN, without(EN, 'Infantry'))).toBe('1.3>1.2 1.4>1.3 1.5>1.4 -1.2');
  });

  test('follows a rule to another chapter, though it is reworded', () => {
    const moved = 'A river can be crossed only at a ford or at a bridge.';
    expect(changes(EN, [...without(EN, 'A river'), moved])).toBe('1.5>3.3');
  });

  test('keeps a rule whose figure has changed', () => {
    expect(changes(EN, swap('Cavalry', 'Cavalry may move 5 hexes in a turn.'))).toBe('');
  });

  test('does not match a number that is reused for another rule', () => {
    const night = 'At night, a leader must rest in the camp.';
    expect(changes(EN, swap('A river', night))).toBe('-1.5 +1.5');
  });

  test('doubts a rule of the same pattern on another subject', () => {
    expect(changes(EN, swap('Cavalry', 'Wagons may move 3 hexes in a turn.'))).toBe('1.3>1.3?');
  });

  test('knows a renamed chapter by its rules, and a rewritten rule by its title', () => {
    expect(changes(EN, swap('#Combat', '#Battles'))).toBe('');
    const before = swap('A river', 'Rivers: Cross only at a bridge or a ford.');
    const after = swap('A river', 'Rivers: Deep water stops everyone without boats.');
    expect(changes(before, after)).toBe('');
  });

  test('pairs the larger part of a rule that is split', () => {
    const parts = ['The loser retreats.', 'A unit that cannot retreat is eliminated.'];
    expect(changes(EN, swap('The loser', ...parts))).toMatch(/^2\.5>2\.6\?? \+2\.5$/);
  });
});

describe.each(['es', 'pl'] as const)('a translation (%s)', (lang) => {
  const lines = FORD[lang].split('\n');

  test('matches rule by rule, with numbers or without', () => {
    expect(changes(EN, lines, true)).toBe('');
    const bare = bookOf(lines).map((rule) => ({ ...rule, number: '' }));
    const { pairs } = matchRules(bookOf(EN), bare, true);
    expect(pairs.map(({ known, incoming }) => [known, incoming])).toEqual(
      bare.map((_, at) => [at, at]),
    );
  });

  test('is not misled by the numbers of a printing that lacks a rule', () => {
    expect(changes(EN, lines.toSpliced(2, 1), true).replace(/ (\S+)>\1\?|\?/g, '')).toBe(
      '1.3>1.2 1.4>1.3 1.5>1.4 -1.2',
    );
  });

  test('of another printing doubts a number that may have been reused', () => {
    const other = {
      es: 'El jefe descansa de noche en su tienda.',
      pl: 'Dowódca odpoczywa nocą w swoim namiocie.',
    }[lang];
    expect(changes(EN, lines.with(5, other).slice(0, -1), true)).toMatch(/1\.5>1\.5\?|-1\.5/);
  });

  test('follows chapters that have changed places', () => {
    const turned = [...lines.slice(6, 12), ...lines.slice(0, 6), ...lines.slice(12)];
    const { pairs } = matchRules(bookOf(EN), bookOf(turned), true);
    expect(pairs.map(({ known }) => known)).toEqual([
      0, 7, 8, 9, 10, 11, 12, 1, 2, 3, 4, 5, 6, 13, 14, 15,
    ]);
  });

  test('doubts a rule whose figure differs', () => {
    expect(changes(swap('The game', 'The game ends after turn 10.'), lines, true)).toBe('3.1>3.1?');
  });

  test('fits its own printing best', () => {
    const fitOf = (printing: string[]) => matchRules(bookOf(printing), bookOf(lines), true).fit;
    expect(fitOf(EN)).toBeGreaterThan(fitOf(without(EN, 'A river')));
    expect(fitOf(without(EN, 'A river'))).toBeGreaterThan(0.5);
  });
});

test('another book with the same numbers does not fit', () => {
  const cards = bookOf([
    '#Setting up the table',
    'Shuffle the deck.',
    'Deal 7 cards to everyone, face down, and leave the rest in the middle where all can reach them.',
    'The youngest starts.',
    '#Tricks',
    'Follow suit if you can.',
    'The highest trump takes the trick, and whoever played it gathers the cards and leads to the next one.',
    '#Scoring a hand',
    'Hearts count 5 points each, and the queen of spades counts 13 against whoever is left with her.',
    'Play to 100.',
  ]);
  expect(matchRules(bookOf(EN), cards, false).fit).toBeLessThan(0.3);
  expect(matchRules(cards, bookOf(FORD.es.split('\n')), true).fit).toBeLessThan(0.3);
});

test('whatever is dropped or shuffled, an unchanged rule finds itself', async () => {
  await holds(
    fc.property(fc.subarray(EN), fc.shuffledSubarray(EN), (before, after) => {
      const { pairs } = matchRules(bookOf(before), bookOf(after), false);
      after.forEach((line, at) => {
        if (before.includes(line))
          expect(pairs.find(({ incoming }) => incoming === at + 1)?.known).toBe(
            before.indexOf(line) + 1,
          );
      });
    }),
  );
});

test('the openings pair, no rule pairs twice, and the fit is from 0 to 1', async () => {
  const book = fc.array(fc.oneof(fc.constantFrom(...EN), fc.string({ unit: 'grapheme' })));
  await holds(
    fc.property(book, book, fc.boolean(), (before, after, isTranslation) => {
      const { pairs, fit } = matchRules(bookOf(before), bookOf(after), isTranslation);
      expect(pairs[0]).toEqual({ known: 0, incoming: 0 });
      expect(new Set(pairs.map(({ known }) => known)).size).toBe(pairs.length);
      expect(new Set(pairs.map(({ incoming }) => incoming)).size).toBe(pairs.length);
      expect(fit).toBeGreaterThanOrEqual(0);
      expect(fit).toBeLessThanOrEqual(1);
    }),
  );
});
