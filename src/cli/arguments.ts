import { parseArgs } from 'node:util';
import { suggest } from '../load/files/suggest.ts';
import { UsageError, type Args, type Options } from './command.ts';

/** Reads a command line. `parseArgs` only splits it, since its own errors speak to programmers. */
export function readArguments(args: string[], options: Options): Args {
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

export function countArguments(positionals: string[], [fewest, most]: [number, number]): void {
  if (positionals.length < fewest) throw new UsageError('An argument is missing.');
  if (positionals.length > most)
    throw new UsageError(`"${positionals[most]}" is one argument too many.`);
}
