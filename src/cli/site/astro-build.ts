/** Runs in a process of its own, inside a stage, and sends its error to the one that started it. */
import { stripVTControlCharacters } from 'node:util';
import { build, type AstroIntegration } from 'astro';

export interface BuildError {
  message: string;
  stack?: string;
}

const progress: AstroIntegration = {
  name: 'progress',
  hooks: { 'astro:build:generated': () => console.log('Indexing and checking the pages…') },
};

/** Output to a pipe may still be on its way, and a failed build may leave helpers running. */
const exit = (code: number): void => void process.stdout.write('', () => process.exit(code));

process.on('disconnect', () => process.exit(1));
try {
  await build({ logLevel: 'warn', integrations: [progress] });
  exit(0);
} catch (thrown) {
  const { message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
  // The bundler colours its messages, even in the middle of a path.
  const plain: BuildError = { message: stripVTControlCharacters(message), stack };
  process.send?.(plain, () => exit(1));
}
