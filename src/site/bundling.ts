/** How scripts are split into files. Many small files gzip far worse than a few large ones. */
import type { Plugin, UserConfig } from 'vite';
import { offersOf } from '../core/book/aid.ts';
import { writtenPages, type Content, type Game } from '../core/book/model.ts';
import { forBrowsers } from './browsers.ts';
import { WORKSHOP_FILE, workshopSavings } from './workshop/bundling.ts';

const AID_ENTRY = /\/src\/aids\/([^/]+)\/page\.ts$/;

/** Each takes in what it imports, unless an earlier one has. */
const SHARED = [
  // Every page loads this.
  { name: 'base', test: /(preload-helper.js|ui.urls.ts|layout.frame.ts)$/ },
  WORKSHOP_FILE,
  { name: 'words', test: /(core.i18n.translator|ui.address).ts$/ },
  // Bookmarks need the store, on pages that have no Preact.
  { name: 'store', test: /ui.store.store.ts$/ },
  {
    name: 'widgets',
    test: /(node_modules.preact.*js|ui.(island.ts|controls.(Button|Faces).tsx|store.\w+.tsx)|core.(tables.(answer|sentences.answer)|play.budget).ts)$/,
  },
  { name: 'play', test: /(ui.(play.[\w-]+.tsx?|controls.Field\w*.tsx)|Resolver.tsx)$/ },
  // Whatever shows a part of another page.
  { name: 'copies', test: /ui.(dom|fetch-page).ts$/ },
  { name: 'parts', test: /tables.steps.parts.ts$/ },
  { name: 'note', test: /NoteLine.tsx$/ },
  // A log and a procedure's dice need these without the rest of an explanation.
  { name: 'names', test: /tables.sentences.names.ts$/ },
  { name: 'needs', test: /tables.sentences.needs.ts$/ },
  // A resolver answers without these, and loads them afterwards.
  { name: 'grid', test: /(sentences.explain.ts|(Full|Needs)Table.tsx)$/ },
];

/**
 * A late script fetches its own imports, or every page would carry their names. A plugin, since
 * Astro puts its own choice over the settings. It adds no polyfill: `true` only drops a test for one.
 */
const noLatePreloads: Plugin = {
  name: 'vademecum:preloads',
  configEnvironment: () => ({
    build: { modulePreload: { polyfill: true, resolveDependencies: () => [] } },
  }),
};

/** Astro starts a dev server for a moment in each build, which would prepare packages that no browser asks for. */
const withoutPrebundling: Plugin = {
  name: 'vademecum:no-prebundling',
  enforce: 'post',
  configEnvironment(_, config): void {
    config.optimizeDeps = { noDiscovery: true, include: [] };
  },
};

/** Calls to Preact's own `h` are shorter than those to its JSX runtime, which then need not be sent. */
const shortJsx: Plugin = {
  name: 'vademecum:short-jsx',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: {
    filter: { id: /\/src\/(aids|site|ui)\/.*\.tsx(\?workshop)?$/ },
    handler: (code) =>
      `/** @jsxRuntime classic */ /** @jsx _h */ /** @jsxFrag _F */ import { h as _h, Fragment as _F } from 'preact'; ${code}`,
  },
};

/** A page's own code may reach for any component. */
const isUsed = (aid: string, game: Game): boolean =>
  !!game.aids.get(aid)?.page ||
  !!game.aids.get(aid)?.printables?.length ||
  writtenPages(game).some(
    ({ has, components }) =>
      has.code || components.some((use) => offersOf(game, use)[0]?.aid === aid),
  );

/** An aid that no page shows is not bundled, and so readers do not save its scripts. */
const withoutIdleAids = ({ games }: Content): Plugin => ({
  name: 'vademecum:idle-aids',
  enforce: 'pre',
  load: {
    filter: { id: AID_ENTRY },
    handler: (id) =>
      games.some((game) => isUsed(AID_ENTRY.exec(id)?.[1] ?? '', game)) ? null : 'export {};',
  },
});

/** What a build can leave out, where the dev server has to be ready for any edit. */
export const savings = (content: Content): Plugin[] => [
  withoutPrebundling,
  shortJsx,
  ...workshopSavings,
  withoutIdleAids(content),
];

/** Fills `imports` with the files that each script needs, for pages to preload. */
export function bundling(imports: Map<string, string[]>, ...plugins: Plugin[]): UserConfig {
  const listImports: Plugin = {
    name: 'vademecum:imports',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') imports.set(file.fileName, file.imports);
    },
  };
  return {
    plugins: [...plugins, listImports, noLatePreloads, forBrowsers],
    // The Content-Security-Policy allows no inlined script but the layout's own.
    build: { assetsInlineLimit: 0 },
    // The dev server's scan for packages reads a file with a glob in it without tsconfig.json.
    optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
    environments: {
      client: {
        build: {
          rolldownOptions: {
            output: {
              // Astro's own names end in `.astro_astro_type_script_index_0_lang`.
              entryFileNames: ({ name }) =>
                `_astro/${name.replace(/\..*/, '').replace(/\W/g, '')}.[hash].js`,
              codeSplitting: { groups: SHARED },
            },
          },
        },
      },
    },
  };
}
