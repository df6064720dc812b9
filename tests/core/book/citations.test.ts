import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openBundled } from '../../../src/cli/disk.ts';
import { citer } from '../../../src/core/book/citations.ts';
import { holdsNumber, labelOf, numberingOf } from '../../../src/core/book/numbers.ts';
import { bundledLocales } from '../../../src/load/text/locales.ts';

const wordsOf = (lang: string) => numberingOf(bundledLocales(openBundled()).get(lang).numbering);

describe('a heading’s number', () => {
  test.each([
    ['13.4.5 Bridges', '13.4.5', 'Bridges'],
    ['[8.13]', '8.13', ''],
    ['9.2.III.a', '9.2.III.a', ''],
    ['1h1a)', '1h1a', ''],
    ['Rule 7: Supply', '7', 'Supply'],
    ['Article A: Timing', 'A', 'Timing'],
    ['STEP 2 - Fire', '2', 'Fire'],
    ['F4.1 Order test', 'F4.1', 'Order test'],
    ['IV. Winter', 'IV', 'Winter'],
    ['§7 Supply', '7', 'Supply'],
  ])('%s', (heading, number, title) => {
    expect(labelOf(heading, wordsOf('en'))).toMatchObject({ number, title });
  });

  test.each([
    '1st turn',
    '2d6 rolls',
    '1941: the long summer',
    'A fine day',
    'Player A and player B',
    'Rules a player needs',
    'U.S. units',
    '3:1 odds',
    '1-2 players',
    '2 dice or 3',
    '349AC',
    'D1 in row 0 may be a misprint',
  ])('%s has none', (title) => {
    expect(labelOf(title, wordsOf('en'))).toMatchObject({ number: '', title });
  });
});

const HEADINGS = [
  ...['1.0', '1.5', '2.0', '2.4', '3.0', '4.1', '4.2', '4.3', '7.62', '[8.13]', '8.14', '8.15'],
  ...['13.4.5', '9.2.III.a', '1a)', '1h1a)', '2d6)', 'A2)', 'F4.1', 'F4.4'],
];
const OWN = {
  en: ['Rule 7', 'Rule 9', 'Step B', 'Step C', 'Step C'],
  es: ['Regla 7'],
  it: ['Regola 7'],
  pl: ['Zasada 7'],
};

/** The text with `<` and `>` round each link, `«` and `»` round the ends of a range, and `?` after a lost one. */
function linked(lang: string, text: string, amongFigures = false) {
  const words = wordsOf(lang);
  const rules = [...HEADINGS, ...OWN[lang]].map((heading) => labelOf(heading, words));
  return citer(rules, words)(text, amongFigures).reduceRight((all, { start, end, rule, range }) => {
    const typed = all.slice(start, end);
    const shown = !rule ? `${typed}?` : rule.number === typed ? typed : `${typed}=${rule.number}`;
    const [open, close] = !rule ? ['', ''] : range ? '«»' : '<>';
    return all.slice(0, start) + open + shown + close + all.slice(end);
  }, text);
}
const typed = (marked: string) => marked.replace(/=[\w.]+|[<>«»?]/g, '');

describe('references', () => {
  test.each([
    ['en', 'See <1.5>. It moves 1.5 hexes, or 1.5x as far.'],
    ['en', 'Rivers (<1.5>) and woods (see <4.2>, <4.3> and <8.13>) halve it.'],
    ['en', 'Multiply by 1.5, then add 2.4 km and a 7.62 mm gun; 3 × 2.4 is not it.'],
    ['en', 'As in <13.4.5> and <9.2.III.a>, but see Case <8.13d=8.13>.'],
    ['en', '<8.13> applies, and so does [<8.14>].'],
    ['en', 'Cases «4.1» to «4.3», «8.13»–«15=8.15» and («F4.1»–«F4.4»).'],
    ['en', 'Rules <7> and <9> apply to 7 units, and to Section <3=3.0>.'],
    ['en', 'By rule <7>, 9 units move. In this case 2 hexes are lost.'],
    ['en', 'That is the rule. 7 is the most. In this case I move.'],
    ['en', 'Go back to step <B>, but not to step C or to side B.'],
    ['en', 'Regulation <A2> and Regulation <1a> refer to <1h1a>. Roll 2d6 for hex A2.'],
    ['en', 'See 8.99? and Case 4.9?, not 9.99 dollars.'],
    ['en', 'It costs 1.5 and takes 2.0 in all, at odds of 1.5:1.'],
    ['en', 'Barrage is in <3.0> (Guns) and fire in <3.0>. See T.E.C and the rule 2x2.'],
    ['en', 'See «8.13»-.«15=8.15».'],
    ['es', 'Avanza 1.5 hexágonos (ver <1.5>), según las reglas «4.1» a «4.3» y la regla <7>.'],
    ['it', 'Muove di 1.5 esagoni (vedi <1.5>), secondo le regole <4.1> e <4.2> e l’art. <7>.'],
    ['pl', 'Rusza się o 1.5 heksa (patrz <1.5>), zgodnie z zasadą <7> i pkt «4.1» do «4.3».'],
  ])('%s: %s', (lang, marked) => {
    expect(linked(lang, typed(marked))).toBe(marked);
  });

  test('a step that is lettered afresh in each phase is found by its phase’s name', () => {
    const words = wordsOf('en');
    const rules = ['Supply Phase', 'Fire Phase'].map((title) => ({
      ...labelOf('B. Checks', words),
      parent: { title },
    }));
    const cited = (text: string) => citer(rules, words)(text).map(({ rule }) => rule.parent.title);
    expect(cited('Roll in Step B of the Fire Phase.')).toEqual(['Fire Phase']);
    expect(cited('Roll in Step B.')).toEqual([]);
  });

  test('inside a lettered chapter, the letter may be left out', () => {
    const words = wordsOf('en');
    const rules = ['A1.12', 'A2.3', 'B1.12', 'B2.3'].map((heading) => labelOf(heading, words));
    expect(citer(rules, words)('See 1.12.', false, rules[3])).toMatchObject([{ rule: rules[2] }]);
  });

  test('a cell of a table holds a figure, unless it says otherwise', () => {
    for (const marked of ['2.4', '1.5', '(1.5)', 'Woods (<4.2>)', 'see <1.5>', '<13.4.5>'])
      expect(linked('en', typed(marked), true)).toBe(marked);
  });

  test('in any text they are in order and apart', async () => {
    const words = wordsOf('en');
    const cite = citer(
      HEADINGS.map((heading) => labelOf(heading, words)),
      words,
    );
    const piece = fc.constantFrom(...HEADINGS, ...'see |rule | |-|, | to |(|)|.|15'.split('|'));
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        const places = cite(pieces.join('')).flatMap(({ start, end }) => [start, end]);
        expect(places).toEqual([...new Set(places)].sort((a, b) => a - b));
      }),
      { seed: 13 },
    );
  });
});

test.each([
  ['Artikel 4: Mischen', true],
  ['Artikel 4. Mischen', true],
  ['Artikel 4.', true],
  ['Artikel 4.2 Mischen', false],
  ['Artikel 14. Mischen', false],
])('whether "%s" holds the number 4, in a language that no locale knows', (heading, holds) => {
  expect(holdsNumber(heading, '4')).toBe(holds);
});
