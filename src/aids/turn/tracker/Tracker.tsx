import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createTranslator } from '../../../core/i18n/translator.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { StorageNotice } from '../../../ui/store/StorageNotice.tsx';
import { keepCopy } from '../../../ui/store/store.ts';
import { WakeLock } from '../../../ui/store/WakeLock.tsx';
import { Armies } from './Armies.tsx';
import { Choices, CurrentStep, Progress } from './CurrentStep.tsx';
import { canUndo, newGame, record, salvage, undo } from './saved-game.ts';
import { Settings } from './Settings.tsx';
import { useSave, type TrackerProps, type Update } from './use-save.ts';
import { announcementOf, viewOf } from './view.ts';

export function Tracker(props: TrackerProps): JSX.Element {
  const { phases, rules, words } = props;
  const t = createTranslator(words);
  const { save, update, ready, trial } = useSave(props);
  const { log } = save.game;
  const view = viewOf(t, phases, save.game);
  const broken = view.played < log.length;
  const prompt = broken ? undefined : view.prompt;
  const undoable = canUndo(save) && !broken;

  // The button that was pressed is often gone afterwards, so the focus goes to the new large one.
  const board = useRef<HTMLDivElement>(null);
  const moved = useRef(false);
  useLayoutEffect(() => {
    if (moved.current) board.current?.querySelector<HTMLElement>('.choices .primary')?.focus();
    moved.current = false;
  });
  const move: Update = (change) => {
    moved.current = true;
    update(change);
  };
  const choose = (choice: string): void => move((old) => record(old, log, choice));
  // Undo reaches the old game only by taking back the new one, so a copy is kept too.
  const replace = (change: typeof newGame): void =>
    move((old) => {
      const next = change(old, phases);
      if (!trial && next !== old)
        keepCopy('restarted', props.game, { tracker: { ...old, earlier: [] } });
      return next;
    });
  const startAgain = (): void => replace(newGame);
  const button = (key: string, onClick: () => void, kind = ''): JSX.Element => (
    <Button key={key} kind={kind} onClick={onClick}>
      {t(`tracker.${key}`)}
    </Button>
  );

  // On a phone the settings lie below the screen, so the first step points to them.
  const settings = useRef<HTMLDetailsElement>(null);
  const opening = !trial && view.play.turn === 1 && prompt?.step === phases[0]?.steps[0];
  function openSettings(): void {
    if (!settings.current) return;
    settings.current.open = true;
    settings.current.querySelector('summary')?.focus();
    settings.current.scrollIntoView();
  }

  return (
    <fieldset class="tracker" disabled={!ready} aria-label={t('tracker.label')}>
      {trial && (
        <p class="notice">
          {t('tracker.trial')} <a href={location.pathname}>{t('tracker.leaveTrial')}</a>
        </p>
      )}
      <div ref={board} class="board">
        <div class="board-top">
          <Progress view={view} />
          <Button data-undo can={undoable} onClick={() => update(undo)}>
            {t('tracker.undo')}
          </Button>
        </div>
        <Armies view={view} />
        {prompt && <CurrentStep view={view} prompt={prompt} rules={rules} />}
        {prompt && opening && button('setup.invite', openSettings, 'invite')}
        {prompt && <Choices view={view} prompt={prompt} onChoose={choose} />}
        {broken && (
          <p class="notice" role="alert">
            {t('tracker.broken', { played: view.played, all: log.length })}
          </p>
        )}
        {!prompt && !broken && <p class="step-title game-over">{t('tracker.over')}</p>}
        {!prompt && (
          <div class="choices">
            {broken && button('salvage', () => replace(salvage), 'primary')}
            {button('newGame', startAgain, broken ? '' : 'primary large')}
          </div>
        )}
      </div>
      <div class="tracker-tools">
        {!trial && !broken && <Settings panel={settings} view={view} update={update} />}
        <div class="actions">
          {prompt && !trial && button('endGame', () => choose('end'))}
          {prompt && !trial && log.length > 0 && button('newGame', startAgain)}
          <WakeLock t={t} />
        </div>
        {!trial && <StorageNotice t={t} />}
      </div>
      <p class="visually-hidden" aria-live="polite" aria-atomic="true">
        {!broken && announcementOf(view)}
      </p>
    </fieldset>
  );
}
