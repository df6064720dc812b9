/** The ways in which a game leaves this browser: a link, its QR code, a file and a content folder. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import { freeId } from '../../core/importer/words.ts';
import type { OwnGame } from '../../core/workshop/format.ts';
import { gameName, type OwnWords } from '../../core/workshop/words.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { QrCode } from '../../ui/QrCode.tsx';
import { saveAs } from '../../ui/store/download.ts';

export interface SendProps {
  t: Translator;
  words: OwnWords;
  game: OwnGame;
  link: string;
}

/** The most that the largest QR code holds. */
const QR_BYTES = 2953;
/** Some messengers cut a longer message in two. */
const LONG = 4000;

export function Send({ t, words, game, link }: SendProps): JSX.Element {
  const [said, say] = useState('');
  const name = freeId(gameName(game, words), new Set());
  const code = useMemo(
    () =>
      new Blob([link]).size <= QR_BYTES && (
        <QrCode address={link} label={t('workshop.send.qr')} ecc="L" />
      ),
    [link],
  );

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      say('site.copied');
    } catch {
      say('workshop.send.copyFailed');
    }
  }
  const saveFolder = (): Promise<void> =>
    import('./folder.ts').then(
      ({ zipOf }) => saveAs(name, zipOf(game, t), 'zip'),
      () => say('workshop.asks.offline'),
    );

  return (
    <>
      <p>{t('workshop.send.about')}</p>
      <div class="actions">
        <Button kind="primary" data-copy onClick={() => void copy()}>
          {t('play.copyLink')}
        </Button>
        {'share' in navigator && (
          <Button onClick={() => navigator.share({ url: link }).catch(() => {})}>
            {t('workshop.send.share')}
          </Button>
        )}
      </div>
      <input
        type="text"
        readOnly
        value={link}
        aria-label={t('workshop.send.link')}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <p class="hint" role="status">
        {said && t(said)}
      </p>
      {code ? (
        <div class="code-frame">{code}</div>
      ) : (
        <p class="hint">{t(link.length > LONG ? 'workshop.send.long' : 'workshop.send.noQr')}</p>
      )}
      <div class="saves">
        {' '}
        <Button data-save="file" onClick={() => saveAs(name, JSON.stringify(game))}>
          {t('workshop.send.file')}
        </Button>
        <p class="hint">{t('workshop.send.fileHint')}</p>
        <Button data-save="folder" onClick={() => void saveFolder()}>
          {t('workshop.send.folder')}
        </Button>
        <p class="hint">{t('workshop.send.folderHint')}</p>
      </div>
    </>
  );
}
