import { join } from 'node:path';
import type { AstroIntegration } from 'astro';
import type { Content } from '../../core/book/model.ts';
import { formatFault } from '../../core/files/faults.ts';
import { isSearchFile } from '../../core/search/files.ts';
import { astroConfig, moduleFolders } from '../astro.ts';
import { defineCommand, port, trust } from '../command.ts';
import { readAndRecord } from '../output/records.ts';
import { PACKAGE } from '../package.js';
import { runProgram } from '../programs.js';
import { freePort, HOST, readPort } from '../server.ts';
import { temporaryFolder } from '../temporary.ts';

const UNCHECKED = '**/content/games/**/!(*.png|*.jpg|*.jpeg|*.gif|*.webp|*.avif|*.tiff)';

/**
 * Search indexes finished pages, which the dev server does not have. So the first search, and the
 * first after `forget`, waits for a real build and is served from that.
 */
function searchFromBuild(
  flags: string[],
  log: (text: string) => void,
): { integration: AstroIntegration; forget: () => void } {
  let built: Promise<string> | undefined;
  async function build(): Promise<string> {
    log('Indexing for search…');
    const out = temporaryFolder().path;
    await runProgram(
      process.execPath,
      [join(PACKAGE, 'src/cli/bin.js'), 'build', '--out', out, ...flags],
      { stdio: 'ignore' },
    );
    return out;
  }
  return {
    forget: () => (built = undefined),
    integration: {
      name: 'search-from-build',
      hooks: {
        'astro:server:setup': async ({ server }) => {
          const { default: express } = await import('express');
          server.middlewares.use(
            express().use(async (request, response, next) => {
              if (!isSearchFile(request.path.slice(1))) return next();
              express.static(await (built ??= build()))(request, response, next);
            }),
          );
        },
      },
    },
  };
}

export default defineCommand({
  summary: 'Serve the site and reload it on every edit.',
  usage: 'dev [--port N] [--allow-code]',
  positionals: [0, 0],
  options: { port, ...trust },
  async run({ values }, { content, log, print }) {
    const free = await freePort(readPort(values.port));
    const allowCode = values['allow-code'];
    const search = searchFromBuild(
      ['--content', content, ...(allowCode ? ['--allow-code'] : [])],
      log,
    );
    function read(): Content {
      const found = readAndRecord(content, { allowCode });
      log(found.faults.map(formatFault).join('\n') || `No faults in ${content}`);
      search.forget();
      return found;
    }

    const config = await astroConfig(content, { read, log });
    const allow = [config.root, ...moduleFolders()];
    const { address } = await (
      await import('astro')
    ).dev({
      ...config,
      server: { host: HOST, port: free },
      // Of an author's files, the browser gets only those that cannot run.
      vite: { ...config.vite, server: { fs: { allow, deny: allowCode ? [] : [UNCHECKED] } } },

      integrations: [...(config.integrations ?? []), search.integration],
    });
    print(`Vademecum is at http://${HOST}:${address.port}/`);
    log('Pages reload as you edit. Press Ctrl-C to stop.');
    return 0;
  },
});
