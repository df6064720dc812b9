/** Finds files, exports and packages that nothing uses. */
export default {
  ignoreBinaries: ['msgfmt'],
  entry: [
    'src/cli/{bin.js,run.ts,library.ts,commands/*.ts,output/swap-guard.ts}',
    'src/core/index.ts',
    'src/site/pages/*',
    'src/ui/offline/worker.ts',
    'src/ui/situation/situations.ts',
    'src/aids/*/{page.ts,saved.ts,workshop.tsx}',
    'tests/**/*.{test,spec,setup,config}.ts',
    'tests/{bench,scripts}/{run.ts,launch.js}',
    'tests/browsers/{firefox,webkit}.ts',
  ],
  project: ['{src,tests}/**/*.{js,ts,tsx,astro,css,mdx}', '!tests/fixtures/**'],
  compilers: { css: (text: string) => text.match(/(?<=^@)import .*/gm)?.join('\n') ?? '' },
  // `astro check` loads it.
  ignoreDependencies: ['@astrojs/check'],
};
