import type { AstroIntegration } from 'astro';
import type { Content } from '../../core/book/model.ts';
import { formatFault, throwErrors } from '../../core/files/faults.ts';
import { cached } from '../../core/maps.ts';
import { isSearchFile } from '../../core/search/files.ts';
import type { SiteFiles } from '../../site/finish/built-site.ts';
import { astroConfig, moduleFolders } from '../astro.ts';
import { defineCommand, port, trust } from '../command.ts';
import { readAndRecord } from '../output/records.ts';
import { freePort, HOST, readPort } from '../server.ts';

const UNCHECKED = '**/content/games/**/!(*.png|*.jpg|*.jpeg|*.gif|*.webp|*.avif|*.tiff)';

/** Indexes the content at the first search after each edit. */
function searchOnDemand(content: () => Content, log: (text: string) => void): AstroIntegration {
  const indexed = new WeakMap<Content, Promise<SiteFiles>>();
  async function index(current: Content): Promise<SiteFiles> {
    throwErrors(current.faults);
    log('Indexing for search…');
    return (await import('../../site/search/index.ts')).searchFiles(current);
  }
  return {
    name: 'search-on-demand',
    hooks: {
      'astro:server:setup': ({ server }) => {
        server.middlewares.use(({ url = '' }, response, next) => {
          const path = url.slice(1).replace(/\?.*/, '');
          if (!isSearchFile(path)) return next();
          cached(indexed, content(), index).then((files) => {
            const data = files.get(path)?.();
            if (!data) return next();
            if (path.endsWith('.js')) response.setHeader('Content-Type', 'text/javascript');
            response.end(data);
          }, next);
        });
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
    let found: Content;
    function read(): Content {
      found = readAndRecord(content, { allowCode });
      log(found.faults.map(formatFault).join('\n') || `No faults in ${content}`);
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

      integrations: [...(config.integrations ?? []), searchOnDemand(() => found, log)],
    });
    print(`Vademecum is at http://${HOST}:${address.port}/`);
    log('Pages reload as you edit. Press Ctrl-C to stop.');
    return 0;
  },
});
