import { expect, test } from 'vitest';
import { budgetBeats } from '../../../src/aids/bomber-budget/example/beats.ts';
import type { BudgetExample } from '../../../src/aids/bomber-budget/example/compile.ts';
import { dataOf } from '../../../src/core/book/aid.ts';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { bundledContent, bundledGame } from '../../support/content.ts';
import { faultsAfterEdit } from '../../support/workspace.ts';

test.each([
  ['bombers-1941', 'left: 4', 'left: 6', 'expects left: 6, but the rules give 4'],
  ['bombers-1942', 'spent: 3', 'spent: 4', 'cannot spend 4'],
  ['bombers-1942', '1942-03', '1941-03', 'no boxes for german in 1941-03'],
])('%s with "%s" as "%s" is an error', (name, from, to, found) => {
  expect(faultsAfterEdit('east-front', `examples/${name}.yaml`, from, to)).toContainEqual(
    expect.objectContaining({
      severity: 'error',
      line: expect.any(Number),
      found: expect.stringContaining(found),
    }),
  );
});

test('drops the weather’s capitals in mid-sentence, unless the language keeps them', () => {
  const game = bundledGame('east-front');
  const example = dataOf<{ examples: BudgetExample[] }>(game, 'bomber-budget').examples.find(
    ({ id }) => id === 'bombers-1941',
  );
  const t = catalogueOf(bundledContent(), 'es', game);
  expect(budgetBeats(t, example)[0].text).toBe(
    'Alemán, septiembre de 1941, buen tiempo/buen tiempo: las casillas marcan 9/4.',
  );
  const german = Object.assign((key, params) => t(key, params), { lang: 'de', has: t.has });
  expect(budgetBeats(german, example)[0].text).toContain('Buen tiempo/Buen tiempo');
});
