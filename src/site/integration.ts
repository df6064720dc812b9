/** The Astro integration: it makes a site of content that has been checked. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import type { AstroIntegration } from 'astro';
import type { Content } from '../core/book/model.ts';
import { throwErrors } from '../core/files/faults.ts';
import { MDX_FEATURES } from '../load/page/mdx.ts';
import { bundling, savings } from './bundling.ts';
import { checkedPages, compiler, OWN_ELEMENTS } from './checked-pages.ts';
import { reloadOnEdits, retireWorker, showFaults } from './dev.ts';
import { filesIn, type BuiltSite, type SiteFiles } from './finish/built-site.ts';
import { addHostFiles } from './finish/hosting.ts';
import { checkBuiltLinks } from './finish/links.ts';
import { addOffline } from './finish/offline.ts';
import { asTyped } from './prose/markdown.ts';
import { pictures } from './prose/pictures.ts';
import { searchFiles } from './search/index.ts';

/** Each address, with its file in pages/. */
const ROUTES = {
  '/': 'languages.astro',
  '/404': '404.astro',
  '/not-saved': 'not-saved.astro',
  '/pictures/[name].png': 'picture.ts',
  '/pictures/[name].webp': 'picture.ts',
  '/[lang]': 'games.astro',
  '/[lang]/404': 'not-found.astro',
  '/[lang]/manifest.webmanifest': 'manifest.ts',
  '/[lang]/saved': 'saved.astro',
  '/[lang]/saved/rules.json': 'saved-checks.ts',
  '/[lang]/workshop': 'workshop.astro',
  '/[lang]/workshop/words.json': 'workshop-words.ts',
  '/[lang]/search': 'search.astro',
  '/[lang]/saved/notices.json': 'saved-notices.ts',
  '/[lang]/[game]/[list].list.json': 'lists.ts',
  '/[lang]/[game]/[table].json': 'table.ts',
  '/[lang]/[game]/[...page]': 'game.astro',
};

export interface SiteOptions {
  /** Reads and checks the content folder. Astro's root must have its games in content/, beside our src/. */
  read: () => Content;
  printPdfs?: (site: BuiltSite) => Promise<void>;
  /** Takes the finished site. Without it, the files join Astro's in its `outDir`. */
  deliver?: (site: BuiltSite) => void;
  log?: (text: string) => void;
}

function writeInPlace({ dir, files }: BuiltSite): void {
  for (const [file, read] of files) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), read());
  }
}

export function vademecum({
  read,
  printPdfs,
  deliver = writeInPlace,
  log = console.log,
}: SiteOptions): AstroIntegration {
  let content = read();
  const sound = (): Content => (throwErrors(content.faults), content);
  const imports = new Map<string, string[]>();
  let search: Promise<SiteFiles>;
  const drawn = Promise.withResolvers<undefined>();
  let address: Pick<BuiltSite, 'base' | 'origin'>;

  return {
    name: 'vademecum',
    hooks: {
      'astro:config:setup': ({ command, config, injectRoute, updateConfig }) => {
        address = {
          base: config.base.replace(/\/?$/, '/'),
          origin: config.site && new URL(config.site).origin,
        };
        for (const [pattern, file] of Object.entries(ROUTES))
          injectRoute({ pattern, entrypoint: `./src/site/pages/${file}` });

        const folder = fileURLToPath(new URL('content', config.root));
        const markdown = {
          // Smart punctuation would give every language English quotation marks.
          features: { ...MDX_FEATURES, gfm: true, smartPunctuation: false },
          mdastPlugins: [asTyped(folder, sound)],
          hastPlugins: [pictures(folder, sound)],
        };
        const state = { hasPdfs: !!printPdfs, imports, compile: compiler(folder, markdown) };
        globalThis.vademecumSite = () => ({ ...state, content: sound() });
        // Whoever waits for the files hears of a failure.
        if (command === 'build') (search = searchFiles(sound(), drawn.promise)).catch(() => {});
        updateConfig({
          trailingSlash: 'always',
          image: { endpoint: { route: '/_image/' } },

          server: { host: '127.0.0.1' },
          // One page is drawn while another is written.
          build: { concurrency: 4 },
          devToolbar: { enabled: false },
          // What `include` names goes through Babel, which is slow, and which our own files do not need.
          integrations: [
            mdx({ optimize: { ignoreElementNames: OWN_ELEMENTS } }),
            preact({ include: /\/content\/games\/.*\.[jt]sx$/ }),
          ],
          markdown: {
            processor: satteri(markdown),
            syntaxHighlight: false,
          },
          vite: bundling(
            imports,
            checkedPages(folder, sound),
            ...(command === 'build' ? savings(content) : []),
          ),
        });
      },
      'astro:server:setup': ({ server }) => {
        server.middlewares.use(retireWorker);
        reloadOnEdits(server, content.root, () => (content = read()), log);
        server.middlewares.use(showFaults(() => content.faults));
      },
      'astro:build:done': async (built) => {
        drawn.resolve(undefined);
        const dir = fileURLToPath(built.dir);
        const site = { ...address, dir, files: filesIn(dir), content, log };
        log('Indexing and checking the pages…');

        await printPdfs?.(site);
        checkBuiltLinks(site);
        await addHostFiles(site);
        for (const file of await search) site.files.set(...file);
        // Last, since it lists every file.
        await addOffline(site);
        deliver(site);
      },
    },
  };
}
