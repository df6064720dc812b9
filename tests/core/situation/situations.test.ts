import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fold, wordsOf } from '../../../src/core/search/grammar.ts';
import { hasFigure } from '../../../src/core/situation/files.ts';
import { readSituation } from '../../../src/core/situation/read.ts';
import { vademecum } from '../../support/command.ts';
import { bundledContent, loadContent } from '../../support/content.ts';
import { ASSAULT, BLITZKRIEG, BOMBARDMENT, COMBAT } from '../../support/printed.ts';
import { starter } from '../../support/workspace.ts';
import { readQueries } from '../search/measure.ts';
import { readerOf } from './support.ts';

const LANGUAGES = ['en', 'es', 'it', 'pl'];
const readers = Object.fromEntries(
  LANGUAGES.map((lang) => [lang, readerOf(bundledContent(), lang)]),
);
const ask = (lang: string, query: string, game?: string) => readers[lang].ask(query, { game });
const EAST = 'east-front';
const ALPINE = 'alpine-front';

/** A printed cell, by its column and the modified roll. */
const at = (headers: string, column: string) => headers.split(' ').indexOf(column);
const combat = (column: string, roll: number) =>
  COMBAT[roll + 1][at('1:5 1:4 1:3 1:2 1:1 2:1 3:1 4:1 5:1 6:1 7:1', column)];
const bombardment = (column: string, roll: number) =>
  BOMBARDMENT[roll - 1][at('0 1 2 4 6 9 12 16 21 26 31 36', column)];
const assault = (column: string, roll: number) =>
  ASSAULT.slice(2 * roll - 2, 2 * roll)
    .map(
      (line) => line[at('1:2 1:1.75 1:1.5 1:1.25 1:1 1.5:1 2:1 2.5:1 3:1 3.5:1 4:1 5:1', column)],
    )
    .join('/');

describe('a situation gets the printed result', () => {
  test.each([
    ['es', '13 contra 4 en bosque, saqué un 6', combat('3:1', 5)],
    ['es', 'ataco con 18 a 5 en ciudad, un stuka, me sale un 7', combat('4:1', 6)],
    ['es', '6,5 contra 2 dos stukas sin río dado 4', combat('5:1', 4)],
    ['es', '4 + 3 + 6 contra 4 + 2 stukas segundo impulso tirada 2', combat('5:1', 2)],
    ['es', '13 contra 4 se defienden en montaña saqué 3', combat('3:1', 2)],
    ['it', 'attacco 21 difesa 7 due stuka citta tiro 3', combat('5:1', 2)],
    ['it', '10 contro 5 con maresciallo in attacco, 6 col dado', combat('2:1', 7)],
    ['pl', '15 na 5 w lesie za rzeką wypadło 7', combat('3:1', 5)],
    ['pl', '2:1 bagno bez rzeki rzucilem szostke', combat('2:1', 5)],
    ['pl', '13 do 4 rzeki nie ma rzut 3', combat('3:1', 3)],
    ['en', '13v4 roll 0', combat('3:1', 10)],
    ['es', 'defiendo con 4 contra 13, sale un 7', combat('3:1', 7)],
    ['en', '4 attacked by 12 in swamp rolled 5', combat('3:1', 4)],
    ['es', '4 atacado por 12 en pantano dado 5', combat('3:1', 4)],
    ['it', '4 attaccato da 12 palude dado 5', combat('3:1', 4)],
    ['pl', '4 atakowane przez 12 bagno rzut 5', combat('3:1', 4)],
    ['pl', 'bronię się 4 przeciw 13 bagno rzut 6', combat('3:1', 5)],
    ['en', '4 defending against 12 in swamp rolled 5', combat('3:1', 4)],
    ['en', '12 tanks vs 4 infantry rolled 6', combat('3:1', 7)],
    ['en', '12 vs 4 armour v infantry only rolled 6', combat('3:1', 7)],
    ['en', 'I attack across the river 12 vs 4 rolled 6', combat('3:1', 5)],
    ['pl', '12 do 4 z dwoma stukasami rzut 6', combat('5:1', 6)],
    ['pl', '13 do 4 z marszałkiem atakującym rzut 6', combat('3:1', 7)],
    ['pl', '13 do 4 z marszałkiem obrońcy rzut 6', combat('3:1', 5)],
    ['en', '3:1 roll 5', combat('3:1', 5)],
    ['en', '4 def vs 13 att d10=7', combat('3:1', 7)],
    ['en', '13 vs 4 one shturmovik roll 4', combat('5:1', 4)],
    ['en', '13 vs 4 no river or forest, rolled a 7', combat('3:1', 7)],
    ['en', '13 vs 4 mountain troops attack, mountain, roll 7', combat('3:1', 7)],
    ['en', 'blitz 15 vs 3 sep 1941 armour only roll 7', BLITZKRIEG[2][2]],
  ])('%s: %s', (lang, query, result) => {
    expect(ask(lang, query, EAST)[0]).toMatchObject({ result, left: [] });
  });

  test.each([
    ['pl', 'ostrzał 14 okop 1 rzut 2', bombardment('9', 2)],
    ['pl', 'szturm 12 na 4 bez okopu, przez rzekę, rzut 3', assault('2.5:1', 3)],
    ['es', 'bombardeo de 22 puntos sobre trinchera nivel 1, tirada 3', bombardment('16', 3)],
    ['it', 'assalto 15 contro 6 trincea 1 bosco dado 4', assault('1.5:1', 4)],
    [
      'it',
      'quota più alta fanteria adiacente fuoco difensivo potenza 9 dado 2',
      bombardment('12', 2),
    ],
    ['en', '12 vs 4 level 2 trench 1 level uphill att morale 2 roll 6', assault('2.5:1', 6)],
    // The asterisk is D1 on a further roll of 1 to 3.
    ['en', 'bombard 1 roll 1 then 2', 'D1'],
    // Examples B, C and E of the direct-fire sheet.
    ['es', 'disparo a 4 hexes def 5 saco 5 y 3', 'miss'],
    ['en', 'range 3 defence 5 double 4', 'loss'],
    ['pl', 'odleglosc 4 obrona 3 5+6', 'loss'],
    ['it', 'tiro a 4 esagoni, difesa 3, tiro 11', 'loss'],
  ])('%s: %s', (lang, query, result) => {
    expect(ask(lang, query)[0]).toMatchObject({ result, left: [] });
  });
});

