import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createTranslator, type Words } from '../../core/i18n/translator.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { discardCopy, listCopies, type Copy } from '../../ui/store/copies.ts';
import { downloadBackup } from '../../ui/store/download.ts';
import { savedText } from '../../ui/store/format.ts';
import {
  clearGame,
  IMPORT_LIMIT_MB,
  partsOf,
  type Part,
  restoreCopy,
} from '../../ui/store/backup.ts';
import { shelfOf, shelve } from '../../ui/store/shelf.ts';
import { StorageNotice } from '../../ui/store/StorageNotice.tsx';
import { store } from '../../ui/store/store.ts';
import { useStored } from '../../ui/store/use-slot.ts';
import { urlOf } from '../../ui/urls.ts';
import { knownAsOwn, type KnownGame } from './describe.ts';
import { Report } from './Report.tsx';
import { Copies, SavedGames } from './SavedGames.tsx';
import { useImport } from './use-import.ts';

/** The last copy that was discarded waits in the tab's own storage, where it takes no game's room. */
const tab = shelfOf(() => sessionStorage, store.shelf.prefix);
const BIN = `${tab.prefix}discarded`;

function binned(): Copy | undefined {
  try {
    return JSON.parse(tab.get(BIN) || 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

function putInBin(copy: Copy): void {
  if (tab.put(BIN, JSON.stringify(copy))) tab.put(BIN, '');
}

export function SavedData({ ofSite, words }: { ofSite: KnownGame[]; words: Words }): JSX.Element {
  const t = createTranslator(words);
  const found = useStored(() => ({
    games: store.games(),
    copies: listCopies(store),
    bin: binned(),
  }));
  const { games = {}, copies = [], bin } = found ?? {};
  const known = [
    ...ofSite,
    ...Object.entries(games).flatMap(([id, slots]) => knownAsOwn(t, id, slots) ?? []),
  ];
  const { stage, show, open } = useImport(`${urlOf(t.lang, 'saved')}rules.json`);
  const picker = useRef<HTMLInputElement>(null);
  const message = useRef<HTMLDivElement>(null);
  // The button that was pressed is often gone, and may be far down the page.
  useLayoutEffect(() => {
    if (!stage) return;
    message.current?.focus();
    message.current?.scrollIntoView({ block: 'nearest' });
  }, [stage]);

  async function pick(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (file) await open(file);
    // So that the same file can be chosen again.
    input.value = '';
  }

  function restore(copy: Copy): void {
    const outcome = restoreCopy(store, copy);
    show('refused' in outcome ? outcome : { restored: outcome });
  }

  function discard(copy: Copy): void {
    putInBin(copy);
    discardCopy(store, copy);
  }

  function bringBack({ reason, text }: Copy): void {
    if (!shelve(store.shelf, reason, text)) return show({ refused: 'full' });
    tab.remove(BIN);
    store.update();
  }

  function clear(id: string, part: Part): void {
    let outcome = clearGame(store, id, false, part);
    if ('refused' in outcome && outcome.refused === 'full') {
      if (!confirm(t('saved.confirmNoCopy'))) return;
      const slots = partsOf(store.games()[id])[part];
      downloadBackup(store.games());
      outcome = clearGame(store, id, true, part);
      if ('kept' in outcome && !outcome.kept)
        discard({ reason: 'cleared', text: savedText({ [id]: slots }) });
    }
    show('refused' in outcome ? outcome : undefined);
  }

  const common = { known, t, copies, onRestore: restore };
  return (
    <fieldset class="saved" disabled={!found}>
      <div class="actions">
        <Button kind="primary" onClick={() => downloadBackup(store.games())}>
          {t('storage.backup')}
        </Button>
        <Button onClick={() => picker.current?.click()}>{t('saved.import')}</Button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ currentTarget }) => void pick(currentTarget)}
        />
      </div>
      <p class="hint">{t('saved.importHint', { limit: IMPORT_LIMIT_MB })}</p>
      <div ref={message} role="status" tabIndex={-1}>
        {stage && (
          <Report stage={stage} games={games} known={known} t={t} onCancel={() => show()} />
        )}
      </div>
      <h2>{t('saved.games')}</h2>
      <SavedGames {...common} games={games} onClear={clear} />
      <h2 id="copies" hidden={copies.length === 0 && !bin}>
        {t('saved.copies.title')}
      </h2>
      {copies.length > 0 && <Copies {...common} onDiscard={discard} />}
      {bin && (
        <div class="notice">
          <p role="status">{t('saved.discarded')}</p>
          <Button onClick={() => bringBack(bin)}>{t('saved.bringBack')}</Button>
        </div>
      )}
      <StorageNotice t={t} />
    </fieldset>
  );
}
