import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createTranslator, type Words } from '../../../core/i18n/translator.ts';
import type { Note } from '../../../core/tables/types.ts';
import { Board, BoardInWords } from '../../../ui/board/Board.tsx';
import { RollCard } from '../../../ui/board/RollCard.tsx';
import type { Ground, RollView } from '../../../ui/board/view.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { element } from '../../../ui/dom.ts';
import { NoteLine } from '../../../ui/marks/NoteLine.tsx';
import { Stepper } from '../../../ui/stepper/Stepper.tsx';
import { useStep } from '../../../ui/stepper/use-step.ts';
import { reload, waitFor } from '../../../ui/waiting.ts';
import type * as Engine from './engine.ts';
import { stepAnchor } from './names.ts';
import type { Script } from './types.ts';
import { useChanges } from './use-changes.ts';
import type { StepView } from './view-steps.ts';

interface PromptProps {
  text: string;
  action: string;
  onAct: () => void;
}

/** A line with one button. Pressing it removes the line, so the focus goes to the stepper. */
function Prompt({ text, action, onAct }: PromptProps): JSX.Element {
  return (
    <p class="prompt">
      <span>{text}</span>
      <Button
        onClick={({ currentTarget }) => {
          currentTarget.closest('.stepper')?.querySelector<HTMLElement>('[data-next]')?.focus();
          onAct();
        }}
      >
        {action}
      </Button>
    </p>
  );
}

type Loaded = typeof Engine & { rules: Engine.Rules };

/** Fetches the rules once they are wanted. */
function useEngine(
  { home, tables, words }: Props,
  wanted: boolean,
  place: RefObject<Element>,
): [engine: Loaded | undefined, hasFailed: boolean] {
  const [engine, setEngine] = useState<Loaded>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (!wanted || engine) return undefined;
    return waitFor({
      place: place.current,
      failed: createTranslator(words)('replay.failed'),
      load: async () => {
        const found = await import('./engine.ts');
        return { ...found, rules: await found.loadRules(home, tables, words) };
      },
      use: setEngine,
      clear: (state) => state === 'failed' && setFailed(true),
      reopen: reload,
    });
  }, [wanted]);
  return [engine, hasFailed];
}

/** A heading's link is copied without the query. Around it, `data-copy-link` is read against the whole address. */
function keepWhatIfInLinks(root: Element | null): void {
  for (const link of root?.querySelectorAll<HTMLAnchorElement>('a[data-copy-link]') ?? []) {
    const around = element('span', { 'data-copy-link': link.hash });
    link.removeAttribute('data-copy-link');
    link.replaceWith(around);
    around.append(link);
  }
}

interface Props {
  id: string;
  script: Script;
  ground: Ground;
  /** The printed line. */
  views: StepView[];
  /** Each step's heading. */
  titles: string[];
  words: Words;
  notes: Note[];
  /** The ids of its tables, and the address of the game's home page, beside which they lie. */
  tables: string[];
  home: string;
  /** The page's own sections, one for each step. */
  children?: ComponentChildren;
}

/** From this many pixels, a screen shows a large board whole. */
const WIDE = 700;

const tell = (entry: RollView | string): string =>
  typeof entry === 'string'
    ? entry
    : `${entry.title}: ${entry.verdict}. ${entry.orders ?? entry.reasons.join(' ')}`;

