import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { currentContent } from '../site/content.ts';
import type { BuiltSite } from './built-site.ts';
import { retireWorker } from './dev-worker.ts';
import { writeHostFiles } from './hosting.ts';
import { checkBuiltLinks } from './links.ts';
import { writeOffline } from './offline.ts';
import { writePdfs } from './pdfs.ts';
import { preloadModules } from './preload.ts';
import { indexSite } from './search-index.ts';

export function finishSite(): AstroIntegration {
  let address: Pick<BuiltSite, 'base' | 'origin'>;
  return {
    name: 'vademecum',
    hooks: {
      'astro:config:done': ({ config }) => {
        address = {
          base: config.base.replace(/\/?$/, '/'),
          origin: config.site && new URL(config.site).origin,
        };
      },
      'astro:server:setup': ({ server }) => void server.middlewares.use(retireWorker),
      'astro:build:done': async ({ dir }) => {
        const site = {
          ...address,
          dir: resolve(fileURLToPath(dir)),
          content: currentContent(),
          log: console.log,
        };
        preloadModules(site);
        await indexSite(site);
        if (process.env.VADEMECUM_PDF) await writePdfs(site);
        checkBuiltLinks(site);
        writeHostFiles(site);
        // Last, since it lists every file.
        await writeOffline(site);
      },
    },
  };
}
