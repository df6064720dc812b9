import type { JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { createTranslator, type Words } from '../../core/i18n/translator.ts';
import { KeyList } from '../../ui/grid/KeyList.tsx';
import type { WordedTable } from '../../ui/grid/worded-table.ts';
import { loadMechanics } from '../../ui/mechanics.ts';
import { fetchJson, waitFor } from '../../ui/waiting.ts';
import { Exercise } from './Exercise.tsx';
import type { Listed } from './lists.ts';
import { nextRound, useRound, type Round } from './use-round.ts';

/** A table with its words. It is fetched when the table is chosen, so that the page does not grow with the game. */
function useWordedTable(
  home: string,
  table: string | undefined,
  place: RefObject<Element>,
  failed: string | undefined,
  given: WordedTable[] = [],
): WordedTable | undefined {
  const [fetched, setFetched] = useState(given);
  const worded = fetched.find((each) => each.table.id === table);

  useEffect(() => {
    if (worded || !table) return undefined;
    return waitFor({
      place: place.current,
      failed,
      load: () =>
        fetchJson<WordedTable>(`${home}${table}.json`).then((found) =>
          loadMechanics([found.table]).then(() => found),
        ),
      use: (fetched) => setFetched((known) => [...known, fetched]),
    });
  }, [home, worded, table]);

  return worded;
}

/** More tables than this would push the question off a phone. */
const MOST_BUTTONS = 8;

interface Props {
  /** The address of the game's home page. */
  home: string;
  tables: Listed[];
  words: Words;
  /** The tables that need no fetching. */
  given?: WordedTable[];
}

export function Practice({ home, tables, words, given }: Props): JSX.Element {
  const [round, setRound] = useRound(tables.map(({ id }) => id));
  const chosen = round ? tables.find(({ id }) => id === round.table) : tables[0];
  const root = useRef<HTMLDivElement>(null);
  const worded = useWordedTable(
    home,
    round && chosen?.id,
    root,
    words.strings['practice.failed'],
    given,
  );
  const t = createTranslator({ ...words, strings: { ...words.strings, ...worded?.words.strings } });
  const played = useRef(false);

  // The button that was pressed is gone, so the focus goes on to whatever comes next.
  useLayoutEffect(() => {
    if (played.current) root.current?.querySelector<HTMLElement>('[data-current]')?.focus();
    played.current = false;
  }, [round]);
  function play(next: Round): void {
    played.current = true;
    setRound(next);
  }

  return (
    <div ref={root} class="practice needs-js">
      {tables.length > MOST_BUTTONS && (
        <select
          name="table"
          aria-label={t('practice.table')}
          disabled={!round}
          value={chosen?.id ?? ''}
          onChange={({ currentTarget }) => round && setRound(nextRound(round, currentTarget.value))}
        >
          {tables.map(({ id, name }) => (
            <option value={id}>{name}</option>
          ))}
        </select>
      )}
      {tables.length <= MOST_BUTTONS && (tables.length > 1 || !chosen) && (
        <fieldset class="segments" disabled={!round} aria-label={t('practice.table')}>
          {tables.map(({ id, name }) => (
            <label>
              <input
                type="radio"
                name="table"
                value={id}
                checked={id === chosen?.id}
                onChange={() => round && setRound(nextRound(round, id))}
              />
              {name}
            </label>
          ))}
        </fieldset>
      )}
      <p class="score" role="status">
        {round?.done
          ? t('practice.score', { right: round.right, done: round.done })
          : t('practice.intro')}
      </p>
      {!chosen && (
        <p class="error" role="alert">
          {t('practice.unknownTable', { table: round?.table })}
        </p>
      )}
      {round && worded && (
        <Exercise worded={worded} t={t} round={round} onChange={play}>
          {chosen?.lists.map((list) => (
            <KeyList {...list} />
          ))}
        </Exercise>
      )}
    </div>
  );
}
