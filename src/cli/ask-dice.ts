import { createInterface } from 'node:readline/promises';
import type { Readable, Writable } from 'node:stream';
import { compileDice } from '../core/tables/descriptor/dice.ts';

/** Asks until it is given dice. It gives nothing if the author does not know. */
export async function askDice(
  likely: string[],
  input: Readable,
  output: Writable,
): Promise<string | undefined> {
  const terminal = createInterface({ input, output, prompt: 'Dice: ' });
  terminal.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
  output.write(
    `The chart does not tell which dice are rolled. Type them, such as ${likely.join(' or ')}, or "none".\nPress Enter to leave them in doubt.\n`,
  );
  terminal.prompt();
  try {
    for await (const line of terminal) {
      const dice = line.trim();
      if (!dice) break;
      if (
        dice === 'none' ||
        compileDice(dice, (_, found, mend) => output.write(`${found} ${mend}\n`))
      )
        return dice;
      output.write(terminal.getPrompt());
    }
    return undefined;
  } finally {
    terminal.close();
  }
}
