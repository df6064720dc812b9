import type { ParseArgsOptionDescriptor } from 'node:util';
import type { Trust } from '../core/files/folder.ts';

export { Failure } from './failure.js';

/** An option for `parseArgs`, with what `--help` says of it. */
interface Option extends ParseArgsOptionDescriptor {
  help: string;
  /** What stands for its value in the help, such as `DIR`. */
  value?: string;
}

export type Options = Record<string, Option>;

type OneValue<O extends Option> = O['type'] extends 'boolean' ? boolean : string;
type OptionValue<O extends Option> = O['multiple'] extends true ? OneValue<O>[] : OneValue<O>;

export interface Args<O extends Options = Options> {
  values: { [Name in keyof O]?: OptionValue<O[Name]> };
  positionals: string[];
}

export interface Context {
  /** The absolute path of the content folder: `--content`, the one we stand in, or the bundled one. */
  content: string;
  /** Prints a line of the answer, on standard output. */
  print: (text: string) => void;
  /** Prints a line of progress or a warning, on standard error. */
  log: (text: string) => void;
}

/** The default export of `commands/<name>.ts`. `--help` and `--content` are added to every command. */
export interface Command<O extends Options = Options> {
  /** One line, for the list of commands. */
  summary: string;
  /** What follows `vademecum`, such as `new DIR`. */
  usage: string;
  /** More for `--help`, such as an example. */
  details?: string;
  /** The fewest and the most arguments that it takes. Without this, `run` checks them. */
  positionals?: [fewest: number, most: number];
  options: O;
  /** Gives the exit code. */
  run(args: Args<O>, context: Context): number | Promise<number>;
}

/** Types a command's `values` from its options. */
export function defineCommand<const O extends Options>(command: Command<O>): Command<O> {
  return command;
}

/** The command line is wrong. Its message is printed with the usage, and the exit code is 2. */
export class UsageError extends Error {
  override name = 'UsageError';
}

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
  pdf: { type: 'boolean', help: 'Print sheets and books to PDF too. Needs Chromium or Chrome.' },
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

/** The same flag, for a command that copies a folder's words and runs none of its code. */
export const links = {
  'allow-code': { type: 'boolean', help: 'Follow links that lead out of the content folder.' },
} as const satisfies Options;

export const toRead = (values: { 'allow-code'?: boolean }): Trust => ({
  allowCode: values['allow-code'],
  runsNothing: true,
});
