import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { createTranslator, type Translator, type Words } from '../../i18n/translator.ts';
import { listCopies } from '../../store/copies.ts';
import { IMPORT_LIMIT_MB, importFile, importText, type Imported } from '../../store/import.ts';
import { store } from '../../store/store.ts';
import { downloadBackup } from '../storage/download.ts';
import { StorageNotice } from '../storage/StorageNotice.tsx';
import { useStored } from '../storage/use-slot.ts';
import { Copies } from './Copies.tsx';
import { SavedGames, type KnownGame } from './SavedGames.tsx';

const storage = (): Storage => localStorage;
const LONGEST_PART = 60;

function report(t: Translator, outcome: Imported): string {
  if ('refused' in outcome) {
    const params = { limit: IMPORT_LIMIT_MB, part: outcome.part?.slice(0, LONGEST_PART) };
    return `${t(`saved.refused.${outcome.refused}`, params)} ${t('saved.unchanged')}`;
  }
  const added = t('saved.imported', { added: outcome.added });
  return outcome.replaced ? `${added} ${t('saved.replaced')}` : added;
}

export function SavedData({ known, words }: { known: KnownGame[]; words: Words }): JSX.Element {
  const t = useMemo(() => createTranslator(words), [words]);
  const found = useStored(() => ({ games: store.games(), copies: listCopies(store, storage) }));
  const copies = found?.copies ?? [];
  const [outcome, setOutcome] = useState<Imported>();
  const picker = useRef<HTMLInputElement>(null);
  const message = useRef<HTMLDivElement>(null);

  async function pick(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    setOutcome(undefined);
    if (file) setOutcome(await importFile(store, storage, file));
    // So that the same file can be chosen again.
    input.value = '';
  }

  function restore(text: string): void {
    setOutcome(importText(store, storage, text));
    message.current?.scrollIntoView({ block: 'center' });
  }

  return (
    <fieldset class="saved" disabled={!found}>
      {found && (copies.length > 0 || store.status().unsaved) && <StorageNotice t={t} bare />}
      <div class="actions">
        <button type="button" class="button primary" onClick={downloadBackup}>
          {t('storage.backup')}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          {t('saved.import')}
        </button>
        <input
          ref={picker}
          type="file"
          accept=".json,application/json"
          hidden
          onChange={({ currentTarget }) => void pick(currentTarget)}
        />
      </div>
      <p class="hint">{t('saved.importHint', { limit: IMPORT_LIMIT_MB })}</p>
      <div ref={message} role="status">
        {outcome && (
          <p class="notice" data-import={'refused' in outcome ? outcome.refused : 'done'}>
            {report(t, outcome)}
          </p>
        )}
      </div>
      {copies.length > 0 && (
        <>
          <h2>{t('saved.copies.title')}</h2>
          <Copies copies={copies} t={t} onRestore={restore} />
        </>
      )}
      <h2>{t('saved.games')}</h2>
      <SavedGames known={known} games={found?.games} t={t} />
    </fieldset>
  );
}
