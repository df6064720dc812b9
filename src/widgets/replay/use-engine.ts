import type { RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { reload, waitFor } from '../../scripts/waiting.ts';
import type * as Engine from './engine.ts';

/** Fetches the rules once they are wanted. */
export function useEngine(
  wanted: boolean,
  place: RefObject<Element>,
  failed: string,
): typeof Engine | undefined {
  const [engine, setEngine] = useState<typeof Engine>();
  useEffect(() => {
    if (!wanted) return undefined;
    return waitFor({
      place: place.current,
      failed,
      load: () => import('./engine.ts'),
      use: setEngine,
      reopen: reload,
    });
  }, [wanted]);
  return engine;
}
