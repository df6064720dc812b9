import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { Button } from '../controls/Button.tsx';
import type { Playing } from './use-play.ts';

interface Props {
  game: Playing;
  t: Translator;
}

export const UndoButtons = ({ game, t }: Props): JSX.Element => (
  <>
    <Button data-undo can={game.canUndo} onClick={game.undo}>
      {t('play.undo')}
    </Button>
    <Button
      data-redo
      kind="redo"
      aria-label={t('play.redo')}
      title={t('play.redo')}
      can={game.canRedo}
      onClick={game.redo}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="m15 4 5 5-5 5m5-5H10a5 5 0 0 0 0 11h3" />
      </svg>
    </Button>
  </>
);

/** These are named by their buttons. */
const BUTTONS: Record<string, string> = {
  next: 'resolver.next',
  newTarget: 'resolver.newTarget',
  newTurn: 'play.newTurn',
  fill: 'play.use',
};

/** Says what was undone or redone. */
export function Said({ game: { said }, t }: Props): JSX.Element {
  const { kind, id } = said?.deed.action ?? {};
  const button = kind && BUTTONS[kind];
  const what = t(kind === 'edit' ? `inputs.${id}.label` : (button ?? `play.deeds.${kind}`));
  return (
    <p class="said" role="status" data-said>
      {said &&
        t(`play.${said.verb}`, { what: said.deed.logged ? t('play.withEntry', { what }) : what })}
    </p>
  );
}
