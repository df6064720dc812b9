import { useEffect, useState } from 'preact/hooks';
import { parseQuery } from '../../../core/query.ts';
import type { Fields } from '../../../core/tables/types.ts';
import { writeQuery } from '../../../ui/address.ts';
import { defenceKey, rollsIn, type Script } from './types.ts';

interface WhatIfs {
  changes: Fields;
  change: (key: string, text: string) => void;
  reset: () => void;
}

const isOwn = (script: Script, key: string): boolean =>
  rollsIn(script).some(({ id }) => id === key) ||
  (!!script.activation &&
    script.units.some(({ id }) => key === defenceKey(id) || key.startsWith(`${id}-reaches-`)));

/** Keeps only what this script knows and what differs from the printed line. */
function tidy(script: Script, fields: Fields): Fields {
  const isPrinted = (key: string, text: string): boolean =>
    rollsIn(script).some(({ id, dice }) => id === key && dice?.join() === text);
  return Object.fromEntries(
    Object.entries(fields).filter(
      ([key, text]) => text && isOwn(script, key) && !isPrinted(key, text),
    ),
  );
}

/** The reader's what-ifs, kept in the address beside those of any other example on the page. */
export function useChanges(script: Script): WhatIfs {
  const [changes, setChanges] = useState<Fields>({});
  useEffect(() => {
    const read = (): void => setChanges(tidy(script, parseQuery(location.search)));
    read();
    addEventListener('popstate', read);
    return () => removeEventListener('popstate', read);
  }, [script]);

  function replace(next: Fields): void {
    setChanges(next);
    const others = Object.entries(parseQuery(location.search)).filter(
      ([key]) => !isOwn(script, key),
    );
    writeQuery({ ...Object.fromEntries(others), ...next });
  }
  return {
    changes,
    change: (key, text) => replace(tidy(script, { ...changes, [key]: text })),
    reset: () => replace({}),
  };
}
