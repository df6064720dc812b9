/** The bundled games say what their source sheets say, and assembled sentences read as sentences. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { needsText } from '../../../src/core/tables/sentences/needs.ts';
import { explain } from '../../../src/core/tables/sentences/explain.ts';
import { monthWriter } from '../../../src/core/i18n/format.ts';
import { explainOrders } from '../../../src/core/tables/sentences/answer.ts';
import { resolve } from '../../../src/core/index.ts';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { BUNDLED, bundledContent, bundledGame } from '../../support/content.ts';
import { BLITZ, TABLES } from '../../support/tables.ts';

const LANGS = ['en', 'es', 'it', 'pl'];
const content = bundledContent();
const words = (lang, table) => catalogueOf(content, lang, bundledGame(table.game), table.id);
const textOf = (game, lang, file) => readFileSync(join(BUNDLED, 'games', game, lang, file), 'utf8');
const noteIds = (answer) => answer.trace.notes.map(({ id }) => id);

const ARMOUR_TYPE = /armour-type|tipo blindado|tipo corazzato|typu pancernego/;
const NOT_SAID = /does not say|no dice|non dice|nie mówi/;

describe.each(LANGS)('the rules in %s', (lang) => {
  it.each([
    ['east-front', 'blitzkrieg.mdx', ARMOUR_TYPE],
    ['east-front', 'glossary.yaml', ARMOUR_TYPE],
    ['east-front', 'blitzkrieg.mdx', /<Note id="armour-types" \/>/],
    ['east-front', 'blitzkrieg.mdx', /<Note id="d10" \/>/],
    ['east-front', 'combat.mdx', /<Note id="d10" \/>/],
    ['direct-fire', 'example.mdx', /All three|Las tres|Le tre|Wszystkie trzy/],
    [
      'direct-fire',
      'example.mdx',
      /no loss, no pin|ni baja ni|l’inchiodamento si ignora|przygwożdżenie się pomija/,
    ],
    [
      'direct-fire',
      'fire.mdx',
      /In the example, no|En el ejemplo, ning|Nell’esempio nessun|W przykładzie żaden/,
    ],
    ['civil-war', 'steps.yaml', NOT_SAID],
    ['civil-war', 'index.mdx', /apparently|al parecer|a quanto pare|prawdopodobnie/],
    ['civil-war', 'strings.yaml', /apparently|al parecer|a quanto pare|prawdopodobnie/],
    [
      'civil-war',
      'strings.yaml',
      /not use up the roll|no gasta la tirada|non consuma il tiro|nie zużywa rzutu/,
    ],
    [
      'civil-war',
      'example.yaml',
      /his cannonade|su cañoneo|suo cannoneggiamento|prowadzi kanonadę/,
    ],
    ['alpine-front', 'bombardment.mdx', /gnore the `T`|ignora la `T`|Wynik `T` pomija/],
    [
      'alpine-front',
      'glossary.yaml',
      /Any terrain level|Estar más alto|quota qualsiasi|Pozycja powyżej/,
    ],
  ])('%s/%s keeps to the sheet: %s', (game, file, wanted) => {
    expect(textOf(game, lang, file)).toMatch(wanted);
  });

  it.each([
    ['Blitzkrieg is for tanks', /Tank units|Unidades de carros|Unità di carri|Czołgi;/],
    ['eliminated units return', /unlike ordinary|a diferencia de|a differenza della|w odróżnieniu/],
    [
      'every surrender is for good',
      /definition: (Leaving the game|Salida defin|L’uscita defin|Trwałe)/,
    ],
  ])('the glossary does not claim that %s', (_, claim) => {
    expect(textOf('east-front', lang, 'glossary.yaml')).not.toMatch(claim);
  });

  it('refuses a Blitzkrieg in the words of the sheet', () => {
    const { blitzkrieg } = TABLES;
    const answer = resolve(blitzkrieg, { date: '1942-06', attack: 9, defence: 3 });
    expect(explain(words(lang, blitzkrieg), blitzkrieg, answer)[0].text).toMatch(ARMOUR_TYPE);
  });

  it('starts no sentence with a bare code', () => {
    const { bombardment } = TABLES;
    const lines = explain(
      words(lang, bombardment),
      bombardment,
      resolve(bombardment, { firepower: 0 }, [1]),
    );
    expect(lines.find(({ kind }) => kind === 'step').text).toMatch(/^\p{Lu}.* \* /u);
  });
});

it.each([
  ['combat', {}],
  ['blitzkrieg', BLITZ],
])('reading a 0 as 10 is a ruling on the %s table', (id, inputs) => {
  const rolled = (face) => resolve(TABLES[id], { ...inputs, attack: 9, defence: 3 }, [face]);
  expect(rolled(0).trace.notes).toContainEqual({ id: 'd10', standing: 'ruling' });
  expect(noteIds(rolled(10))).toContain('d10');
  expect(noteIds(resolve(TABLES[id], { ...inputs, attack: 9, defence: 3 }))).toContain('d10');
  expect(noteIds(rolled(9))).not.toContain('d10');
});

it('tells the hit apart from a loss that is out of reach', () => {
  expect(needsText(words('es', TABLES.fire), TABLES.fire, { range: 2, defence: 22 })).toBe(
    'Para «Impacto», 3+ en cada dado; para «Baja», además, 24+ en total (inalcanzable).',
  );
});

it('gives one need where the first alone gives nothing', () => {
  const cells = [
    ['miss', 'miss'],
    ['miss', 'hit'],
  ];
  expect(
    needsText(
      words('en', TABLES.fire),
      { ...TABLES.fire, steps: [{ ...TABLES.fire.steps[0], cells }] },
      { range: 2, defence: 5 },
    ),
  ).toBe('Needs 3+ on each die, 7+ in all.');
});

it('gives the defender’s loss before the advance that follows it', () => {
  const { blitzkrieg } = TABLES;
  const { result, trace } = resolve(blitzkrieg, { ...BLITZ, attack: 5, defence: 1 }, [8]);
  expect(result).toBe('D2+2');
  expect(explainOrders(words('en', blitzkrieg), blitzkrieg, trace.orders)).toEqual([
    { side: 'Defender', text: 'Loses 2 steps. Any survivors must retreat 2 hexes.' },
    { side: 'Attacker', text: 'Then advances 2 hexes.' },
  ]);
});

it('writes a month as each language does', () => {
  expect(LANGS.map((lang) => monthWriter(lang)('1941-01'))).toEqual([
    'January 1941',
    'enero de 1941',
    'gennaio 1941',
    'styczeń 1941',
  ]);
});
