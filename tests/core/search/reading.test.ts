import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { excerptOf, highlight } from '../../../src/core/search/excerpt.ts';
import { grammarOf, stemsOf } from '../../../src/core/search/grammar.ts';
import { candidatesIn, findKeys } from '../../../src/core/search/keys.ts';
import { pack, unpack } from '../../../src/core/search/vocabulary.ts';
import { bundledContent } from '../../support/content.ts';

const { languages } = bundledContent();
const grammar = (lang: string) => grammarOf(languages.find(({ code }) => code === lang)!.search!);
const anyText = fc.string({ unit: 'binary', maxLength: 80 });

describe('stems', () => {
  test.each([
    ['pl', 'łączność lacznosc łączności'],
    ['pl', 'korpus korpusów korpusie korpusami'],
    ['pl', 'jednostka jednostek jednostce'],
    ['pl', 'rzeka rzece rzeką'],
    ['pl', 'tura turze tury'],
    ['es', 'retirada retirarse retiran'],
    ['es', 'perder pierde pérdidas'],
    ['es', 'atacar ataque'],
    ['it', 'assalto dell’assalto l’Assalto assalti'],
    ['it', 'attacco attacchi attaccare'],
    ['en', 'pin pins pinned'],
    ['en', 'retreat retreats retreated retreating'],
  ])('%s brings together: %s', (lang, forms) => {
    expect(new Set(stemsOf(grammar(lang), forms)).size).toBe(1);
  });

  test.each([
    ['es', 'bombardero bombardeo'],
    ['pl', 'działo dzień'],
    ['en', 'DE DE*'],
  ])('%s keeps apart: %s', (lang, forms) => {
    expect(new Set(stemsOf(grammar(lang), forms)).size).toBe(2);
  });
});

describe('codes and step numbers', () => {
  const keys = new Set(['de', 'de*', 'a1', 'a2', 'd1', 'd1+2', '1d2r', 't', '1', 'f4.5']);
  const { numbering } = languages.find(({ code }) => code === 'es')!;
  const known = (query: string) =>
    candidatesIn(query, numbering).filter(({ key }) => keys.has(key));
  const found = (query: string) =>
    findKeys(query, known(query), grammar('es')).map(({ key }) => key);

  test.each([
    ['1 D 2 R', '1d2r'],
    ['me ha salido 1d2r en el asalto', '1d2r'],
    ['de *', 'de*'],
    ['qué significa de', 'de'],
    ['resultado DE en bosque', 'de'],
    ['d1 + 2', 'd1+2'],
    ['D1- Aván 2', 'd1+2'],
    ['F 4,5', 'f4.5'],
    ['paso f4-5.', 'f4.5'],
  ])('"%s" holds %s', (query, key) => expect(found(query)).toEqual([key]));

  test.each([
    'tabla de combate',
    'TABLA DE COMBATE',
    'ataque 3 a 1',
    'un T-34',
    'impulso 1',
    'd10',
  ])('"%s" holds none', (query) => expect(found(query)).toEqual([]));
});

const stemsFor = (lang: string, query: string) =>
  stemsOf(grammar(lang), query).map((stem) => new Map([[stem, 1]]));

describe('an excerpt', () => {
  const padding = 'Nothing of note is said in this sentence at all, long as it may be. '.repeat(8);
  const excerpt = (text: string, query: string) =>
    excerptOf(text.trim(), stemsFor('en', query), grammar('en'));

  test('moves on to the words that match', () => {
    expect(excerpt(`${padding}Rivers shift one column.`, 'column')).toMatch(
      /^… .*Rivers shift one column\.$/,
    );
  });

  test('is not cut before the end of its sentence', () => {
    const long = `A ford ${'that lies between the hills and the sea, '.repeat(8)}is not a bridge.`;
    expect(excerpt(`${long} ${padding}`, 'ford')).toBe(`${long} …`);
  });

  test.each(['They do not stack.', 'The cost is −1.'])('reaches for "%s"', (answer) => {
    const first = `Mules ${'carry stores along any road and '.repeat(7)}rest at night.`;
    expect(excerpt(`${first} ${answer} ${padding}`, 'mules')).toBe(`${first} ${answer} …`);
  });

  test('does not end at the letter of an item', () => {
    const first = `Zones ${'reach over hill and dale and '.repeat(8)}stop at: a. Seas.`;
    expect(excerpt(`${first} ${padding}`, 'zones')).toBe(`${first} …`);
  });

  test('joins the sentences that hold the parts of a query', () => {
    const text = `Barges sail each year. In 1941 there are 9. ${padding}In 1942 there are 6. ${padding}`;
    expect(excerpt(text, 'barges 1942')).toBe('Barges sail each year. … In 1942 there are 6. …');
  });

  test('of a text with no full stop is short, and has the match', () => {
    const text = excerpt(`${'mud and '.repeat(300)}ferry ${'and snow '.repeat(300)}`, 'ferry');
    expect(text).toMatch(/^… .* ferry .* …$/);
    expect(text.length).toBeLessThan(450);
  });

  test('and its highlights keep every character of any text', async () => {
    const pieces = fc.string({ unit: fc.constantFrom('. ', '7-1', 'Las', ' ', '…', 'ż', '?” ') });
    await fc.assert(
      fc.property(fc.oneof(anyText, pieces), (text) => {
        const runs = highlight(text, stemsFor('pl', text), grammar('pl'));
        expect(runs.map((run) => run.text).join('')).toBe(text);
      }),
      { seed: 4 },
    );
  });
});

test('a packed vocabulary unpacks to the same words', async () => {
  await fc.assert(
    fc.property(fc.uniqueArray(fc.stringMatching(/^[abł1:]{1,14}$/)), (words) => {
      expect(unpack(pack(words))).toEqual(words.toSorted());
    }),
    { seed: 4 },
  );
});
