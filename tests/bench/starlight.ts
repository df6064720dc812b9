/** The yardstick: our prose as a default Starlight site, with one small island a page. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, type HTMLElement } from 'node-html-parser';
import manifest from '../../package.json' with { type: 'json' };
import { readFolder } from '../../src/cli/disk.ts';
import { writtenPages } from '../../src/core/book/model.ts';

export const STARLIGHT = '0.43.1';

const ISLAND = `import { useEffect, useState } from 'preact/hooks';
export default function Island() {
  const [count, setCount] = useState();
  useEffect(() => setCount(0), []);
  return <button data-result={count} onClick={() => setCount(count + 1)}>{count ?? 0}</button>;
}`;

const COLLECTIONS = `import { defineCollection } from 'astro:content';
import { docsLoader } from '@astrojs/starlight/loaders';
import { docsSchema } from '@astrojs/starlight/schema';
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`;

function write(path: string, text: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export function installStarlight(folder: string) {
  const shared = ['astro', '@astrojs/preact', 'preact'].map((name) => [
    name,
    manifest.dependencies[name],
  ]);
  const dependencies = { ...Object.fromEntries(shared), '@astrojs/starlight': STARLIGHT };
  write(join(folder, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
  write(join(folder, 'src/Island.jsx'), ISLAND);
  write(join(folder, 'src/content.config.ts'), COLLECTIONS);
  execFileSync('npm', ['install', '--no-audit', '--no-fund', '--loglevel=error'], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

function markdownOf(prose: HTMLElement) {
  for (const widget of prose.querySelectorAll('[data-widget]')) widget.remove();
  const marks = { H2: '## ', H3: '### ', H4: '#### ', LI: '- ' };
  return prose
    .querySelectorAll('h2, h3, h4, p, li, dl > div')
    .filter((block) => !block.querySelector('p, li'))
    .map(
      (block) =>
        (marks[block.tagName] ?? '') +
        block.structuredText.replace(/\s+/g, ' ').replace(/[<{*#_`[]/g, '\\$&'),
    )
    .join('\n\n');
}

/** Sets Starlight up for a content folder's languages, with no pages yet. */
function prepare(folder: string, contentFolder: string, hasIslands: boolean) {
  const { languages, games } = readFolder(contentFolder);
  const locales = Object.fromEntries(languages.map(({ code, name }) => [code, { label: name }]));
  const options = { title: 'Vademecum', defaultLocale: languages[0].code, locales };
  write(
    join(folder, 'astro.config.mjs'),
    `${hasIslands ? "import preact from '@astrojs/preact';" : ''}
import starlight from '@astrojs/starlight';
export default { integrations: [starlight(${JSON.stringify(options)}), ${hasIslands ? 'preact()' : ''}] };`,
  );
  const docs = join(folder, 'src/content/docs');
  rmSync(docs, { recursive: true, force: true });
  return { games, docs };
}

/** A book's pages as they are, but for their anchors, which Starlight makes for itself. */
export function fillStarlightWithBook(folder: string, contentFolder: string) {
  const { games, docs } = prepare(folder, contentFolder, false);
  for (const game of games)
    for (const { slug, lang, source } of writtenPages(game))
      write(join(docs, lang, game.id, `${slug}.mdx`), source.replace(/ {#[\w-]+}$/gm, ''));
}

/** Takes the prose from our built pages, so that notes and legends count too. Widgets do not. */
export function fillStarlight(folder: string, contentFolder: string, ourSite: string) {
  const { games, docs } = prepare(folder, contentFolder, true);
  for (const game of games) {
    for (const { slug, lang, title } of writtenPages(game)) {
      const html = readFileSync(
        join(ourSite, lang, game.id, slug === 'index' ? '' : slug, 'index.html'),
        'utf8',
      );
      const head = `---\ntitle: ${JSON.stringify(title)}\n---\nimport Island from '/src/Island.jsx';\n\n<Island client:load />`;
      write(
        join(docs, lang, game.id, `${slug}.mdx`),
        `${head}\n\n${markdownOf(parse(html).querySelector('.prose'))}\n`,
      );
    }
  }
}
