import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { writeAddress } from '../address.ts';

export interface Position {
  /** The current step, counted from 0. */
  at: number;
  /** False until the widget has read the address. */
  ready: boolean;
  go: (at: number) => void;
  root: RefObject<HTMLDivElement>;
}

/** Keeps a stepper's place in the address. Other anchors are left alone, so a page may have several. */
export function useStep(anchors: readonly string[]): Position {
  const [at, setAt] = useState(0);
  const [ready, setReady] = useState(false);
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => {
    function follow(): void {
      const linked = anchors.indexOf(location.hash.slice(1));
      if (linked < 0) return;
      setAt(linked);
      requestAnimationFrame(() => root.current?.scrollIntoView());
    }
    follow();
    setReady(true);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, [anchors.join()]);

  function go(to: number): void {
    const anchor = anchors[to];
    if (anchor === undefined) return;
    setAt(to);
    writeAddress(`#${anchor}`);
  }

  return { at, ready, go, root };
}
