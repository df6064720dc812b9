import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { Button } from '../../ui/controls/Button.tsx';
import type { Edits } from './use-edits.ts';

/** For edits. The resolver has its own, for play. */
export const Undo = ({
  t,
  edits: { undo, redo, said },
}: {
  t: Translator;
  edits: Edits;
}): JSX.Element => (
  <div class="undo" hidden={!undo && !redo}>
    <p class="hint" role="status">
      {said ? t(said[0], { what: t(said[1]) }) : t('workshop.saved')}
    </p>
    <Button data-undo-edit can={!!undo} onClick={undo}>
      {t('workshop.undo')}
    </Button>
    <Button data-redo-edit can={!!redo} onClick={redo}>
      {t('play.redo')}
    </Button>
  </div>
);
