import { buildSite } from '../build-site.ts';
import { base, defineCommand, pdf, port, trust } from '../command.ts';
import { freePort, readPort, serveSite } from '../server.ts';
import { temporaryFolder } from '../temporary.ts';

export default defineCommand({
  summary: 'Build the site and serve it on this machine.',
  usage: 'serve [--port N] [--base PATH] [--pdf] [--allow-code]',
  positionals: [0, 0],
  options: { port, base, pdf, ...trust },
  async run({ values }, { content, log, print }) {
    const wanted = readPort(values.port);
    await freePort(wanted);
    const dir = temporaryFolder().path;
    const built = await buildSite({
      ...values,
      allowCode: values['allow-code'],
      content,
      out: dir,
      log,
    });
    const { url } = await serveSite({ dir, port: wanted, base: built.base });
    print(`Vademecum is at ${url}`);
    log('Press Ctrl-C to stop.');
    return 0;
  },
});
