import type { ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createTranslator, type Words } from '../../i18n/translator.ts';
import { KeyList } from '../table/KeyList.tsx';
import { Exercise } from './Exercise.tsx';
import { useKit } from './use-kit.ts';
import { useRound, type Round } from './use-round.ts';

interface Props {
  /** The address of the game's home page. */
  home: string;
  tables: { id: string; name: string; lists: ComponentProps<typeof KeyList>[] }[];
  words: Words;
}

export function Practice({ home, tables, words }: Props): JSX.Element {
  const [round, setRound] = useRound(tables.map(({ id }) => id));
  const chosen = round ? tables.find(({ id }) => id === round.table) : tables[0];
  const root = useRef<HTMLDivElement>(null);
  const kit = useKit(home, round && chosen?.id, root, words.strings['practice.failed']);
  const t = createTranslator({ ...words, strings: { ...words.strings, ...kit?.words.strings } });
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
      {(tables.length > 1 || !chosen) && (
        <fieldset class="segments" disabled={!round} aria-label={t('practice.table')}>
          {tables.map(({ id, name }) => (
            <label>
              <input
                type="radio"
                name="table"
                value={id}
                checked={id === chosen?.id}
                onChange={() => round && setRound({ ...round, table: id, picks: [] })}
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
      {round && kit && (
        <Exercise kit={kit} t={t} round={round} onChange={play}>
          {chosen?.lists.map((list) => (
            <KeyList {...list} />
          ))}
        </Exercise>
      )}
    </div>
  );
}
