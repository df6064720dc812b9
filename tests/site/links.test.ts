import { expect, test } from 'vitest';
import { filesIn } from '../../src/site/finish/built-site.ts';
import { brokenLinks } from '../../src/site/finish/links.ts';
import { folderWith } from '../support/folder.ts';

function faultsOf(html: string) {
  const site = folderWith({
    'es/index.html': `<h1 id="top">Hola</h1>${html}`,
    'es/rules/index.html': '<h2 id="río">Río</h2>',
    'icon.svg': '<svg/>',
  });
  const faults = brokenLinks({ files: filesIn(site.path), base: '/club/' });
  site.remove();
  return faults;
}

test('links that a browser can follow pass', () => {
  const links = [
    '#top',
    'rules/?a=1&amp;b=2#río',
    '/club/es/rules/',
    'https://example.org/x#y',
    '../icon.svg',
  ];
  expect(faultsOf(links.map((link) => `<a href="${link}">a</a>`).join(''))).toEqual([]);
});

test('text that only looks like a link is not one', () => {
  const html = [
    '<p>Write href="gone/" or &lt;a href="gone/"&gt;</p>',
    '<a title="1 > 0 href=" data-href="gone/" href="#top">a</a>',
    '<script type="application/json">{"a":"<a href="gone/">"}</script>',
  ];
  expect(faultsOf(html.join(''))).toEqual([]);
});

test.each([
  ['<a title="1 > 0" href="gone/">a</a>', '"gone/" leads nowhere.'],
  ['<a href="/club/es/gone/">a</a>', '"/club/es/gone/" leads nowhere.'],
  ['<a href="/es/rules/">a</a>', '"/es/rules/" leaves /club/.'],
  ['<a href="rules/#top">a</a>', '"rules/#top" has no such anchor.'],
  ['<img src="map.png">', '"map.png" leads nowhere.'],
  ['<script src="/club/a.js"></script>', '"/club/a.js" leads nowhere.'],
])('%s is reported with its page', (html, fault) => {
  expect(faultsOf(html)).toEqual([`/club/es/: ${fault}`]);
});
