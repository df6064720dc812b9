import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint();

test.each([
  ['src/rules/a.ts', 'zod', false],
  ['src/rules/a.ts', '../i18n/a.ts', false],
  ['src/rules/a.ts', './dice.ts', true],
  ['src/load/text/a.ts', 'astro:content', false],
  ['src/load/text/a.ts', '../../rules/dice.ts', true],
  ['src/i18n/a.ts', '../load/model.ts', false],
  ['src/store/a.ts', '../load/model.ts', false],
  ['src/widgets/table/A.tsx', '../../load/model.ts', false],
  ['src/widgets/table/A.tsx', '../../site/content.ts', false],
  ['src/widgets/table/A.tsx', '../../i18n/a.ts', true],
])('lint lets %s import %s: %s', async (filePath, source, allowed) => {
  const [result] = await eslint.lintText(`import '${source}';\n`, { filePath });
  expect(result.messages.map(({ ruleId }) => ruleId)).toEqual(
    allowed ? [] : ['no-restricted-imports'],
  );
});
