/** How scripts are split into files. Many small files gzip far worse than a few large ones. */
import type { AstroUserConfig } from 'astro';

type Vite = NonNullable<AstroUserConfig['vite']>;

const OWN = '?own';
/** Every page loads these. */
const BASE = /(preload-helper.js|scripts.(preferences|waiting).ts|site.urls.ts)$/;
const RESOLVER_SCRIPT = /components\/mdx\/Resolver\.astro\?.*type=script/;

/** The resolver uses a part of nearly every shared module. With its own copies it is 7 kB lighter. */
const resolverInOneFile: NonNullable<Vite['plugins']>[number] = {
  name: 'resolver-in-one-file',
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  async resolveId(source, importer = '') {
    if (!importer.endsWith(OWN) && !RESOLVER_SCRIPT.test(importer)) return undefined;
    const found = await this.resolve(source, importer.replace(OWN, ''));
    return found && !BASE.test(found.id) ? { ...found, id: found.id + OWN } : found;
  },
};

/** Vite's helper for lazy imports and its list of files weigh 1 kB a page, to save one round trip. */
const lightPreload: NonNullable<Vite['plugins']>[number] = {
  name: 'light-preload',
  // Astro overrides this when it is set in the configuration.
  config: () => ({ build: { modulePreload: false } }),
  apply: 'build',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => 'export const __vitePreload = (load) => load();',
  },
};

const shared = [
  { name: 'base', test: BASE },
  { name: 'preact', test: /(node_modules.preact.*js|widgets.island.ts)$/ },
];

export const BUNDLING: Vite = {
  plugins: [resolverInOneFile, lightPreload],
  // The Content-Security-Policy allows no inlined script but the layout's own.
  build: { assetsInlineLimit: 0 },
  environments: {
    client: {
      build: {
        rolldownOptions: {
          output: {
            // Astro's own names end in `.astro_astro_type_script_index_0_lang`.
            entryFileNames: ({ name }) =>
              `_astro/${name.replace(/\..*/, '').replace(/\W/g, '')}.[hash].js`,
            codeSplitting: { groups: shared },
          },
        },
      },
    },
  },
};
