import type { ComponentType, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { reload, waitFor } from '../../ui/waiting.ts';

interface Props<Own> {
  load: () => Promise<ComponentType<Own>>;
  props: Own;
}

/** A part whose script is fetched only when it is shown. */
export function Late<Own extends object>({ load, props }: Props<Own>): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  const [{ Part }, use] = useState<{ Part?: ComponentType<Own> }>({});
  useEffect(
    () =>
      waitFor({ place: place.current, load, use: (part) => use({ Part: part }), reopen: reload }),
    [],
  );
  return Part ? <Part {...props} /> : <div ref={place} />;
}
