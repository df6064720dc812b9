import { useEffect, useState } from 'preact/hooks';
import type { Fields } from '../../../core/tables/types.ts';
import { parseQuery } from '../../../core/query.ts';
import { writeQuery } from '../../../ui/address.ts';
import { defenceKey, type Script } from './types.ts';

interface WhatIfs {
  changes: Fields;
  change: (key: string, text: string) => void;
  reset: () => void;
}

/** Keeps only what this script knows and what differs from the printed line. */
function tidy({ steps, units }: Script, fields: Fields): Fields {
  const shots = steps.flatMap(({ actions }) => actions.filter((action) => action.do === 'fire'));
  const counts = ([key, text]: [string, string]): boolean =>
    shots.some(({ id, dice }) => id === key && dice?.join() !== text) ||
    units.some(({ id }) => key === defenceKey(id) || key.startsWith(`${id}-reaches-`));
  return Object.fromEntries(Object.entries(fields).filter((field) => field[1] && counts(field)));
}

/** The reader's what-ifs, kept in the address. */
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
    writeQuery(next);
  }
  return {
    changes,
    change: (key, text) => replace(tidy(script, { ...changes, [key]: text })),
    reset: () => replace({}),
  };
}
