import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createTranslator, type Words } from '../../core/i18n/translator.ts';
import { groupBy } from '../../core/maps.ts';
import type { LogEntry, PlayRules } from '../../core/play/types.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { parseQuery } from '../../core/query.ts';
import { writeQuery } from '../../ui/address.ts';
import { copiesOn, discardCopy, gamesIn, type Copy } from '../../ui/store/copies.ts';
import { saveAs } from '../../ui/store/download.ts';
import { mergeLogs } from '../../ui/store/merge.ts';
import { own } from '../../ui/store/slots.ts';
import { StorageNotice } from '../../ui/store/StorageNotice.tsx';
import { keepCopy, store } from '../../ui/store/store.ts';
import { useSlot, useStored } from '../../ui/store/use-slot.ts';
import { urlOf } from '../../ui/urls.ts';
import { csvOf } from './csv.ts';
import type { LoggedTable } from './describe.ts';
import { Entry } from './Entry.tsx';
import { hasTurns, turnKey, turnName } from './turns.ts';

interface Props {
  rules: PlayRules;
  tables: LoggedTable[];
  words: Words;
}

const PAGE_SIZE = 20;

const deletedFrom = (game: string): { copy: Copy; id: string }[] =>
  copiesOn(store.shelf).flatMap((copy) => {
    const entry = copy.reason === 'deleted' && own(gamesIn(copy), game)?.log?.[0];
    return entry ? { copy, id: entry.id } : [];
  });

export function Log({ rules, tables, words }: Props): JSX.Element {
  const t = createTranslator(words);
  const { game } = rules;
  const logged = { rules, tables, t };
  const [log, update, ready] = useSlot(game, 'log');
  const kept = useStored(() => deletedFrom(game)) ?? [];
  // A deleted entry keeps its place until the page is left. Its copy stays until it is discarded.
  const [deleted, setDeleted] = useState<LogEntry[]>([]);
  const [{ wanted, by }, setPlace] = useState({ wanted: 1, by: '' });
  useLayoutEffect(() => {
    const query = parseQuery(location.search);
    setPlace({ wanted: parseInt(query.page ?? '') || 1, by: query.by === 'turn' ? query.by : '' });
  }, []);
  const keyOf = (entry: LogEntry): string => (by ? turnKey(rules, entry) : '');
  const turns = useMemo(
    () => groupBy([...mergeLogs(log, deleted)].reverse(), keyOf),
    [log, deleted, by],
  );
  const entries = useMemo(
    () =>
      [...turns.keys()]
        .sort()
        .reverse()
        .flatMap((key) => turns.get(key) ?? []),
    [turns],
  );
  const saved = useMemo(() => new Set(log.map(({ id }) => id)), [log]);

  const pages = Math.ceil(entries.length / PAGE_SIZE);
  const page = Math.max(1, Math.min(pages, wanted));
  const summary = useRef<HTMLParagraphElement>(null);

  function show(next: number, grouping: string): void {
    setPlace({ wanted: next, by: grouping });
    writeQuery({ by: grouping, page: next > 1 ? String(next) : '' });
  }

  function turnTo(next: number): void {
    show(next, by);
    summary.current?.focus();
  }

  function toggle(entry: LogEntry): void {
    const without = (all: LogEntry[]): LogEntry[] => all.filter(({ id }) => id !== entry.id);
    const isSaved = saved.has(entry.id);
    if (isSaved && !keepCopy('deleted', game, { log: [entry] }) && !confirm(t('log.noCopy')))
      return;
    setDeleted((all) => (isSaved ? [...without(all), entry] : without(all)));
    update(isSaved ? without : (all) => mergeLogs(all, [entry]));
    if (isSaved || store.status().unsaved) return;
    for (const { copy, id } of kept) if (id === entry.id) discardCopy(store, copy);
  }

  const turn = (name: string, next: number): JSX.Element => (
    <Button disabled={next === page} onClick={() => turnTo(next)}>
      {t(`log.${name}`)}
    </Button>
  );

  return (
    <div class="log">
      {ready && entries.length === 0 && (
        <div class="panel empty">
          <h2>{t('log.empty')}</h2>
          <p>{t('log.emptyHint')}</p>
          <div class="actions">
            {tables.map(({ url, words: own }) => (
              <a class="button" href={url}>
                {own.strings['table.name']}
              </a>
            ))}
          </div>
        </div>
      )}
      {entries.length > 0 && (
        <>
          <p ref={summary} class="summary" tabIndex={-1}>
            <span>
              {t('log.count', { count: log.length })}
              {pages > 1 && ` · ${t('log.page', { page, pages })}`}
            </span>
            <a href={urlOf(t.lang, 'saved')}>{t('log.manage')}</a>
          </p>
          <div class="actions">
            <label class="chip">
              <input
                type="checkbox"
                name="by"
                checked={!!by}
                onChange={() => show(1, by ? '' : 'turn')}
              />
              {t(hasTurns(rules) ? 'log.byTurn' : 'log.byDay')}
            </label>
            <Button data-csv onClick={() => saveAs(`${game}-log`, csvOf(logged, log), 'csv')}>
              {t('log.csv')}
            </Button>
          </div>
          {[...groupBy(entries.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), keyOf)].map(
            ([key, shown]) => (
              <section key={key}>
                {by && (
                  <h2 class="turn">
                    {turnName(logged, key)}{' '}
                    <small>
                      {t('log.count', {
                        count: turns.get(key)?.filter(({ id }) => saved.has(id)).length,
                      })}
                    </small>
                  </h2>
                )}
                <ol>
                  {shown.map((entry) => (
                    <Entry
                      key={entry.id}
                      game={logged}
                      entry={entry}
                      grouped={!!by}
                      deleted={!saved.has(entry.id)}
                      onToggle={() => toggle(entry)}
                    />
                  ))}
                </ol>
              </section>
            ),
          )}
        </>
      )}
      {pages > 1 && (
        <nav class="actions" aria-label={t('log.page', { page, pages })}>
          {pages > 2 && turn('newest', 1)}
          {turn('newer', Math.max(1, page - 1))}
          {turn('older', Math.min(pages, page + 1))}
          {pages > 2 && turn('oldest', pages)}
        </nav>
      )}
      {kept.length > 0 && (
        <p class="summary">
          <a href={`${urlOf(t.lang, 'saved')}#copies`}>{t('log.kept', { number: kept.length })}</a>
        </p>
      )}
      <StorageNotice t={t} />
    </div>
  );
}
