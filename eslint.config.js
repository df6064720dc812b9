import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const folders = (...names) => ({
  // site/urls.ts is pure, and widgets make links too.
  regex: `^(\\.\\./)+(?!site/urls\\.ts)(${names.join('|')})/`,
  message: 'Imports run one way: pages → components → widgets → i18n → rules, and load → rules.',
});
const ASTRO = { regex: '^astro($|[:/])', message: 'This code also runs without Astro.' };
const NODE = { regex: '^node:', message: 'This code runs in a browser.' };
const PACKAGES = { regex: '^[^.]', message: 'The rules are pure and import nothing else.' };
const SITE = ['pages', 'layouts', 'components', 'site', 'build'];

/** What each folder of src may not import. */
const FORBIDDEN = {
  rules: [PACKAGES, folders(...SITE, 'widgets', 'store', 'i18n', 'search', 'load', 'cli')],
  load: [ASTRO, folders(...SITE, 'widgets', 'store', 'cli')],
  i18n: [folders(...SITE, 'widgets', 'store', 'load', 'cli')],
  store: [NODE, folders(...SITE, 'widgets', 'load', 'cli')],
  widgets: [NODE, folders(...SITE, 'load', 'cli')],
  components: [folders('pages', 'cli')],
  layouts: [folders('pages', 'cli')],
};

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', 'test-results']),
  js.configs.recommended,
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
  Object.entries(FORBIDDEN).map(([folder, patterns]) => ({
    files: [`src/${folder}/**/*.{js,ts,tsx,astro}`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  })),
);
