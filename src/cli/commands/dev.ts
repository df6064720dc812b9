import { formatFault } from '../../load/files/faults.ts';
import type { Content } from '../../load/model.ts';
import { readAndRecord } from '../authoring/records.ts';
import { defineCommand } from '../command.ts';
import { PACKAGE } from '../package.js';
import { freePort, HOST, readPort } from '../port.ts';
import { reloadOnEdits } from '../site/dev-reload.ts';
import { searchFromBuild } from '../site/dev-search.ts';
import { astroEnvironment } from '../site/environment.ts';
import { port, trust } from '../site/options.ts';
import { makeStage, moduleFolders } from '../site/stage.ts';

export default defineCommand({
  summary: 'Serve the site and reload it on every edit.',
  usage: 'dev [--port N] [--allow-code]',
  positionals: [0, 0],
  options: { port, ...trust },
  async run({ values }, { content, log, print }) {
    const free = await freePort(readPort(values.port));
    const allowCode = values['allow-code'];
    const search = searchFromBuild({ content, allowCode }, log);
    const reread = (): Content => {
      const read = readAndRecord(content, { allowCode });
      log(read.faults.map(formatFault).join('\n') || `No faults in ${content}`);
      search.forget();
      return read;
    };
    const first = reread();
    const stage = makeStage(first).path;

    Object.assign(process.env, astroEnvironment({ content, allowCode, base: '/' }), {
      NODE_ENV: 'development',
    });
    process.chdir(stage);
    // Windows will not remove a folder that a process stands in.
    process.prependListener('exit', () => process.chdir(PACKAGE));
    const { dev } = await import('astro');
    const { address } = await dev({
      logLevel: 'warn',
      server: { host: HOST, port: free },
      vite: { server: { fs: { allow: [stage, ...moduleFolders()] } } },
      integrations: [reloadOnEdits({ stage, content: first, reread, log }), search.integration],
    });
    print(`Vademecum is at http://${HOST}:${address.port}/`);
    log('Pages reload as you edit. Press Ctrl-C to stop.');
    return 0;
  },
});
