import { resolve } from 'node:path';
import { buildSite } from '../build-site.ts';
import { base, defineCommand, out, pdf, replace, site, trust } from '../command.ts';

export default defineCommand({
  summary: 'Build the static site.',
  usage: 'build [--out DIR] [--base PATH] [--site URL] [--pdf] [--allow-code]',
  details: 'DIR must be new, empty or an earlier build. A failed build leaves it as it was.',
  positionals: [0, 0],
  options: { out, replace, base, site, pdf, ...trust },
  async run({ values }, { content, log, print }) {
    const folder = resolve(values.out ?? 'dist');
    const { pages } = await buildSite({
      ...values,
      allowCode: values['allow-code'],
      content,
      out: folder,
      log,
    });
    print(`Built ${pages} pages into ${folder}`);
    return 0;
  },
});
