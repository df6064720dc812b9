import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { TableKit } from '../../i18n/kit.ts';
import { createTranslator } from '../../i18n/translator.ts';
import { play, sameFrame } from '../../rules/replay/play.ts';
import type { Frame, Script, Shot } from '../../rules/replay/types.ts';
import type { Note } from '../../rules/types.ts';
import { Stepper } from '../stepper/Stepper.tsx';
import { useStep } from '../stepper/use-step.ts';
import { describeCounters, describeHappening, describeMove } from './describe.ts';
import { HexMap } from './HexMap.tsx';
import { LiveShot } from './LiveShot.tsx';
import { Prompt } from './Prompt.tsx';
import { anchorOf, type Scene } from './scene.ts';
import { StepNotes } from './StepNotes.tsx';
import { useChanges } from './use-changes.ts';

interface Props {
  id: string;
  script: Script;
  kit: TableKit;
  notes: Note[];
  /** Each step's heading. */
  titles: string[];
  /** The page's own sections, one for each step. */
  children?: ComponentChildren;
}

export function Replay({ id, script, kit, notes, titles, children }: Props): JSX.Element {
  const { table, words, home } = kit;
  const t = useMemo(() => createTranslator(words), [words]);
  const { changes, change, reset } = useChanges(script);
  const position = useStep(script.steps.map((step) => anchorOf(step.id)));
  const { at, go, root, ready } = position;
  const [opened, setOpened] = useState<{ step: number; shot?: string }>();

  const scene: Scene = { id, t, script, table, notes, changes };
  const printed = useMemo(() => play({ script, table, changes: {} }), [script, table]);
  const frame = play(scene)[at] as Frame;
  const { waitsFor } = frame;
  const open = opened?.step === at ? opened.shot : undefined;
  const changed = Object.keys(changes).length > 0;
  // The narration goes as soon as a what-if opens, so that the dice do not move under the thumb.
  const narrated = !open && sameFrame(frame, printed[at]);

  useLayoutEffect(() => {
    for (const [step, section] of root.current?.querySelectorAll('.replay-step').entries() ?? [])
      section.classList.toggle('current', step === at);
  }, [at, root]);

  const live = (shot: Shot): JSX.Element => (
    <LiveShot
      key={`${at} ${shot.id}`}
      scene={scene}
      shot={shot}
      resolver={`${home}${table.id}/`}
      open={open !== undefined && open === shot.id}
      onToggle={() => {
        setOpened({ step: at, shot: open === shot.id ? undefined : shot.id });
        if (open !== shot.id) root.current?.scrollIntoView();
      }}
      onChange={(key, text) => {
        setOpened({ step: at, shot: shot.id });
        change(key, text);
      }}
    />
  );
  const waiting = waitsFor === undefined ? '' : t('replay.waits', { step: titles[waitsFor] });
  const told = frame.happenings.map((happening) => describeHappening(scene, happening));

  return (
    <div class={narrated ? 'replay narrated' : 'replay retold'}>
      <Stepper
        t={t}
        position={position}
        count={script.steps.length}
        label={t('replay.label')}
        announcement={[`${titles[at]}.`, waiting, ...told].join(' ')}
        above={<HexMap scene={scene} frame={frame} />}
      >
        <div class="replay-text">
          {children}
          <fieldset class="replay-live needs-js" disabled={!ready} data-widget>
            {(changed || open) && (
              <Prompt
                text={t(changed ? 'replay.changed' : 'replay.invite')}
                action={t('replay.reset')}
                onAct={() => {
                  reset();
                  setOpened(undefined);
                }}
              />
            )}
            {waitsFor !== undefined && (
              <Prompt text={waiting} action={t('replay.answer')} onAct={() => go(waitsFor)} />
            )}
            {frame.happenings.map((each) =>
              each.kind === 'shot'
                ? live(each)
                : !narrated && <p class="happening">{describeMove(scene, each)}</p>,
            )}
            <StepNotes scene={scene} step={at} frame={frame} />
            <details class="note-line in-words">
              <summary>{t('replay.inWords')}</summary>
              <ul>
                {describeCounters(scene, frame).map((line) => (
                  <li>{line}</li>
                ))}
              </ul>
            </details>
          </fieldset>
        </div>
      </Stepper>
    </div>
  );
}
