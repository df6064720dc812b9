import { useEffect, useState } from 'preact/hooks';
import type * as Engine from './engine.ts';

/** Fetches the rules once they are wanted. */
export function useEngine(wanted: boolean): { engine?: typeof Engine; failed?: boolean } {
  const [state, setState] = useState<ReturnType<typeof useEngine>>({});
  useEffect(() => {
    if (!wanted) return;
    import('./engine.ts').then(
      (engine) => setState({ engine }),
      () => setState({ failed: true }),
    );
  }, [wanted]);
  return state;
}
