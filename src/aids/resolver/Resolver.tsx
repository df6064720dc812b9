import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createTranslator, type Translator } from '../../core/i18n/translator.ts';
import { answerTo } from '../../core/play/combat.ts';
import type { PlayRules } from '../../core/play/types.ts';
import { formatQuery } from '../../core/query.ts';
import type { Fields, Input } from '../../core/tables/types.ts';
import type { WordedTable } from '../../ui/grid/worded-table.ts';
import { usePlay } from '../../ui/play/use-play.ts';
import type { Store } from '../../ui/store/open-store.ts';
import { StorageNotice } from '../../ui/store/StorageNotice.tsx';
import { fetchJson, reload, waitFor } from '../../ui/waiting.ts';
import { additions } from './additions.ts';
import type { Combat } from './combat.ts';
import type { Details } from './Details.tsx';
import { Dock } from './Dock.tsx';
import { Inputs } from './Inputs.tsx';
import { Trays } from './Trays.tsx';

export interface ResolverProps {
  worded: WordedTable;
  /** The ids of the tables that may be chosen in its place, and the inputs that only they have. */
  companions: string[];
  theirs: Input[];
  extras: Input[];
  common: string[];
  rules: PlayRules;
  /** The page that it stands on, if that is not the table's own. */
  page?: string;
  start?: Fields;
  /** For a table that has no page: what it would fetch, and where its play is kept if not with the saved games. */
  details?: Details;
  store?: Store;
  /** The table as the page has it, until there is something to light. */
  children?: JSX.Element;
}

/** Any table's resolver, generated from its descriptor. */
export function Resolver(props: ResolverProps): JSX.Element {
  const { worded, companions, theirs, extras, common, rules, page, start, children } = props;
  const { table, home, words } = worded;
  // The reasons, chances and table are much to load, and the answer does not wait for them.
  const [later, setLater] = useState(props.details);
  const t = createTranslator(words);
  const procedure = table.procedure ? additions.procedure : undefined;
  const place = page ? `${page}/${table.id}` : table.id;
  const screen = useMemo(
    () => ({
      ...rules,
      place,
      table,
      start,
      inputs: [...table.inputs, ...theirs],
      refit: procedure?.refitFor(table),
    }),
    [],
  );
  const game = usePlay(screen, !!page, props.store);
  const outcome = useRef<HTMLDivElement>(null);
  const [{ second }, setSecond] = useState<{ second?: Translator }>({});
  const answer = answerTo(table, game.fields);
  const combat: Combat = { table, extras, home, game, answer, t, second };

  // A die changes no input, unless its result alters a target.
  const told = rules.chain[0]
    ? game.play
    : JSON.stringify([game.ready, game.trying, { ...game.fields, dice: '' }]);
  const inputs = useMemo(() => <Inputs {...combat} common={common} />, [told]);

  const [touched, setTouched] = useState(false);
  const wanted = touched || (game.ready && game.query !== formatQuery(start ?? {}));
  useEffect(() => {
    if (!wanted || later) return;
    const tables = [table.id, ...companions].map((id) =>
      fetchJson<WordedTable>(`${home}${id}.json`),
    );
    waitFor({
      place: outcome.current,
      load: () =>
        Promise.all([import('./Details.tsx'), ...tables]).then(([{ detailsOf }, ...fetched]) =>
          detailsOf(words, fetched),
        ),
      use: setLater,
      reopen: reload,
    });
  }, [wanted]);

  return (
    <>
      <form
        class="resolver needs-js"
        aria-label={t('table.name')}
        tabIndex={-1}
        onSubmit={(event) => event.preventDefault()}
        onFocusIn={() => setTouched(true)}
      >
        {inputs}
        <div class="answering">
          <Dock {...combat} t={later?.t ?? t} Trays={procedure?.Trays ?? Trays} />
          <div class="outcome" ref={outcome}>
            {later && <later.Outcome {...combat} place={outcome} onSecond={setSecond} />}
          </div>
        </div>
        <StorageNotice t={t} />
      </form>
      {later ? <later.Table {...combat} /> : children}
    </>
  );
}
