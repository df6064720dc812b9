import { expect, test } from 'vitest';
import { openBundled } from '../../src/cli/disk.ts';
import { citer } from '../../src/core/book/citations.ts';
import { labelOf, numberingOf } from '../../src/core/book/numbers.ts';
import { bundledLocales } from '../../src/load/text/locales.ts';
import { dress } from '../../src/site/prose/dress.ts';

const words = numberingOf(bundledLocales(openBundled()).get('en').numbering);
const rules = Object.entries({ a: '1.5 Fords', b: '2.3' }).map(([anchor, heading]) => ({
  ...labelOf(heading, words),
  anchor,
  page: {},
}));
const dressed = (html: string) =>
  dress(html, {
    rules: new Map(rules.map((rule) => [rule.anchor, rule])),
    cite: citer(rules, words),
    hrefOf: ({ anchor }) => `#${anchor}`,
    hasMarks: () => false,
    formerIds: () => '',
    controls: () => '',
    foot: () => '',
    footnotes: '',
  } as never).join('');

test('a word that points to a rule is seen through emphasis, and text stays text', () => {
  expect(dressed('<p title="a > 2.3">&lt;b&gt; See <em>1.5</em> &amp; 2.3.</p>')).toBe(
    '<p title="a > 2.3">&lt;b&gt; See <em><a class="cite" href="#a">1.5</a></em> &#38; <a class="cite" href="#b">2.3</a>.</p>',
  );
});

test.each([
  '<p><a href="x">see 2.3</a> <code>see 2.3</code></p>',
  '<div data-island="x"><p>see 2.3</p><h3 id="a">1.5 Fords</h3></div><script>"see 2.3"</script>',
  '<table><tr><td>2.3</td><td>see</td><td>1.5</td></tr></table>',
])('%s is left as it is', (html) => {
  expect(dressed(html)).toBe(html);
});

test('a rule’s box ends with the element that its heading is in', () => {
  expect(dressed('<section><h3 id="b">2.3</h3><p>See 2.3.</p></section><p>End</p>')).toBe(
    '<section><div class="rule untitled" data-rule="2.3"><div class="heading"><h3 id="b"><span class="number">2.3</span></h3></div><p>See 2.3.</p></div></section><p>End</p>',
  );
});
