import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible, expectNoSidewaysScroll } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';
import { readPdf } from '../support/pdf.ts';
import { siteDir } from '../support/sites.ts';

test.use({ viewport: { width: 360, height: 740 } });

test('an erratum and a house rule say what they are, in word and line', async ({ page, club }) => {
  await page.goto(`${club.url}es/two-rivers/basics/`);
  const erratum = page.locator('[data-rule="1.5"] .addendum');
  await expect(erratum).toHaveText(/^Fe de erratas Despliega primero el rojo.*Segunda edición$/);
  await expect(erratum).toHaveCSS('border-top-style', 'double');
  await expect(page.locator('[data-rule="1.5"]')).toHaveCSS('border-left-style', 'double');
  await expectAccessible(page);

  await page.goto(`${club.url}es/two-rivers/victory/`);
  const own = page.locator('[data-rule="5.2"] .addendum');
  await expect(own).toHaveText(/^Regla casera · no oficial Victoria automática/);
  await expect(own).toHaveCSS('border-top-style', 'dashed');
  await expect(own.locator('[data-mark=behind]')).toHaveText(/^Desactualizado.*there and then\.$/);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('many questions fold, print open, stay text and cite rules', async ({ page, club }) => {
  await page.goto(`${club.url}es/two-rivers/turns/`);
  const first = page.locator('[data-rule="2.1"] .addendum').first();
  await expect(first).toBeHidden();
  expect((await readPdf(await page.pdf())).text).toContain('And in fog?');
  await page.getByText('3 preguntas').click();
  await expect(first.locator('[lang=en]').first()).toHaveText('Is <b>this</b> bold?');
  await expect(first.locator('a.cite')).toHaveText(['3.2']);
  await expectAccessible(page);
  await first.locator('a.cite').click();
  await expect(page.locator('dialog[open]')).toContainText('Terreno difícil');
});

test('a game without them gets none of their styles', () => {
  const read = (path: string) => readFileSync(join(siteDir('club'), path, 'index.html'), 'utf8');
  expect(read('en/two-rivers/movement')).toContain('.addenda');
  expect(read('es/paso')).not.toContain('.addenda');
});