test.each([
  ['en', '13 vs 4'],
  ['en', '13:4'],
  ['en', 'attack 13 defence 4'],
  ['es', '13 a 4'],
  ['pl', '13 do 4'],
  ['it', '13 contro 4, cosa mi serve?'],
])('%s: %s waits for the die, on each table that fits', (lang, query) => {
  for (const game of [EAST, ALPINE]) {
    const found = ask(lang, query, game);
    expect(found.map(({ link, result }) => `${link} ${result}`)).toEqual(
      Array(2).fill('attack=13&defence=4 needs-roll'),
    );
    expect(found[0].table).toContain(game);
  }
});

test('a filter hides the other games', () => {
  expect(readers.en.ask('13 vs 4', { game: EAST, only: true })).toHaveLength(1);
  expect(readers.en.ask('13 vs 4', { game: 'civil-war', only: true })).toEqual([]);
});

test('what is still needed is not guessed', () => {
  expect(ask('it', 'sparo al t34 a 3 esagoni ho fatto 5 e 6')).toMatchObject([
    { table: 'direct-fire/fire', result: 'invalid', link: 'range=3&dice=5,6' },
  ]);
});

test('the defaults that bear on the answer are named', () => {
  expect(ask('en', '13 vs 4 roll 8', EAST)[0].assumed).toEqual(['terrain']);
  expect(ask('en', '13 vs 4 city 2 planes roll 8', EAST)[0].assumed).toEqual(['side']);
});

test.each([
  ['13 vs 4 roll 12', '', ['12: die']],
  ['13 vs 4 roll 5 and 6', '', ['5 and 6: die']],
  ['13 vs 4 6', '', ['6: unknown']],
  ['13 vs 4 roll 6 +1', '&dice=6', ['+1: unknown']],
  ['13 vs 4 forest swamp', '', ['forest swamp: clash']],
  ['13 vs 4 soviet 2 stukas', '', ['soviet 2 stukas: clash']],
  ['13 vs 4 1.5 stukas', '', ['1.5 stukas: range']],
  ['13 vs 4 stukas', '', ['stukas: howMany']],
  ['13 vs 4 at night', '', ['night: unknown']],
  ['13 vs 4 marshal', '', ['marshal: which']],
  ['13 vs 4 attacking from forest', '', ['from forest: whose']],
  ['13 vs 4 attacker in swamp', '', ['attacker in swamp: whose']],
  ['13 vs 4 some across the river', '', ['some across the river: whose']],
  ['13 vs 4 minor city', '', ['minor city: whose']],
  ['13 vs 4 tanks', '', ['tanks: whose']],
  ['13 tanks vs 4 tanks roll 6', '&dice=6', ['tanks: whose', 'tanks: whose']],
  ['13 vs 4 attackers', '', ['attackers: clash']],
  ['13 vs 4 rolled a', '', []],
  ['13 vs 4 mountain troops', '', ['mountain troops: unknown']],
  ['13 vs 4 clear weather', '', ['clear weather: unknown']],
  ['13 vs 4 mountain troops attack', '', ['mountain troops attack: idle']],
  ['13 vs 4 against the soviets', '', ['soviets: unknown']],
  ['13 vs 4 not behind the big river', '', ['not behind the big river: unknown']],
])('%s says what it leaves out', (query, more, left) => {
  expect(ask('en', query, EAST)[0]).toMatchObject({ link: `attack=13&defence=4${more}`, left });
});

