import { describe, expect, it } from 'vitest';
import { explain } from '../../../src/core/tables/sentences/explain.ts';
import { headerLabel } from '../../../src/core/tables/sentences/labels.ts';
import { explainOrders } from '../../../src/core/tables/sentences/answer.ts';
import { createTranslator } from '../../../src/core/i18n/translator.ts';
import { resolve } from '../../../src/core/index.ts';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { bundledContent, loadContent } from '../../support/content.ts';
import { TABLES } from '../../support/tables.ts';
import { starter } from '../../support/workspace.ts';

const content = bundledContent();
const catalogue = (lang, table) =>
  catalogueOf(
    content,
    lang,
    content.games.find(({ id }) => id === table.game),
    table.id,
  );

it.each(content.languages.map(({ code }) => code))(
  'a widget in %s says what i18next says',
  (lang) => {
    const t = catalogue(lang, TABLES.assault);
    const words = t.pick(['explain', 'orders', 'problems']);
    const inWidget = createTranslator(words);
    for (const [form, text] of Object.entries(words.strings)) {
      const key = form.replace(/_\w+$/, '');
      for (const count of [0, 1, 2, 5, 12, 22, 1.5, 1e6]) {
        const params = {
          ...Object.fromEntries([...text.matchAll(/{{(\w+)}}/g)].map(([, name]) => [name, '<$&>'])),
          count,
        };
        expect(inWidget(key, params)).toBe(t(key, params));
      }
    }
  },
);

it('gives Polish its three plurals', () => {
  const t = catalogue('pl', TABLES.assault);
  const shiftOf = (trench) =>
    explain(t, TABLES.assault, resolve(TABLES.assault, { attack: 5, defence: 1, trench })).find(
      ({ kind }) => kind === 'shift',
    ).text;
  expect([1, 2, 5].map(shiftOf).map((text) => text.split(': ')[1])).toEqual([
    '1 kolumna w lewo.',
    '2 kolumny w lewo.',
    '5 kolumn w lewo.',
  ]);
});

it("writes headers in the usual forms, with each language's decimal mark", () => {
  expect(
    ['es', 'en'].map((lang) =>
      headerLabel(catalogue(lang, TABLES.assault), TABLES.assault.steps[0].columns, 1),
    ),
  ).toEqual(['1:1,75', '1:1.75']);
  const t = catalogue('it', TABLES.bombardment);
  expect(
    [2, 11].map((index) => headerLabel(t, TABLES.bombardment.steps[0].columns, index)),
  ).toEqual(['2–3', '36+']);
  expect([-1, 14].map((index) => headerLabel(t, TABLES.assault.steps[0].columns, index))).toEqual([
    '1:2,25',
    '8:1',
  ]);
});

it('gives each side its orders', () => {
  const { trace } = resolve(TABLES.combat, { attack: 4, defence: 1 }, [6]);
  expect(explainOrders(catalogue('en', TABLES.combat), TABLES.combat, trace.orders)).toEqual([
    { side: 'Attacker', text: 'No effect.' },
    { side: 'Defender', text: 'Loses 3 steps. Any survivors must retreat 2 hexes.' },
  ]);
});

describe.each([
  ['a page', (t) => t],
  ['a widget', (t) => createTranslator(t.pick(['groups']))],
])('an author’s string in %s', (_, reader) => {
  const folder = starter();
  folder.write(
    'en/more.yaml',
    `groups:
  loss_zero: Loses nothing.
  loss_one: Loses a step.
  loss_other: Loses {{count, number}} steps.
  cost: Costs $t(title) or {{x}}, {{ a.b }} or {{constructor}}.
  of: Of {{name}}.`,
  );
  const own = loadContent(folder.root);
  const t = reader(catalogueOf(own, 'en', own.games[0]));

  it('takes _zero and a number format', () => {
    expect([0, 1, 2.5].map((count) => t('groups.loss', { count }))).toEqual([
      'Loses nothing.',
      'Loses a step.',
      'Loses 2.5 steps.',
    ]);
  });

  it('is otherwise plain text', () => {
    expect(t('groups.cost')).toBe('Costs $t(title) or {{x}}, {{ a.b }} or {{constructor}}.');
    expect(t('groups.of', { name: '$t(title) {{name}} $&' })).toBe('Of $t(title) {{name}} $&.');
  });
});

it('puts a code’s number in place of #, but not of a rule’s', () => {
  const t = createTranslator({ lang: 'en', strings: { 'legend.A#': 'Lose # steps (rule #4).' } });
  expect(explainOrders(t, { legend: [] }, [{ code: 'A#', count: 2 }])).toEqual([
    { text: 'Lose 2 steps (rule #4).' },
  ]);
});
