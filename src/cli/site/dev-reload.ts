import { join, sep } from 'node:path';
import type { AstroIntegration } from 'astro';
import { readContent } from '../../load/content.ts';
import { formatFault } from '../../load/files/faults.ts';
import { PACKAGE } from '../package.js';
import { fillStage, SOURCES } from './stage.ts';

/** An editor's save is often several writes. */
const SETTLE_MS = 100;

/** Pages read YAML and TSV through this module, out of Vite's sight. */
const READER = 'src/load/content.ts';

export function reportFaults(content: string, log: (text: string) => void): void {
  const { faults } = readContent(content);
  log(faults.length > 0 ? faults.map(formatFault).join('\n') : `No faults in ${content}`);
}

/** Carries each edit of the real files into the stage, and has the open pages load again. */
export function reloadOnEdits(options: {
  stage: string;
  content: string;
  log: (text: string) => void;
  onContentEdit: () => void;
}): AstroIntegration {
  const { stage, content, log, onContentEdit } = options;
  const sources = SOURCES.map((name) => join(PACKAGE, name));
  const contents = ['games', 'locales'].map((name) => join(content, name));
  const isIn = (file: string, paths: string[]): boolean =>
    paths.some((path) => (file + sep).startsWith(path + sep));

  return {
    name: 'reload-on-edits',
    hooks: {
      'astro:server:setup': ({ server: { watcher, middlewares } }) => {
        let timer: NodeJS.Timeout | undefined;
        let contentEdited = false;
        const waiting: (() => void)[] = [];
        const refresh = (): void => {
          try {
            fillStage(stage, content);
            if (!contentEdited) return;
            contentEdited = false;
            reportFaults(content, log);
            onContentEdit();
            watcher.emit('change', join(stage, READER));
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