export function Replay(props: Props): JSX.Element {
  const { id, script, ground, views, titles, words, notes, home, children } = props;
  const { changes, change, reset } = useChanges(script);
  const position = useStep(script.steps.map((step) => stepAnchor(step.id)));
  const { at, go, root, ready } = position;
  const [opened, setOpened] = useState<{ step: number; roll?: string }>();
  const [isWhole, setWhole] = useState(false);
  const changed = Object.keys(changes).length > 0;
  const notice = useRef<HTMLDivElement>(null);
  const [engine, failed] = useEngine(props, changed || opened !== undefined, notice);
  const t = engine?.rules.t ?? createTranslator(words);
  // The printed line would pass for the answer to a link's what-if.
  const pending = changed && !engine && !failed;
  useEffect(() => keepWhatIfInLinks(root.current), [root]);

  const scene = engine && { ...engine.rules, id, script, notes, changes };
  const steps = useMemo(() => (scene ? engine.viewSteps(scene) : views), [engine, changes]);
  const known = steps[at] as StepView;
  const step: StepView = pending
    ? { board: known.board, entries: [], notes: [], differs: true }
    : known;
  const { waitsFor, leftAt, sequel } = step;
  const open = engine && opened?.step === at ? opened.roll : undefined;
  // The narration goes as soon as a what-if opens, so that the dice do not move under the thumb.
  const narrated = !open && !step.differs;
  const waiting = waitsFor === undefined ? '' : t('replay.waits', { step: titles[waitsFor] });

  useLayoutEffect(() => {
    for (const [place, section] of root.current?.querySelectorAll('.replay-step').entries() ?? [])
      section.classList.toggle('current', place === at);
    // A long step may have been scrolled up under the board, which stays in view.
    const [whole, head] = [root.current, root.current?.firstElementChild].map(
      (part) => part?.getBoundingClientRect().top ?? 0,
    ) as [number, number];
    if (ready && head > whole + 1) root.current?.scrollIntoView();
  }, [at, root]);

  // The board gives way, if a small screen has no room for the dice under it.
  useEffect(() => {
    const form = root.current?.querySelector('.what-if');
    const edge = [...(form?.parentElement?.querySelectorAll('.what-if, .told') ?? [])].at(-1);
    if (open) for (const part of [edge, form]) part?.scrollIntoView({ block: 'nearest' });
  }, [open, root]);

  const told = sequel && (
    <p class={leftAt === undefined ? 'sequel' : 'sequel ended'} data-sequel>
      {sequel}
    </p>
  );
  // It is said under the last roll, before that roll's reasons.
  const sequelAt = step.entries.findLast((entry) => typeof entry !== 'string');

  function card(roll: RollView): JSX.Element {
    const shown = roll.changeable && (roll.id === open || roll.state === 'asking');
    const toggle = (): void => {
      setOpened({ step: at, roll: shown ? undefined : roll.id });
      if (!shown) root.current?.scrollIntoView();
    };
    const edit = (key: string, text: string): void => {
      setOpened({ step: at, roll: roll.id });
      change(key, text);
    };
    return (
      <RollCard
        key={`${at} ${roll.id}`}
        {...{ t, roll }}
        open={shown}
        onToggle={toggle}
        after={roll === sequelAt && told}
      >
        {shown && scene && <engine.WhatIf {...{ scene, home }} id={roll.id} onChange={edit} />}
      </RollCard>
    );
  }
  function backToPrint(): void {
    reset();
    setOpened(undefined);
  }
  const { box, near } = step.board;
  const close = box ?? (ready && innerWidth < WIDE ? near : undefined);
  const invitation = script.activation ? 'replay.invite' : 'replay.try';

  return (
    <div class={narrated ? 'replay narrated' : 'replay retold'} data-pending={pending || undefined}>
      <Stepper
        {...{ t, position }}
        count={steps.length}
        label={t('replay.label')}
        announcement={[`${titles[at]}.`, waiting, ...step.entries.map(tell), sequel].join(' ')}
        above={
          <Board
            ground={ground}
            view={{ ...step.board, box: isWhole ? undefined : close }}
            alert={leftAt === undefined ? undefined : t('replay.stopped')}
          >
            {close && (
              <Button
                aria-label={t('replay.whole')}
                aria-pressed={isWhole}
                onClick={() => setWhole(!isWhole)}
              >
                <svg viewBox="0 0 20 20" aria-hidden="true">
                  <path
                    d={
                      isWhole
                        ? 'M2 7h5V2m6 0v5h5m0 6h-5v5m-6 0v-5H2'
                        : 'M2 7V2h5m6 0h5v5m0 6v5h-5m-6 0H2v-5'
                    }
                  />
                </svg>
              </Button>
            )}
          </Board>
        }
      >
        <div class="replay-text">
          {children}
          <fieldset class="replay-live needs-js" disabled={!ready} data-widget>
            <div ref={notice} />
            {engine && (changed || open) && (
              <Prompt
                text={t(changed ? 'replay.changed' : invitation)}
                action={t('replay.reset')}
                onAct={backToPrint}
              />
            )}
            {waitsFor !== undefined && (
              <Prompt text={waiting} action={t('replay.answer')} onAct={() => go(waitsFor)} />
            )}
            {step.entries.map((entry) =>
              typeof entry === 'string'
                ? !narrated && <p class="happening">{entry}</p>
                : card(entry),
            )}
            {!sequelAt && told}
            {step.notes.map((note) => (
              <NoteLine key={note.id} note={note} t={t} />
            ))}
            {!pending && <BoardInWords t={t} lines={[...step.board.words, ...ground.words]} />}
          </fieldset>
        </div>
      </Stepper>
    </div>
  );
}
