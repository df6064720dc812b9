/** The part of the ESLint settings that holds script and styles to the browsers in package.json. */
import css from '@eslint/css';
import type { Linter } from 'eslint';
import esX from 'eslint-plugin-es-x';
import { BASELINE_YEAR, BUILT_INS, lacking } from './support.ts';
import { webApis } from './web-apis.ts';

/** What may run in a browser. The last is the scripts of .astro files. */
const BROWSER_CODE = [
  'src/{core,ui,aids}/**/*.{ts,tsx}',
  'src/site/saved/**/*.{ts,tsx}',
  'src/site/reading/{boxes,cited,contents,find-rule}.ts',
  'src/site/layout/{frame,look-up,menus}.ts',
  'src/site/prose/{enlarge,viewer,table-frame}.ts',
  'src/**/*.astro/*.{js,ts}',
];

const ALLOWED_APIS = [
  // Only a touch screen sends these.
  ...['Touch.clientX', 'Touch.clientY', 'TouchEvent.touches', 'TouchList.length'],
  // Without it, the player is told that the screen cannot be kept awake.
  ...['Navigator.wakeLock', 'WakeLock.request', 'WakeLockSentinel.release'],
  // Without it, a notice may push the top of the page down.
  ...['Navigator.userActivation', 'UserActivation.hasBeenActive'],
];

/** The rule goes by whole years and full support, so it also asks about some that ours have. */
const ALLOWED_CSS = {
  allowAtRules: [
    'container', // Ours have it.
    'page', // Without it, the browser's own margins are printed.
  ],
  allowFunctions: [
    ...['color-mix', 'fit-content'], // Ours have them.
    'light-dark', // The build lowers it.
  ],
  allowProperties: [
    ...['container-type', 'outline'], // Ours have them.
    ...['hyphens', 'mask', 'print-color-adjust', 'text-size-adjust', 'user-select'], // The build adds a prefix.
    ...['accent-color', 'overscroll-behavior', 'scrollbar-width'], // Polish.
    'forced-color-adjust', // Safari forces no colours.
    'page', // Without it, the paper is chosen in the print dialog.
    'content-visibility', // With ::details-content, below.
  ],
  allowPropertyValues: {
    'break-after': ['avoid'], // Without it, a heading may end a printed page.
    'grid-template-columns': ['subgrid'], // Before Chrome 117, a code stands above its meaning.
  },
  allowSelectors: [
    'details-content', // Without it, a closed section prints closed.
    'has', // Firefox lacks it before 121: use it for polish, or give a fallback.
  ],
  allowUnits: ['lh'], // Before Firefox 120, captions of one line and two do not line up.
};

/** es-x names a rule after its built-in: `no-array-prototype-with` is MDN's `Array.with`. */
const SUPPORTED = new Set(
  Object.entries(BUILT_INS).flatMap(([owner, members]) =>
    Object.keys(members)
      .filter((member) => lacking(members[member]).length === 0)
      .map((member) => `es-x/no-${owner}-${member}`.toLowerCase()),
  ),
);
/** Our browsers have all of ES2022 but Intl.Segmenter. The build lowers syntax, but no regexp. */
const NEWER_RULES = Object.keys({
  ...esX.configs['flat/restrict-to-es2022'].rules,
  ...esX.configs['flat/restrict-to-es2021-intl-api'].rules,
  ...esX.configs['flat/no-new-in-esnext'].rules,
  ...esX.configs['flat/no-new-in-esnext-intl-api'].rules,
}).filter((rule) => !SUPPORTED.has(rule.replace('-prototype', '').replace('-findlastindex', '')));

export const browsers: Linter.Config[] = [
  {
    files: BROWSER_CODE,
    plugins: { 'es-x': esX, browsers: { rules: { 'web-apis': webApis } } },
    rules: {
      ...Object.fromEntries(NEWER_RULES.map((rule) => [rule, 'error'])),
      // The build bundles JSON.
      'es-x/no-import-attributes': 'off',
      'es-x/no-json-modules': 'off',
      'browsers/web-apis': ['error', ALLOWED_APIS],
    },
  },
  {
    files: BROWSER_CODE,
    ignores: ['**/*.astro/*'],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['src/**/*.css'],
    language: 'css/css',
    plugins: { css },
    rules: { 'css/use-baseline': ['error', { available: BASELINE_YEAR, ...ALLOWED_CSS }] },
  },
];
