/** The engine runs here in Node, against the files of the built site. */
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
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
  ['en', 'xqzzt plonk', undefined],
] as const;

test('each kind of query finds its rule first', async () => {
  for (const [lang, query, rule] of KINDS) {
    const [first] = await firstHits(await engineFor(DIST, site.url, lang), query);
    expect.soft(first && addressOf(first), query).toBe(rule);
  }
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
