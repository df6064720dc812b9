import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

// The text stands in for a file that exists, so that it has types. In CI the parser would read the disk.
const eslint = new ESLint({
  overrideConfig: {
    languageOptions: { parserOptions: { disallowAutomaticSingleRunInference: true } },
  },
});
const SCRIPT = 'src/core/maps.ts';
const STYLES = 'src/site/layout/base.css';
const PAGE = 'src/site/layout/Page.astro';

async function complaints(filePath: string, text: string): Promise<string[]> {
  const [result] = await eslint.lintText(text, { filePath });
  expect(result!.fatalErrorCount).toBe(0);
  return result!.messages.flatMap(
    ({ ruleId }) => /^(es-x|browsers|css)\/.*/.exec(ruleId!)?.[0] ?? [],
  );
}

test.each([
  ['Map.groupBy([1], String)', 'es-x/no-map-groupby'],
  ['Promise.withResolvers()', 'es-x/no-promise-withresolvers'],
  ['(sets: Set<1>[]) => sets[0]?.union(new Set())', 'es-x/no-set-prototype-union'],
  ['(map: Map<1, 1>) => map.keys().map(String)', 'es-x/no-iterator-prototype-map'],
  ['[1].toSorted()', 'es-x/no-array-prototype-tosorted'],
  ['new Intl.Segmenter()', 'es-x/no-intl-segmenter'],
  ['/[a--b]/v', 'es-x/no-regexp-v-flag'],
  ['URL.parse("/")', 'browsers/web-apis'],
  ['URL.canParse("/")', 'browsers/web-apis'],
  ['AbortSignal.any([])', 'browsers/web-apis'],
  ['Response.json(1)', 'browsers/web-apis'],
  ['requestIdleCallback(() => {})', 'browsers/web-apis'],
  ['document.querySelector("p")?.showPopover()', 'browsers/web-apis'],
])('%s is refused', async (code, rule) => {
  expect(await complaints(SCRIPT, `export default ${code};`)).toContain(rule);
});

test.each([
  'p { field-sizing: content }',
  'p { text-wrap: balance }',
  'p { width: round(1.5px, 1px) }',
  'p:popover-open { color: red }',
  '@starting-style { p { opacity: 0 } }',
])('%s is refused', async (styles) => {
  expect(await complaints(STYLES, styles)).toContain('css/use-baseline');
});

test('the script of a page is held to the browsers, and its front matter is not', async () => {
  const code = 'Map.groupBy([URL.parse("/")], String);';
  expect(await complaints(PAGE, `<script>\n${code}\n</script>`)).toEqual([
    'es-x/no-map-groupby',
    'browsers/web-apis',
  ]);
  expect(await complaints(PAGE, `---\n${code}\n---\n`)).toEqual([]);
});

test('what the browsers have is let through, and so is code for Node', async () => {
  const old = '[structuredClone([1].findLast(Boolean)), AbortSignal.timeout(1), /(?<=a)b/]';
  expect(await complaints(SCRIPT, `export default ${old};`)).toEqual([]);
  expect(await complaints('src/cli/main.ts', 'Map.groupBy([1], String);')).toEqual([]);
});
