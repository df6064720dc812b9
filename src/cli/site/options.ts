import type { Options } from '../command.ts';

/** The options that the commands which make a site share. */
export const { out, replace, base, site, pdf, port } = {
  out: { type: 'string', value: 'DIR', help: 'Where to write the site (default: dist).' },
  replace: { type: 'boolean', help: 'Replace a site that was built from other content.' },
  base: {
    type: 'string',
    value: 'PATH',
    help: 'The path that it is hosted under, such as /rules/.',
  },
  site: { type: 'string', value: 'URL', help: 'Its public address. A path in it implies --base.' },
  pdf: { type: 'boolean', help: 'Print the sheets to PDF too. Needs Chromium or Chrome.' },
  port: {
    type: 'string',
    short: 'p',
    value: 'N',
    help: 'The port (default: PORT, else 4321). 0 takes a free one.',
  },
} as const satisfies Options;

export const trust = {
  'allow-code': {
    type: 'boolean',
    help: 'Let pages hold imports, exports, expressions and scripts, which then run. For your own folders.',
  },
} as const satisfies Options;
