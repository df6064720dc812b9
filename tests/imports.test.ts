import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';

// These rules need no types, and the files are not on the disk.
const eslint = new ESLint({
  overrideConfig: { languageOptions: ts.configs.disableTypeChecked.languageOptions },
  ruleFilter: ({ ruleId }) => /^(layout\/|no-restricted-)/.test(ruleId),
});

test.each([
  ['core/tables/a.ts', "import '../files/yaml.ts'", true],
  ['core/tables/a.ts', "import '../../ui/dom.ts'", false],
  ['core/a.ts', "import '../load/game.ts'", false],
  ['core/a.ts', "import 'node:path'", false],
  ['core/a.ts', 'Buffer.from([])', false],
  ['core/a.ts', 'document.title', false],
  ['core/a.ts', 'new TextDecoder()', true],
  ['load/a.ts', "import 'node:fs'", false],
  ['load/a.ts', "import '../ui/context.ts'", false],
  ['load/a.ts', "import '../aids/list.ts'", false],
  ['ui/grid/A.tsx', "import type { Aid } from '../../load/aid.ts'", false],
  ['ui/grid/A.tsx', "import '../../core/maps.ts'", true],
  ['aids/one/deep/a.ts', "import '../load.ts'", true],
  ['aids/one/deep/a.ts', "import '../../../ui/dom.ts'", true],
  ['aids/one/deep/a.ts', "import '../../two/load.ts'", false],
  ['aids/one/a.ts', "await import('../two/load.ts')", false],
  ['aids/one/a.ts', "export * from '../../site/dev.ts'", false],
  ['site/a.ts', "import '../aids/one/load.ts'", false],
  ['site/a.ts', "import '../cli/disk.ts'", false],
  ['cli/a.ts', "import '../aids/list.ts'", true],
  ['cli/a.ts', "import '../aids/one/load.ts'", false],
])('lint lets %s hold %s: %s', async (file, code, allowed) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `src/${file}` });
  expect(messages.map(({ fatal }) => Boolean(fatal))).toEqual(allowed ? [] : [false]);
});
