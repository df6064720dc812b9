import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createTranslator, type Words } from '../../core/i18n/translator.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { parseQuery, writeQuery } from '../../ui/query.ts';
import { copiesOn, discardCopy, gamesIn, type Copy } from '../../ui/store/copies.ts';
import { mergeLogs } from '../../ui/store/edits.ts';
import { own, type LogEntry } from '../../ui/store/slots.ts';
import { StorageNotice } from '../../ui/store/StorageNotice.tsx';
import { keepCopy, store } from '../../ui/store/store.ts';
import { useSlot, useStored } from '../../ui/store/use-slot.ts';
import { urlOf } from '../../ui/urls.ts';
import { Entry, type LoggedTable } from './Entry.tsx';

interface Props {
  game: string;
  tables: LoggedTable[];
  words: Words;
}

const PAGE_SIZE = 20;

const deletedFrom = (game: string): { copy: Copy; id: string }[] =>
  copiesOn(store.shelf).flatMap((copy) => {
    const entry = copy.reason === 'deleted' && own(gamesIn(copy), game)?.log?.[0];
    return entry ? { copy, id: entry.id } : [];
  });

export function Log({ game, tables, words }: Props): JSX.Element {
  const t = createTranslator(words);
  const [log, update, ready] = useSlot(game, 'log');
  const kept = useStored(() => deletedFrom(game)) ?? [];
  // A deleted entry keeps its place until the page is left. Its copy stays until it is discarded.
  const [deleted, setDeleted] = useState<LogEntry[]>([]);
  const entries = useMemo(() => [...mergeLogs(log, deleted)].reverse(), [log, deleted]);
  const saved = useMemo(() => new Set(log.map(({ id }) => id)), [log]);

  const [wanted, setWanted] = useState(1);
  useLayoutEffect(() => setWanted(parseInt(parseQuery(location.search).page ?? '') || 1), []);
  const pages = Math.ceil(entries.length / PAGE_SIZE);
  const page = Math.max(1, Math.min(pages, wanted));
  const summary = useRef<HTMLParagraphElement>(null);

  function turnTo(next: number): void {
    setWanted(next);
    writeQuery({ page: next > 1 ? String(next) : '' });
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
          <ol>
            {entries.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((entry) => (
              <Entry
                key={entry.id}
                entry={entry}
                table={tables.find(({ id }) => id === entry.table)}
                t={t}
                deleted={!saved.has(entry.id)}
                onToggle={() => toggle(entry)}
              />
            ))}
          </ol>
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
