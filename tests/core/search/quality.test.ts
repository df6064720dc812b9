/** The engine runs here in Node, against the files of the built site. */
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { excerptOf } from '../../../src/core/search/excerpt.ts';
import { serveSite } from '../../support/server.ts';
import { DIST } from '../../support/sites.ts';
import { addressOf, engineFor, firstHits, measure, readQueries } from './measure.ts';

const site = await serveSite({ dir: DIST });
afterAll(site.close);

/** One of each kind of query, with the rule that has to come first. */
const KINDS = [
  ['es', '¿puede disparar un carro fijado?', 'direct-fire/opportunity#who-may-fire'],
  ['es', 'asaltando trincheras', 'alpine-front/assault#trench'],
  ['es', 'mantener inicativa', 'civil-war/turn#f4-5'],
  ['es', 'urwisko', 'alpine-front/assault#cliff'],
  ['es', 'tabla de combate', 'east-front/combat'],
  ['it', 'che numero serve per colpire', 'direct-fire/fire#hit'],
  ['it', 'fiume nell’assalto', 'alpine-front/assault#river'],
  ['it', 'barro ligero', 'east-front/movement#light-mud'],
  ['it', 'F 4.6', 'civil-war/turn#f4-6'],
  ['it', 'tracker', 'civil-war/tracker'],
  ['pl', 'ruch w lekkim blocie', 'east-front/movement#light-mud'],
  ['pl', 'ile przesuwa sztukas', 'east-front/combat#air'],
  ['pl', 'co oznacza ae *', 'east-front/combat#surrounded'],
  ['pl', 'fuego defensivo', 'alpine-front/bombardment#defensive-fire'],
  ['en', 'hand limit', 'civil-war/rulings#no-cards'],
  ['en', '1-5', 'east-front/combat#surrender'],
  ['en', '7-1', 'east-front/combat#high-odds'],
  ['it', '1,5:1', 'alpine-front/assault'],
  ['en', 'backup', '/saved'],
  ['es', 'copia de seguridad', '/saved'],
  ['it', 'salvataggi', '/saved'],
  ['pl', 'kopia zapasowa', '/saved'],
  ['en', 'xqzzt plonk', undefined],
] as const;

test('each kind of query finds its rule first', async () => {
  for (const [lang, query, rule] of KINDS) {
    const [first] = await firstHits(await engineFor(DIST, site.url, lang), query);
    expect.soft(first && addressOf(first), query).toBe(rule);
  }
});

test('a mark is decoded in each game that has it, alone or on a code', async () => {
  const engine = await engineFor(DIST, site.url, 'en');
  const decoded = async (only: boolean) => {
    const { hits } = await engine.search('*', { game: 'east-front', only });
    return (await Promise.all(hits.map((card) => card()))).map(({ heading }) => heading);
  };
  expect(await decoded(false)).toEqual(['AE*', 'DE*', '*']);
  expect(await decoded(true)).toEqual(['AE*', 'DE*']);
});

test.each([
  ['pl', 'las', 'east-front/combat#terrain', /^Odejmij 1 od rzutu/],
  ['en', 'assault river', 'alpine-front/assault#river', /the river gives no shift\.$/],
  ['es', 'cuantos stukas en 1942', 'east-front/bombers#example-1942', /volar 4 bombarderos/],
  ['pl', 'ile stukasów w 1942', 'east-front/bombers#example-1942', /4 bombowce/],
  // From the chart, where only the sheet's two examples are certain.
  ['en', 'soviet shturmoviks 1945', 'east-front/bombers', /Soviet 1945 .*: 2\/2 \(Ruling\)/],
])('in %s, "%s" has an excerpt with the answer', async (lang, query, rule, answer) => {
  const engine = await engineFor(DIST, site.url, lang);
  const card = (await firstHits(engine, query)).find((each) => addressOf(each) === rule);
  const { stems } = await engine.search(query);
  expect(excerptOf(card!.text, stems, engine.grammar)).toMatch(answer);
});

test('any text gets an answer', async () => {
  const engine = await engineFor(DIST, site.url, 'pl');
  const piece = fc.constantFrom('D1', '*', '"', 'ǀ', 'constructor', 'okopy', '1:', '-', 'ł', ' ');
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: piece, maxLength: 60 })),
      async (query) => {
        for (const card of await firstHits(engine, query)) expect(card.heading).toBeTruthy();
      },
    ),
    { seed: 4 },
  );
});

for (const part of ['tuning', 'held-out']) {
  for (const lang of new Set(readQueries(part).map((query) => query.lang))) {
    // Totals only: whoever sees which held-out queries miss has spent them.
    test(`the ${part} queries in ${lang} keep their floor`, async () => {
      const queries = readQueries(part).filter((query) => query.lang === lang);
      const totals = await measure(await engineFor(DIST, site.url, lang), queries);
      expect(totals.firstThree / totals.queries).toBeGreaterThanOrEqual(0.95);
      expect(totals.first / totals.queries).toBeGreaterThanOrEqual(0.8);
    });
  }
}
