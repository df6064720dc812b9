import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { createTranslator } from '../../../core/i18n/translator.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { StorageNotice } from '../../../ui/store/StorageNotice.tsx';
import { keepCopy } from '../../../ui/store/store.ts';
import { WakeLock } from '../../../ui/store/WakeLock.tsx';
import { hasLoop } from '../play/visits.ts';
import { Armies } from './Armies.tsx';
import { CurrentStep, Progress, Upcoming } from './CurrentStep.tsx';
import { deedOf } from './deed.ts';
import { Dock, type Answer, type Offer } from './Dock.tsx';
import { act, isSetUp, redo, undo, type Action, type Save } from './history.ts';
import { offerAt } from './offer.ts';
import { Outline } from './Outline.tsx';
import { mustered, rematch, salvage, type Game } from './saved-game.ts';
import { ScenarioField, Settings } from './Settings.tsx';
import { useDock } from './use-dock.ts';
import { useSave, type TrackerProps } from './use-save.ts';
import { useTurns } from './use-turns.ts';
import { announcementOf, viewOf } from './view.ts';

/** `asking` whether to give this game up for a new one. */
type Mode = 'playing' | 'setting-up' | 'asking';

export function Tracker(props: TrackerProps): JSX.Element {
  const { rules, words } = props;
  const t = createTranslator(words);
  const { save, update, leave, ready, trial } = useSave(props);
  const { game } = save;
  const view = viewOf(t, props, game);
  const broken = view.played < game.log.length;
  const prompt = broken ? undefined : view.prompt;
  const begun = mustered(game) < game.log.length;
  const [mode, setMode] = useState<Mode>('playing');
  const settingUp = mode === 'setting-up' && !broken;
  const [said, setSaid] = useState<{ text: string; log: string }>();
  const { board, dock, follow } = useDock(ready);

  /** What is done on a screen that another tab has since left behind changes nothing. */
  function change(by: (old: Save) => Save): void {
    setSaid(undefined);
    update((old) => (old.game.log.join() === game.log.join() ? by(old) : old));
  }
  const perform = (action: Action): void => change((old) => act(old, action));
  const turns = useTurns(view, perform);

  function enter(next: Mode): void {
    if (!turns.commit()) return document.getElementById('tracker-turns')?.focus();
    setSaid(undefined);
    setMode(next);
    follow(true);
  }
  function choose(choice: string): void {
    perform({ choice });
    enter('playing');
  }
  // Undo reaches the old game only by taking back all of the new one, so a copy is kept too.
  function replace(next: Game, then: Mode): void {
    if (!trial) keepCopy('restarted', props.game, { tracker: { game, earlier: [] } });
    perform({ game: next });
    enter(trial ? 'playing' : then);
  }
  /** Undo or Redo, if there is anything for it to do. */
  function travel(by: typeof undo, verb: 'undone' | 'redone'): (() => void) | undefined {
    const next = by(save);
    const before = by === undo ? next : save;
    const action = before.undone?.at(-1);
    if (next === save || !action) return undefined;
    return () => {
      const what = deedOf(viewOf(t, props, before.game), action);
      change(by);
      setSaid({ text: t(`tracker.${verb}`, { what }), log: next.game.log.join() });
      turns.drop();
      if (!isSetUp(action)) setMode('playing');
      if (!settingUp) follow();
    };
  }

  const answer = (key: string, onPick: () => void): Answer => ({
    text: t(`tracker.${key}`),
    onPick,
  });
  function offer(): Offer {
    const newGame = answer('newGame', () => enter('asking'));
    if (mode === 'asking') {
      return {
        question: t('tracker.again.question'),
        answers: [answer('again.yes', () => replace(rematch(rules, game), 'setting-up'))],
        plain: answer('again.no', () => enter('playing')),
      };
    }
    if (settingUp) {
      const plain = answer(begun ? 'setup.done' : 'setup.start', () => enter('playing'));
      return { answers: [], plain };
    }
    if (prompt) return offerAt(view, prompt, choose);
    if (!broken) return { answers: [], plain: newGame };
    const plain = answer('salvage', () => replace(salvage(rules, game), 'playing'));
    return { answers: [newGame], plain };
  }

  return (
    <fieldset
      class={hasLoop(rules) ? 'tracker' : 'tracker plain'}
      disabled={!ready}
      aria-label={t('tracker.label')}
    >
      {trial && (
        <p class="notice">
          {t('tracker.trial')} <a href={location.pathname}>{t('tracker.leaveTrial')}</a>
        </p>
      )}
      <div ref={board} class="board">
        <div class="board-top">
          <Progress view={view} />
          {!trial && !broken && (
            <Button
              aria-expanded={settingUp}
              onClick={() => enter(settingUp ? 'playing' : 'setting-up')}
            >
              {t(hasLoop(rules) ? 'tracker.setup.title' : 'tracker.setup.plain')}
            </Button>
          )}
        </div>
        {settingUp ? (
          <Settings {...{ view, turns, begun }} onAct={perform} />
        ) : (
          <>
            {!begun && !trial && !broken && <ScenarioField view={view} onAct={perform} />}
            {prompt && (
              <CurrentStep
                {...{ view, prompt }}
                home={props.home}
                cited={props.cited}
                onLeave={leave}
              />
            )}
            {broken && (
              <p class="notice" role="alert">
                {t('tracker.broken', { played: view.played, all: game.log.length })}
              </p>
            )}
            {!prompt && !broken && <p class="step-title game-over">{t('tracker.over')}</p>}
            {prompt && <Upcoming view={view} prompt={prompt} />}
            <Armies view={view} />
          </>
        )}
        <Dock
          {...offer()}
          t={t}
          root={dock}
          said={said?.log === game.log.join() ? said.text : undefined}
          onUndo={broken || mode === 'asking' ? undefined : travel(undo, 'undone')}
          onRedo={mode === 'asking' ? undefined : travel(redo, 'redone')}
        />
      </div>
      <Outline view={view} />
      <div class="actions">
        {prompt && !trial && begun && !settingUp && (
          <>
            <Button onClick={() => choose('end')}>{t('tracker.endGame')}</Button>
            <Button onClick={() => enter('asking')}>{t('tracker.newGame')}</Button>
          </>
        )}
        <WakeLock t={t} />
      </div>
      {!trial && <StorageNotice t={t} />}
      <p class="visually-hidden" aria-live="polite" aria-atomic="true">
        {!broken && !settingUp && announcementOf(view)}
      </p>
    </fieldset>
  );
}
