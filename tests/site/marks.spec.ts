import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';
import { readPdf } from '../support/pdf.ts';

test.use({ viewport: { width: 360, height: 740 } });

const firstHit = (page: Page) => page.locator('[data-search="done"] a[data-hit]').first();

test.describe('a translation that is behind', () => {
  const ORDER = /Se retira un hexágono\. .*Desactualizado.*Retreats three hexes\./;
  const RETREAT = 'combat/?attack=3&defence=1&dice=6';

  test('is marked in the resolver, as first and as second language', async ({ page, club }) => {
    await page.goto(`${club.url}es/two-rivers/${RETREAT}`);
    await expect(page.locator('.answer')).toContainText(ORDER);
    await expectNoSidewaysScroll(page);
    await page.evaluate(() => localStorage.setItem('vademecum:second', 'es'));
    await page.goto(`${club.url}en/two-rivers/${RETREAT}`);
    await expect(page.locator('.answer .second')).toContainText(ORDER);
    await expect(page.locator('[data-twin=odds]')).toContainText('Desactualizado');
  });

  test('shows what changed at a tap, on that rule alone, and beside it on paper', async ({
    page,
    club,
  }) => {
    await page.goto(`${club.url}es/two-rivers/combat/#odds`);
    const original = page.locator('.heading:has(#odds) + .original');
    await expect(page.locator('.original')).toHaveCount(1);
    await expect(original.locator('ins')).toBeHidden();
    const { text } = await readPdf(await page.pdf());
    expect(text).toMatch(/and round ?down ?up ?\..*redondea.*A routed unit flees/);
    await original.getByText('Ver cambios').click();
    await expect(original.locator('[lang=en] :is(del, ins)')).toHaveText(['down', 'up']);
    await expect(page.locator('[data-island=resolver]')).toHaveCount(1);
    await expectAccessible(page);
  });

  test('gives a rule that it lacks in the original, with its components in the reader’s language', async ({
    page,
    club,
  }) => {
    await page.goto(`${club.url}es/two-rivers/combat/`);
    await expect(page.locator('.rule[lang=en]')).toHaveText(
      /^Rout.*Sin traducir.*A routed unit flees/s,
    );
    await expect(page.locator('.rule[lang=en] > .note')).toHaveAttribute('lang', 'es');
  });

  test('cannot lose a ruling that its original gained', async ({ page, club }) => {
    await page.goto(`${club.url}es/two-rivers/combat/`);
    await expect(page.locator('.heading:has(#steps) ~ .ruling')).toContainText('Steps flip');
  });

  test('is marked in search hits and code cards', async ({ page, club }) => {
    await page.goto(`${club.url}es/search/?q=R`);
    await expect(firstHit(page)).toContainText(ORDER);
    await page.goto(`${club.url}es/search/?q=redondea`);
    await expect(firstHit(page)).toContainText(/Desactualizado El original dice ahora: .*round up/);
    await page.goto(`${club.url}es/search/?q=resultados&game=two-rivers`);
    await expect(firstHit(page).locator('[lang=en]').first()).toHaveText(
      'The defender retreats three hexes.',
    );
  });

  test('is marked in a term’s pop-up, and not on its whole chapter', async ({ page, club }) => {
    await page.goto(`${club.url}es/two-rivers/combat/`);
    await page.getByRole('link', { name: 'pasos' }).click();
    await expect(page.locator('dialog.term-entry')).toContainText(
      /Desactualizado El original dice ahora: .*Half of a unit/,
    );
    await page.goto(`${club.url}es/two-rivers/`);
    await expect(page.locator('.all-chapters a').last()).toBeVisible();
    await expect(page.locator('.all-chapters')).not.toContainText('Desactualizado');
  });

  test('has the original beside it on the printed sheet', async ({ page, club }) => {
    await page.goto(`${club.url}es/two-rivers/sheet/`);
    const { text } = await readPdf(await page.pdf());
    expect(text).toMatch(/un hexágono\..*Desactualizado.*The defender retreats three hexes\./);
    expect(text.match(/Desactualizado/g)).toHaveLength(1);
  });
});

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
