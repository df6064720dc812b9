import { satteri } from '@astrojs/markdown-satteri';
import mdx from '@astrojs/mdx';
import preact from '@astrojs/preact';
import { defineConfig } from 'astro/config';
import { BUNDLING } from './src/build/bundling.ts';
import { finishSite } from './src/build/integration.ts';
import { prose } from './src/build/prose.ts';
import { BUNDLED } from './src/load/bundled.ts';
import { MDX_FEATURES } from './src/load/page/mdx.ts';

// Pages are rendered from a bundle, which cannot tell where the package is.
process.env.VADEMECUM_BUNDLED = BUNDLED;

export default defineConfig({
  site: process.env.VADEMECUM_SITE || undefined,
  base: process.env.VADEMECUM_BASE || '/',
  trailingSlash: 'always',
  server: { host: '127.0.0.1' },
  // One page is drawn while another is written.
  build: { concurrency: 4 },
  devToolbar: { enabled: false },
  // Left to itself, it sends every plain .ts file through Babel too.
  integrations: [mdx(), preact({ include: /\.[jt]sx$/ }), finishSite()],
  markdown: {
    // Smart punctuation would give every language English quotation marks.
    processor: satteri({
      features: { ...MDX_FEATURES, smartPunctuation: false },
      mdastPlugins: [prose],
    }),
    syntaxHighlight: false,
  },
  vite: BUNDLING,
});