test.each([
  ['en', 'range 3 defence 5 firer is spent rolled 6 6', 'range=3&defence=5&dice=6,6'],
  ['en', 'range 3 defence 5 moving shooter rolled 4 4', 'range=3&defence=5&dice=4,4'],
  ['es', 'distancia 3 defensa 5 tirador gastado dados 6 y 6', 'range=3&defence=5&dice=6,6'],
  ['es', '12 contra 4 desde el bosque dado 5', 'attack=12&defence=4&dice=5'],
  ['es', '12 contra 4 ciudad menor dado 5', 'attack=12&defence=4&dice=5'],
  ['es', '12 infantería contra 4 blindados dado 6', 'attack=12&defence=4&dice=6'],
  ['it', '12 contro 4 dal bosco dado 5', 'attack=12&defence=4&dice=5'],
  ['pl', '13 na 4 z lasu rzut 6', 'attack=13&defence=4&dice=6'],
  ['en', 'assault 9 vs 3 attacker in trench 2 rolled 4', 'attack=9&defence=3&dice=4'],
  ['en', 'bombard 14 from high mountain rolled 1', 'fire=bombardment&firepower=14&dice=1'],
])('%s: %s takes nothing that may be meant otherwise', (lang, query, link) => {
  const found = ask(lang, query);
  expect(new Set(found.map((each) => each.link))).toEqual(new Set([link]));
  expect(found.filter(({ left }) => left.length === 0)).toEqual([]);
});

test.each(['assault 9 morale 2 vs 3 morale 1 rolled 4', '12/2 vs 4 rolled 5'])(
  'the attack of "%s" is not taken to be 2',
  (query) => expect(ask('en', query).filter(({ link }) => link.includes('attack=2'))).toEqual([]),
);

test('a total is not enough where each die counts, and an opposite is no alias', () => {
  expect(ask('en', 'range 3 defence 4 fresh rolled 8')).toMatchObject([
    { link: 'range=3&defence=4', left: ['fresh: unknown', '8: eachDie'] },
  ]);
});

describe('an ordinary question sets nothing off', () => {
  test.each([
    ['es', 'cuantos stukas en 1942'],
    ['es', '1,5:1'],
    ['es', 'de 2 a 3 hexágonos'],
    ['pl', 'ile stukasów w 1942'],
    ...[
      ...['rule 7', 'rule 7 bombardment', '13.4.5', '1-5', '7-1', 'D1', 'D2 at 3:1', '2 to 1'],
      ...['trench level 2', 'impulse 1 vs 2', '1941 vs 1942', 'odds 3:1 vs 4:1'],
      'how many columns does a level 2 trench shift?',
      'what happens above 7:1',
      'can I attack with 2 units against 1 hex',
      'what if I roll 12 at 7:1',
      'can I attack at 1:6 with 2 stukas?',
    ].map((query) => ['en', query]),
  ])('%s: %s', (lang, query) => expect(ask(lang, query)).toEqual([]));

  test.each(['tuning', 'held-out'])('none of the %s queries does', (part) => {
    expect(readQueries(part).filter(({ lang, query }) => ask(lang, query)[0]).length).toBe(0);
  });

  test.each(['forest', 'D1', '1d2r', 'T-34 range', '13.4.5', 'see 13.4.5', '7', 'f4.3 rally'])(
    '%s does not even load the script',
    (query) => expect(hasFigure(query)).toBe(false),
  );
});

/** No locale knows this language. */
const GERMAN = `
tables: { combat: { name: Kampf, rows: Würfel } }
inputs:
  attack: { label: Angriff }
  defence: { label: Verteidigung }
  terrain: { label: Gelände, options: { woods: Wald } }
`;

