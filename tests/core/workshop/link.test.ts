import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withModifier } from '../../../src/core/workshop/edit.ts';
import { OWN_LIMITS } from '../../../src/core/workshop/format.ts';
import { packLink, readLink, readSent } from '../../../src/core/workshop/link.ts';
import { range } from '../../../src/core/maps.ts';
import { holds } from '../../support/arbitrary.ts';
import { COMBAT, gameOf, open, pasted, play, published } from '../../support/workshop.ts';

const fixture = (name: string) =>
  readFileSync(`tests/fixtures/workshop-format-1/${name}`, 'utf8').trim();
const linkTo = (data: string | Buffer) => `1.${deflateSync(data).toString('base64url')}`;

const GAME = JSON.parse(fixture('game.json'));
const LINK = fixture('link.txt');

describe('format 1', () => {
  test('its link and its file hold the same game', async () => {
    expect(await readLink(LINK)).toEqual({
      game: GAME,
      at: 'chart-1/?attack=9&defence=3&river=true&dice=4',
    });
    expect(readSent(fixture('game.json'))).toEqual({ game: GAME });
  });

  // Read from the fixture's grids by eye.
  test.each([
    [0, { attack: 9, defence: 3, river: true }, [4], 'DR', 'The defender retreats.'],
    [0, { attack: 9, defence: 3, town: true, leaders: 1 }, [3], 'EX', 'Not yet described.'],
    [0, { attack: 30, defence: 3 }, [], 'DE', 'The defender is eliminated.'],
    [0, { attack: 4, defence: 2, 'chart-2-shaken': true }, [5, 3, 3], 'R2', 'Retreat 2 hexes.'],
    [2, { shots: 3 }, [4, 6, 2, 5, 1], '1', 'Hits not saved: 1.'],
    [3, { attack: 2, defence: 1 }, [3, 6, 5], '0/1', 'No effect. Pairs lost: 1.'],
  ])('chart %i with %o and the dice %o gives %s', (at, inputs, dice, result, says) => {
    expect(play(GAME, inputs, dice, at)).toMatchObject({ result, says });
  });
});

describe('the reader of links', () => {
  test('gives back any game that was packed, whatever its words', async () => {
    const chart = await pasted(COMBAT);
    const text = fc.string({ unit: 'binary', maxLength: 30 });
    await holds(
      fc.asyncProperty(text, text, text, async (name, label, at) => {
        const game = JSON.parse(
          JSON.stringify({ ...gameOf(withModifier(chart, { label, does: 'add', by: 1 })), name }),
        );
        const link = await packLink({ game, at });
        expect(link).toMatch(/^1\.[\w-]+$/);
        expect(await readLink(link)).toEqual({ game, at });
      }),
      60,
    );
  });

  test('refuses a link that is cut short anywhere', async () => {
    for (const length of range(0, LINK.length - 1))
      expect(await readLink(LINK.slice(0, length)), String(length)).toEqual({ refused: 'damaged' });
  });

  test('never gives another game for a link with a letter changed, lost or added', async () => {
    const whole = await readLink(LINK);
    await holds(
      fc.asyncProperty(
        fc.nat(LINK.length - 1),
        fc.nat(1),
        fc.string({ maxLength: 1 }),
        async (at, lost, added) => {
          const read = await readLink(LINK.slice(0, at) + added + LINK.slice(at + lost));
          if (!('refused' in read)) expect(read).toEqual(whole);
        },
      ),
      400,
    );
  });

  test('refuses any other text, and any other JSON', async () => {
    await holds(
      fc.asyncProperty(
        fc.oneof(
          fc.string(),
          fc.base64String().map((text) => `1.${text}`),
          fc.json().map(linkTo),
        ),
        async (link) => {
          expect(await readLink(link)).toHaveProperty('refused');
        },
      ),
      300,
    );
  });

  test.each([').', '%E2%80%9D', '%20', '&from=chat'])('takes one with %s after it', async (end) => {
    expect(await readLink(LINK + end)).toEqual(await readLink(LINK));
  });

  test('says so of a newer version, in the link or in its game', async () => {
    expect(await readLink(LINK.replace(/^1/, '2'))).toEqual({ refused: 'newer' });
    expect(await readLink(linkTo('{"format":2,"boards":[]}'))).toEqual({ refused: 'newer' });
  });

  test('stops unpacking at the limit, before it sees that the rest is missing', async () => {
    const bomb = linkTo(Buffer.alloc(200e6, ' '));
    expect(await readLink(bomb.slice(0, -100))).toEqual({ refused: 'large' });
  });

  test.each([
    [
      'charts',
      {
        charts: range(1, OWN_LIMITS.charts + 1).map((at) => ({
          ...GAME.charts[2],
          id: `chart-${at}`,
        })),
      },
    ],
    ['a name', { name: 'x'.repeat(OWN_LIMITS.name + 1) }],
    [
      'results',
      {
        charts: [
          {
            ...GAME.charts[0],
            grid: {
              columns: { kind: 'bands', headers: range(1, 30).map(String), open: [] },
              rows: { kind: 'bands', headers: range(1, 30).map(String), open: [] },
              cells: range(1, 30).map((row) => range(1, 30).map((column) => `${row}x${column}`)),
            },
          },
        ],
      },
    ],
  ])('refuses too much of %s', async (_, part) => {
    expect(await readLink(linkTo(JSON.stringify({ ...GAME, ...part })))).toEqual({
      refused: 'large',
    });
  });
});

/** The path of every value in some JSON. */
const pathsIn = (value: unknown, path: string[] = []): string[][] =>
  typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, each]) => [
        [...path, key],
        ...pathsIn(each, [...path, key]),
      ])
    : [];

const AWKWARD = [
  ...[
    '',
    ' ',
    '-',
    '?',
    '#',
    '##',
    'a/b',
    '"',
    "'",
    '“x”',
    'no',
    '1',
    '0..',
    '__proto__',
    'constructor',
    'a.b',
    'x_one',
  ],
  ...[
    '{{count, x}}',
    '{hits}',
    '<script>alert(1)</script>',
    '{alert(1)}',
    '---',
    'a: b # c',
    'a\nb',
    '\u0000',
    '=1+1',
  ],
  ...[
    'chart-1',
    'chart-2',
    'dice',
    'river',
    'attack',
    'none',
    'd66',
    '1d1',
    'names',
    'odds',
    'months',
    'text',
    'row',
    'columns',
  ],
];

test('a game with any values changed is refused, or else plays and publishes as one and the same', async () => {
  const changes = fc.tuple(
    fc.constantFrom(...pathsIn(GAME)),
    fc.oneof(
      { arbitrary: fc.constantFrom(...AWKWARD), weight: 6 },
      fc.integer({ min: -3, max: 30 }),
      fc.jsonValue({ maxDepth: 1 }),
    ),
  );
  let opened = 0;
  await holds(
    fc.property(fc.array(changes, { minLength: 1, maxLength: 2 }), (all) => {
      const data = structuredClone(GAME);
      for (const [path, value] of all) {
        const owner = path.slice(0, -1).reduce((branch, key) => branch?.[key], data);
        if (typeof owner === 'object' && owner) owner[path.at(-1)] = value;
      }
      const built = open(data);
      if ('refused' in built) return;
      opened++;
      const { errors, tables } = published(built.game);
      expect(errors).toEqual([]);
      const gridsOf = (each) =>
        each.map(({ steps }) => steps.map(({ kind, cells }) => [kind, cells]));
      expect(gridsOf(tables)).toEqual(gridsOf(built.tables));
    }),
    150,
  );
  expect(opened).toBeGreaterThan(20);
});
