import { defineCommand } from '../command.ts';
import { base, out, replace, site } from '../site/options.ts';
import build from './build.ts';

export default defineCommand({
  summary: 'Build the site with its sheets as PDFs: the same as build --pdf.',
  usage: 'pdf [--out DIR] [--base PATH] [--site URL]',
  positionals: [0, 0],
  options: { out, replace, base, site },
  run: (args, context) => build.run({ ...args, values: { ...args.values, pdf: true } }, context),
});
