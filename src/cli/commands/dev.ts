import { defineCommand } from '../command.ts';
import { PACKAGE } from '../package.js';
import { freePort, HOST, readPort } from '../port.ts';
import { reloadOnEdits, reportFaults } from '../site/dev-reload.ts';
import { searchFromBuild } from '../site/dev-search.ts';
import { astroEnvironment } from '../site/environment.ts';
import { port } from '../site/options.ts';
import { makeStage, moduleFolders } from '../site/stage.ts';

export default defineCommand({
  summary: 'Serve the site and reload it on every edit.',
  usage: 'dev [--port N]',
  positionals: [0, 0],
  options: { port },
  async run({ values }, { content, log, print }) {
    const free = await freePort(readPort(values.port));
    reportFaults(content, log);
    const stage = makeStage(content).path;
    const search = searchFromBuild(content, log);

    Object.assign(process.env, astroEnvironment({ content, base: '/' }), {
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
      integrations: [
        reloadOnEdits({ stage, content, log, onContentEdit: search.forget }),
        search.integration,
      ],
    });
    print(`Vademecum is at http://${HOST}:${address.port}/`);
    log('Pages reload as you edit. Press Ctrl-C to stop.');
    return 0;
  },
});
