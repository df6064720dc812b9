import { dirname, relative, resolve, sep } from 'node:path';
import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { browsers } from './tests/browsers/lint.ts';

/** What each folder of src may import, beside itself. An aid is a folder of its own. */
const MAY_IMPORT = {
  core: [],
  load: ['core'],
  ui: ['core'],
  aids: ['core', 'load', 'ui'],
  site: ['core', 'load', 'ui'],
  cli: ['core', 'load', 'ui', 'site', 'aids/list.ts'],
};

const folderOf = (path) =>
  /^(aids\/[^/]+|\w+)/.exec(
    relative(resolve(import.meta.dirname, 'src'), path).replaceAll(sep, '/'),
  )?.[0];

const oneWay = {
  create: (context) => ({
    ':matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source'(
      node,
    ) {
      if (!node.value.startsWith('.')) return;
      const from = folderOf(context.physicalFilename);
      const to = folderOf(resolve(dirname(context.physicalFilename), node.value)) ?? from;
      if (to !== from && !MAY_IMPORT[from.split('/')[0]].includes(to))
        context.report({
          node,
          message: `${from} may not import ${to}: see docs/architecture.md.`,
        });
    },
  }),
};

const forbid = (files, regex, message) => ({
  files: files.map((folder) => `src/${folder}/**/*.{ts,tsx,astro}`),
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

const NOT_EVERYWHERE = Object.keys({ ...globals.node, ...globals.browser }).filter(
  (name) => !(name in globals['shared-node-browser']),
);

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', 'test-results']),
  { ...js.configs.recommended, ignores: ['**/*.css'] },
  ts.configs.strict,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['tests/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['src/**/*.{js,ts,tsx,astro}'],
    ignores: ['src/aids/list.ts'],
    plugins: { layout: { rules: { 'one-way': oneWay } } },
    rules: { 'layout/one-way': 'error' },
  },
  forbid(['core'], '^(node:|astro|preact|csv-parse/sync)', 'core runs in Node and in a browser.'),
  forbid(['load'], '^(node:fs|astro|preact)', 'The loader works on a map of files.'),
  forbid(['ui'], '^node:', 'This code runs in a browser.'),
  forbid(['aids'], '^node:fs', 'An aid reads files through the loader.'),
  { files: ['src/core/**'], rules: { 'no-restricted-globals': ['error', ...NOT_EVERYWHERE] } },
  browsers,
);
