import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { parse } from 'node-html-parser';
import { startFolder } from '../../src/import/new-folder.ts';
import { workspace } from '../authoring/support.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';
import { readPdf } from '../support/pdf.ts';
import { buildAndServe } from '../support/site.ts';

test.use({ viewport: { width: 360, height: 740 } });

const firstHit = (page: Page) => page.locator('[data-search="done"] a[data-hit]').first();

test.describe('a translation that is behind', () => {
  test.describe.configure({ mode: 'default' });
  let site: Awaited<ReturnType<typeof buildAndServe>>;
  test.beforeAll(async () => {
    test.setTimeout(240_000);
    const folder = workspace((root) => startFolder(root, ['en', 'es']), 'games/two-rivers');
    folder.edit('en/strings.yaml', 'Retreats one hex', 'Retreats three hexes');
    folder.edit('en/strings.yaml', 'retreats one hex', 'retreats three hexes');
    folder.edit('en/strings.yaml', 'One level', 'Half');
    folder.edit('en/combat.mdx', 'round down', 'round up');
    folder.edit(
      'en/combat.mdx',
      /$/,
      '\n<Note id="flip" />\n\n## Rout {#rout}\n\nA routed unit flees.\n',
    );
    folder.edit('game.yaml', /$/, 'notes: { flip: ruling }\n');
    folder.edit(
      'en/strings.yaml',
      /$/,
      'notes: { flip: { title: Steps flip, text: We guess. } }\n',
    );
    site = await buildAndServe({ content: folder.root });
  });
  test.afterAll(() => site.close());
  const ORDER = /Se retira un hexágono\. .*Desactualizado.*Retreats three hexes\./;
  const RETREAT = 'combat/?attack=3&defence=1&dice=6';

  test('is marked in the resolver, as first and as second language', async ({ page }) => {
    await page.goto(`${site.url}es/two-rivers/${RETREAT}`);
    await expect(page.locator('.answer')).toContainText(ORDER);
    await expectNoSidewaysScroll(page);
    await page.evaluate(() => localStorage.setItem('vademecum:second', 'es'));
    await page.goto(`${site.url}en/two-rivers/${RETREAT}`);
    await expect(page.locator('.answer .second')).toContainText(ORDER);
    await expect(page.locator('[data-twin=odds]')).toContainText('Desactualizado');
  });

  test('has the original one tap from each rule, and beside it on paper', async ({ page }) => {
    await page.goto(`${site.url}es/two-rivers/combat/#odds`);
    const original = page.locator('.heading:has(#odds) + .original');
    await expect(original.getByText('round up')).toBeHidden();
    const { text } = await readPdf(await page.pdf());
    expect(text).toMatch(/El original dice ahora:.*and round up\..*redondea.*A routed unit flees/);
    await original.getByText('Leer el original').click();
    await expect(original.locator('[lang=en]').getByText('round up')).toBeVisible();
    await expect(page.locator('[data-island=resolver]')).toHaveCount(1);
    await expectAccessible(page);
  });

  test('cannot lose a ruling that its original gained', async ({ page }) => {
    await page.goto(`${site.url}es/two-rivers/combat/`);
    await expect(page.locator('.heading:has(#steps) ~ .ruling')).toContainText('Steps flip');
  });

  test('is marked in search hits and code cards', async ({ page }) => {
    await page.goto(`${site.url}es/search/?q=R`);
    await expect(firstHit(page)).toContainText(ORDER);
    await page.goto(`${site.url}es/search/?q=redondea`);
    await expect(firstHit(page)).toContainText(/Desactualizado El original dice ahora: .*round up/);
    await page.goto(`${site.url}es/search/?q=resultados`);
    await expect(firstHit(page).locator('[lang=en]').first()).toHaveText(
      'The defender retreats three hexes.',
    );
  });

  test('is marked in a term’s pop-up and on the page’s card', async ({ page }) => {
    await page.goto(`${site.url}es/two-rivers/combat/`);
    await page.getByRole('link', { name: 'pasos' }).click();
    await expect(page.locator('dialog.term-entry')).toContainText(
      /Desactualizado El original dice ahora: .*Half of a unit/,
    );
    await page.goto(`${site.url}es/two-rivers/`);
    await expect(page.locator('.card:has([data-mark])')).toHaveText(
      /Combate.*Desactualizado.*Combat: Work out/s,
    );
  });

  test('has the original beside it on the printed sheet', async ({ page }) => {
    await page.goto(`${site.url}es/two-rivers/sheet/`);
    const { text } = await readPdf(await page.pdf());
    expect(text).toMatch(/un hexágono\..*Desactualizado.*The defender retreats three hexes\./);
    expect(text.match(/Desactualizado/g)).toHaveLength(1);
  });
});

