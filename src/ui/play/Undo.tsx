import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { Button, RedoButton } from '../controls/Button.tsx';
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
    <RedoButton title={t('play.redo')} can={game.canRedo} onClick={game.redo} />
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