describe('with no extra writing', async () => {
  const folder = starter('en', 'pl');
  const charts = {
    raid: 'Die,1:1,2:1,3:1,4:1\n1,A1,EX,DR,D1\n2,A1,DR,D1,D2\n3-4,EX,D1,D2,DE\n5-6,DR,D2,DE,D3',
    melee: '2d6,-1,0,+1,+2 or more\n2-4,AE,AR,EX,DR\n5-8,AR,EX,DR,D1\n9-12,EX,DR,D1,DE',
  };
  for (const [name, chart] of Object.entries(charts)) {
    const file = folder.write(`../../_${name}.csv`, chart);
    await vademecum(
      'import',
      file,
      '--into',
      `own/${name}`,
      '--lang',
      'en',
      '--content',
      folder.root,
    );
  }
  folder.edit('en/combat.mdx', 'table="combat" />\n', 'table="combat" start="river=true" />\n');
  folder.write('de/strings.yaml', GERMAN);
  const content = loadContent(folder.root);

  test.each([
    ['en', 'two rivers 9 vs 3 woods 2 guns roll 4', 'D1R'],
    ['pl', 'walka 9 do 3 miasteczko rzut 1', 'A1'],
    ['de', 'Angriff 9 Verteidigung 3 Wald Würfel 6', 'D1R'],
    ['en', 'raid 6:2 roll 2', 'D1'],
    ['en', 'raid 6:2 shift −1 roll 2 +1', 'D1'],
    ['en', 'raid 6 vs 2 DRM minus 1, die 2', 'DR'],
    ['en', 'raid 6 vs 2 one column left roll 5-1', 'D1'],
    ['en', 'melee 8 vs 7 rolled 7 +2 drm', 'D1'],
    ['en', 'melee 5 vs 6 rolled 1 and 3', 'AE'],
  ])('%s: %s', (lang, query, result) => {
    expect(readerOf(content, lang).ask(query)).toMatchObject([{ result, left: [] }]);
  });

  test('a link overrules what the page starts with', () => {
    const [{ link }] = readerOf(content, 'en').ask('two rivers 9 vs 3');
    expect(link).toBe('attack=9&defence=3&river=false');
  });
});

test.each(LANGUAGES)('%s: each word is understood, a filler, or said to be left out', (lang) => {
  const { speech, file } = readers[lang];
  const { strings } = file.words;
  const listed = (...roles: string[]) =>
    roles.flatMap((role) => fold(strings[`situation.words.${role}`]).split(/[\s,]+/));
  const own = listed('against', 'attacked', 'to', 'and', 'roll', 'attack', 'asking', 'filler');
  const names = file.tables.flatMap(({ senses }) => senses.flatMap((sense) => sense.names.flat()));
  const word = fc.oneof(
    fc.constantFrom(
      ...own,
      ...listed('doubting', 'or', 'without', 'comparing', 'numbers', 'minus', 'double'),
    ),
    fc.constantFrom(...names),
    fc.nat(14).map(String),
    fc.constantFrom('+1', '−2', '2,5', '3:1', '5+6', '13v4', ',', '+', '-', 'zzz', 'x2', '1942-06'),
  );
  const isOneOf = (words: string[], text: string) =>
    words.some((each) => each.slice(0, 3) === text.slice(0, 3));
  return fc.assert(
    fc.property(
      fc.array(word, { maxLength: 9 }),
      fc.constantFrom(...file.tables),
      (words, table) => {
        const query = words.join(' ');
        const { facts, rolled, leftOut, pieces } = readSituation(
          speech,
          table,
          speech.split(query),
        );
        const shown = [
          ...facts.flatMap((fact) => fact.pieces),
          ...rolled.map(({ piece }) => piece),
          ...leftOut,
          ...pieces.filter(({ kind }) => /^(table|roll|double)$/.test(kind)),
        ];
        // A word may repeat the name of an input that is shown, or of the odds.
        const repeated = table.senses
          .filter(
            ({ kind, input = '' }) => kind === 'filler' || facts.some((it) => input in it.fields),
          )
          .flatMap((sense) => sense.names.flat().flatMap((name) => name.split(' ')));
        const dropped = wordsOf(query).filter(
          ({ start, folded }) =>
            !shown.some((span) => span.start <= start && start < span.end) &&
            !speech.grammar.isFiller(folded) &&
            !own.includes(folded) &&
            !isOneOf(repeated, folded),
        );
        expect(dropped).toEqual([]);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
