import { join } from 'node:path';
import type { AstroIntegration } from 'astro';
import { isInside } from '../../load/files/folder.ts';
import type { Content } from '../../load/model.ts';
import { PACKAGE } from '../package.js';
import { fillStage, SOURCES } from './stage.ts';

/** An editor's save is often several writes. */
const SETTLE_MS = 100;

/** Pages read YAML and TSV through this module, out of Vite's sight. */
const READER = 'src/load/content.ts';

/** Carries each edit of the real files into the stage, and has the open pages load again. */
export function reloadOnEdits(options: {
  stage: string;
  content: Content;
  /** Reads the folder again, after an edit. */
  reread: () => Content;
  log: (text: string) => void;
}): AstroIntegration {
  const { stage, reread, log } = options;
  let { content } = options;
  const sources = SOURCES.map((name) => join(PACKAGE, name));
  const contents = ['games', 'locales'].map((name) => join(content.root, name));
  const isIn = (file: string, paths: string[]): boolean =>
    paths.some((path) => isInside(file, path));

  return {
    name: 'reload-on-edits',
    hooks: {
      'astro:server:setup': ({ server: { watcher, middlewares } }) => {
        let timer: NodeJS.Timeout | undefined;
        let contentEdited = false;
        const waiting: (() => void)[] = [];
        const refresh = (): void => {
          try {
            if (contentEdited) content = reread();
            fillStage(stage, content);
            if (contentEdited) watcher.emit('change', join(stage, READER));
            contentEdited = false;
          } catch (error) {
            log(`Could not reload: ${(error as Error).message}`);
          }
        };
        watcher.add([...sources, ...contents]).on('all', (_event, file) => {
          if (isIn(file, contents)) contentEdited = true;
          else if (!isIn(file, sources)) return;
          clearTimeout(timer);
          timer = setTimeout(() => {
            timer = undefined;
            refresh();
            for (const answer of waiting.splice(0)) setImmediate(answer);
          }, SETTLE_MS);
        });
        // Astro reloads an error page at the first write. Answered at once, it would keep the old fault.
        middlewares.use((_request, _response, next) => (timer ? waiting.push(next) : next()));
      },
    },
  };
}
