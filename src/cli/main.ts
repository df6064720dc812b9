import { readdirSync } from 'node:fs';
import { extname } from 'node:path';
import { parseArgs } from 'node:util';
import { ContentError } from '../core/files/faults.ts';
import { suggest } from '../core/files/suggest.ts';
import { inColumns } from './columns.ts';
import { UsageError, type Args, type Command, type Context, type Options } from './command.ts';
import { findContentFolder } from './content-folder.ts';
import { plainMessage } from './failure.js';
import { clearUp } from './output/swap.ts';
import { manifest } from './package.js';

/** Reads a command line. `parseArgs` only splits it, since its own errors speak to programmers. */
function readArguments(args: string[], options: Options): Args {
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const known = Object.keys(options).map((name) => `--${name}`);
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    const option = Object.hasOwn(options, name) ? options[name] : undefined;
    if (!option) throw new UsageError(`There is no option ${rawName}. ${suggest(rawName, known)}`);
    if (option.type === 'boolean' && value !== undefined)
      throw new UsageError(`${rawName} takes no value.`);
    if (option.type === 'string' && (!value || (!inlineValue && value.startsWith('--'))))
      throw new UsageError(`${rawName} needs a value: ${rawName} ${option.value ?? 'VALUE'}`);
  }
  return { values: values as Args['values'], positionals };
}

function countArguments(positionals: string[], [fewest, most]: [number, number]): void {
  if (positionals.length < fewest) throw new UsageError('An argument is missing.');
  if (positionals.length > most)
    throw new UsageError(`"${positionals[most]}" is one argument too many.`);
}

function commandHelp(command: Command, options: Options): string {
  const rows = Object.entries(options).map(([name, option]) => [
    '',
    [
      option.short && `-${option.short},`,
      `--${name}`,
      option.type === 'string' && (option.value ?? 'VALUE'),
    ]
      .filter(Boolean)
      .join(' '),
    option.help,
  ]);
  return [
    `Usage: vademecum ${command.usage}`,
    command.summary,
    command.details,
    `Options:\n${inColumns(rows)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function overview(commands: [name: string, command: Command][]): string {
  return [
    'Usage: vademecum COMMAND [--content DIR]',
    `Commands:\n${inColumns(commands.map(([name, { summary }]) => ['', name, summary]))}`,
    'A command works on the content folder that --content names, else on the one that you are in,\nelse on the bundled games.',
    'Run "vademecum COMMAND --help" for its options, or "vademecum --version".',
  ].join('\n\n');
}

type Printer = Pick<Context, 'print' | 'log'>;

const COMMON: Options = {
  content: { type: 'string', value: 'DIR', help: 'The content folder to work on.' },
  help: { type: 'boolean', short: 'h', help: 'Show this help.' },
};

/** `.ts` in the checkout and `.js` once compiled. */
const ENDING = extname(import.meta.url);
const COMMANDS = new URL('commands/', import.meta.url);
const NAMES = readdirSync(COMMANDS)
  .filter((file) => file.endsWith(ENDING) && !file.endsWith('.d.ts'))
  .map((file) => file.slice(0, -ENDING.length));

async function load(name: string): Promise<Command> {
  if (!NAMES.includes(name))
    throw new UsageError(`There is no command "${name}". ${suggest(name, NAMES)}`);
  return (await import(/* @vite-ignore */ new URL(name + ENDING, COMMANDS).href)).default;
}

/** Puts the command's name first, for those who write `--content DIR check` or `help check`. */
function nameFirst(argv: string[]): string[] {
  const [first = '', ...rest] = argv;
  if (first === 'help') return [...rest, '--help'];
  const lead = first === '--content' ? 2 : first.startsWith('--content=') ? 1 : 0;
  return [...argv.slice(lead), ...argv.slice(0, lead)];
}

async function runCommand(command: Command, argv: string[], output: Printer): Promise<number> {
  const options = { ...command.options, ...COMMON };
  const args = readArguments(argv, options);
  if (args.values.help) {
    output.print(commandHelp(command, options));
    return 0;
  }
  if (command.positionals) countArguments(args.positionals, command.positionals);
  // `new` needs no content folder, so one that is not named is looked for only when it is used.
  const find = (): string => findContentFolder(args.values.content, process.cwd(), output.log);
  let found = args.values.content === undefined ? undefined : find();
  await clearUp(found ?? '.');
  return command.run(args, {
    ...output,
    get content() {
      return (found ??= find());
    },
  });
}

/** Runs a command line and gives its exit code: 0 done, 1 failed, 2 wrong usage. */
export async function main(
  argv: string[],
  output: Printer = { print: console.log, log: console.error },
): Promise<number> {
  const [name = '--help', ...rest] = nameFirst(argv);
  let command: Command | undefined;
  try {
    if (name === '--version' || name === '-v') output.print(manifest().version);
    else if (name === '--help' || name === '-h')
      output.print(overview(await Promise.all(NAMES.map(async (id) => [id, await load(id)]))));
    else if (name.startsWith('-')) throw new UsageError(`Name a command before ${name}.`);
    else return await runCommand((command = await load(name)), rest, output);
    return 0;
  } catch (error) {
    if (error instanceof UsageError) {
      output.log(error.message);
      output.log(command ? `Usage: vademecum ${command.usage}` : 'See "vademecum --help".');
      return 2;
    }
    const message = error instanceof ContentError ? error.message : plainMessage(error);
    if (message === undefined) throw error;
    output.log(message);
    return 1;
  }
}
