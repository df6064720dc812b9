import type { AstroIntegration } from 'astro';
import sirv from 'sirv';
import { isSearchFile } from '../../search/files.ts';
import { buildSite, type BuildOptions } from '../build-site.ts';
import { temporaryFolder } from '../temporary.ts';

/**
 * Search indexes finished pages, which the dev server does not have. So the first search, and the
 * first after `forget`, waits for a real build and is served from that.
 */
export function searchFromBuild(
  options: Pick<BuildOptions, 'content' | 'allowCode'>,
  log: (text: string) => void,
): { integration: AstroIntegration; forget: () => void } {
  const out = temporaryFolder().path;
  const serve = sirv(out, { dev: true });
  let built: Promise<unknown> | undefined;
  const build = (): Promise<unknown> => {
    log('Indexing for search…');
    return buildSite({ ...options, out }).catch((error: Error) => log(error.message));
  };
  return {
    forget: () => (built = undefined),
    integration: {
      name: 'search-from-build',
      hooks: {
        'astro:server:setup': ({ server }) => {
          server.middlewares.use((request, response, next) => {
            if (!isSearchFile(request.url?.slice(1) ?? '')) return next();
            void (built ??= build()).then(() => serve(request, response));
          });
        },
      },
    },
  };
}
