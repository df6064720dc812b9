import { base, defineCommand, out, replace, site, trust } from '../command.ts';
import build from './build.ts';

export default defineCommand({
  summary: 'Build the site with its PDFs: the same as build --pdf.',
  usage: 'pdf [--out DIR] [--base PATH] [--site URL] [--allow-code]',
  positionals: [0, 0],
  options: { out, replace, base, site, ...trust },
  run: (args, context) => build.run({ ...args, values: { ...args.values, pdf: true } }, context),
});
