import type { LogEntry } from '../../store/slots.ts';
import { readSlot, updateSlot } from '../../store/store.ts';

/** Saving a log longer than this would hold up the result, so it waits until that is drawn. */
const LONG_LOG = 500;

const waiting: (() => void)[] = [];

export const writeWaiting = (): void => waiting.splice(0).forEach((write) => write());

/** Removes one entry, adds one, or both. */
export function swapEntry(
  game: string,
  out: string | undefined,
  entry: LogEntry | undefined,
): void {
  waiting.push(() =>
    updateSlot(game, 'log', (log) => [
      ...log.filter(({ id }) => id !== out),
      ...(entry ? [entry] : []),
    ]),
  );
  if (readSlot(game, 'log').length > LONG_LOG) setTimeout(writeWaiting, 100);
  else writeWaiting();
}