/** Each of our readings, with the rules that state it, the terms that do, and the sheet's sections. */
const RULINGS = {
  'direct-fire': {
    'one-shot': ['opportunity#one-shot example#step-g example#step-h', 'activation', 'opportunity'],
    'pins-off': ['opportunity#pins-off example#step-h', 'pin-removal', 'opportunity'],
    'spent-gun-defence': ['example#step-h', '', ''],
  },
  'east-front': {
    d10: ['combat#die blitzkrieg#die', 'die-roll', 'combat blitzkrieg'],
    'off-table': ['combat#surrender', 'surrender', 'combat'],
    'above-7-to-1': ['combat#high-odds blitzkrieg#odds', 'maximum-odds', 'combat blitzkrieg'],
    'end-rows': ['combat#die', 'modified-roll', 'combat'],
    'air-adds-up': ['combat#air combat#modifiers', 'air-support', 'combat blitzkrieg'],
    'one-terrain': ['combat#terrain combat#modifiers examples#combat', 'terrain', 'combat'],
    'mountain-troops-add': ['combat#mountain-troops combat#modifiers', 'mountain-troops', 'combat'],
    'blitz-air': ['blitzkrieg#odds blitzkrieg#conditions examples#blitzkrieg', '', 'blitzkrieg'],
    'blitz-modifiers': ['blitzkrieg#die examples#blitzkrieg', '', 'blitzkrieg'],
    'slower-units': [
      'movement#impulse-1 movement#light-mud movement#mud',
      'light-mud mud',
      'movement',
    ],
    'impulse-2-labels': ['movement#impulse-2', 'second-impulse', 'movement'],
    'bomber-pairs': ['bombers#availability', 'box', 'bombers'],
    'bomber-turn-cap': [
      'bombers#availability bombers#may-dec examples#bombers-1941',
      'may-dec',
      'bombers',
    ],
  },
  'alpine-front': {
    'odds-round-down': ['assault#odds', 'odds', 'assault'],
    'shifts-netted': [
      'assault#modifiers bombardment#modifiers',
      'column-shift',
      'assault bombardment',
    ],
    'off-table': ['assault#off-table', 'off-table-odds', 'assault'],
    'firepower-rounds-down': ['bombardment#firepower', 'firepower', 'bombardment'],
    'bombardment-edges': ['bombardment#edges', '', 'bombardment'],
    'cover-sign': [
      'bombardment#cover bombardment#modifiers bombardment#high-mountain bombardment#defensive-fire examples#bombardment',
      'cover',
      'bombardment',
    ],
    'mountain-artillery-defends': [
      'bombardment#mountain-artillery bombardment#trench-damage bombardment#results',
      'mountain-artillery',
      'bombardment',
    ],
  },
  'civil-war': {
    'failed-order': ['turn#f4-1 example#second-corps', 'failed-order', 'turn activation'],
    'pending-reaction': [
      'turn#f4-3 example#reaction example#pending-order',
      'reaction',
      'turn activation',
    ],
    'both-react': ['turn#f4-3 example#pending-order', 'reaction', 'turn activation'],
    'keep-initiative': [
      'turn#f4-5 example#keep example#second-corps',
      'keep-initiative',
      'turn activation',
    ],
    'corps-in-a-row': ['turn#f4-7 example#in-a-row', '', 'turn activation'],
  },
};

const DIST = join(import.meta.dirname, '../../dist');
const listed = (names: string) => names.split(' ').filter(Boolean);

for (const lang of ['en', 'es', 'it', 'pl']) {
  test(`every ruling is marked wherever it is stated, in ${lang}`, () => {
    const cards = globSync(join(DIST, lang, 'search/**/*.json')).map((file) =>
      JSON.parse(readFileSync(file, 'utf8')),
    );
    for (const [game, rulings] of Object.entries(RULINGS)) {
      const html = (slug) => readFileSync(join(DIST, lang, game, slug, 'index.html'), 'utf8');
      const [list, glossary, sheet] = ['rulings', 'glossary', 'sheet'].map((slug) =>
        parse(html(slug)),
      );
      for (const [id, [rules, terms, sections]] of Object.entries(rulings)) {
        const title = list.getElementById(id)!.text.trim();
        for (const [slug, anchor] of listed(rules).map((rule) => rule.split('#'))) {
          const rule = html(slug)
            .split(/(?=<h[2-4] id=)/)
            .find((part) => part.slice(4).startsWith(`id="${anchor}"`));
          expect(rule, `${slug}#${anchor}`).toMatch(new RegExp(`data-(note|mark)="${id}"`));
          const card = cards.find(
            (each) => each.game === game && each.path === `${slug}/#${anchor}`,
          );
          expect(card.marks, card.path).toContainEqual(
            expect.objectContaining({ standing: 'ruling', text: title }),
          );
        }
        for (const term of listed(terms))
          expect(
            glossary.querySelector(`#${term} .ruling[data-mark=${id}] a`)?.getAttribute('href'),
            term,
          ).toBe(`/${lang}/${game}/rulings/#${id}`);
        for (const section of listed(sections))
          expect(
            sheet.querySelector(`[data-section=${section}] .footnotes`)?.text,
            section,
          ).toContain(title);
      }
    }
  });
}

test('a hit shows its ruling apart from the excerpt, and a printed fact has none', async ({
  page,
}) => {
  await page.goto('/en/search/?q=F4.5');
  await expect(firstHit(page).locator('.ruling')).toContainText('Ruling Only A may roll');
  await page.goto('/en/search/?q=cliff');
  await expect(firstHit(page)).toContainText('cliff');
  await expect(firstHit(page).locator('[data-mark]')).toHaveCount(0);
});

test('a code, a modifier and the turn’s outline name their rulings', async ({ page }) => {
  await page.goto('/en/search/?q=1D2T');
  await expect(firstHit(page).locator('.ruling')).toContainText('Mountain artillery alone');
  await page.goto('/en/alpine-front/bombardment/');
  await page.locator('a.term', { hasText: '1D2T' }).click();
  await expect(page.locator('dialog.term-entry')).toContainText('Ruling: Mountain artillery alone');
  await page.goto('/en/alpine-front/practice/?table=bombardment');
  await expect(page.locator('main')).toContainText(
    /village or a wood\s¹.*Ruling: A village or wood/,
  );
  await page.goto('/en/civil-war/turn/');
  await expect(page.locator('.turn-outline li li', { hasText: '¹' })).toHaveText(/F4\.5/);
  await expect(page.locator('.turn-outline + .ruling')).toContainText('Only A may roll');
});
