/** What the files of dist/ tell of every page. every-page.spec.ts adds what only a browser can. */
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parse as parseScript } from 'acorn';
import { parse } from 'node-html-parser';
import { expect, test } from 'vitest';
import { DIST } from '../support/sites.ts';
import { UNFILLED } from '../support/unfilled.ts';
import { budgetOf, PAGES } from './budget.ts';

const read = (path: string) => readFileSync(join(DIST, path), 'utf8');
const kilobytes = (text: string) => gzipSync(text).length / 1000;

const files = new Map<string, { weight: number; imports: string[] }>();

function fileAt(path: string) {
  if (!files.has(path)) {
    const text = read(path);
    const statements = path.endsWith('.js')
      ? parseScript(text, { ecmaVersion: 'latest', sourceType: 'module' }).body
      : [];
    const imports = statements.flatMap((each) =>
      'source' in each && each.source
        ? posix.resolve(posix.dirname(path), String(each.source.value))
        : [],
    );
    files.set(path, { weight: kilobytes(text), imports });
  }
  return files.get(path)!;
}

const weightOf = (paths: string[]) => paths.reduce((sum, path) => sum + fileAt(path).weight, 0);

test('there are pages to look at', () => expect(PAGES.length).toBeGreaterThan(100));

test.each(PAGES)('%s is within its budget and under the policy, with every string', (path) => {
  const html = read(`${path}index.html`);
  const page = parse(html);

  const loaded = new Set(
    page
      .querySelectorAll(
        'script[src], link[rel=modulepreload], link[rel=stylesheet], link[rel=icon]',
      )
      .map(({ attributes: { src, href } }) => src ?? href),
  );
  const named = page.querySelectorAll('link[rel=modulepreload]').length;
  // A set's loop also visits what is added on the way.
  for (const file of loaded) for (const each of fileAt(file).imports) loaded.add(each);
  const scripts = [...loaded].filter((file) => file.endsWith('.js'));
  expect(named, 'every module is preloaded').toBe(scripts.length);
  const inline = page.querySelectorAll('script:not([src], [type*=json])').map(({ text }) => text);
  const budget = budgetOf(path, page.querySelector('[data-island]') !== null);
  expect(kilobytes(html) + weightOf([...loaded])).toBeLessThanOrEqual(budget.all);
  expect(kilobytes(inline.join('')) + weightOf(scripts)).toBeLessThanOrEqual(budget.script);

  const policy = page.querySelector('meta[http-equiv=content-security-policy i]');
  expect(policy?.getAttribute('content')).toContain("default-src 'self'");
  expect(policy?.getAttribute('content')).not.toMatch(/'unsafe-(inline|eval)'/);

  for (const hidden of page.querySelectorAll('script, style')) hidden.remove();
  const words = page.querySelector('body')!.innerHTML.replace(/<[^>]*>/g, ' ');
  expect(words).not.toMatch(UNFILLED);
});
