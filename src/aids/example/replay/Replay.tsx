import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { createTranslator } from '../../../core/i18n/translator.ts';
import type { Note } from '../../../core/tables/types.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { element } from '../../../ui/dom.ts';
import type { WordedTable } from '../../../ui/grid/worded-table.ts';
import { NoteLine } from '../../../ui/marks/NoteLine.tsx';
import type { Table } from '../../../core/tables/types.ts';
import { Stepper } from '../../../ui/stepper/Stepper.tsx';
import { useStep } from '../../../ui/stepper/use-step.ts';
import { reload, waitFor } from '../../../ui/waiting.ts';
import type * as Engine from './engine.ts';
import { HexMap, MapInWords } from './HexMap.tsx';
import { ShotCard } from './ShotCard.tsx';
import type { Script } from './types.ts';
import { useChanges } from './use-changes.ts';
import { stepAnchor, type Scene, type ShotView, type StepView } from './view.ts';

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

/** Fetches the rules once they are wanted. */
function useEngine(
  table: Table,
  wanted: boolean,
  place: RefObject<Element>,
  failed: string,
): [engine: typeof Engine | undefined, hasFailed: boolean] {
  const [engine, setEngine] = useState<typeof Engine>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (!wanted) return undefined;
    return waitFor({
      place: place.current,
      failed,
      load: () =>
        import('./engine.ts').then((engine) => engine.loadMechanics([table]).then(() => engine)),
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
  worded: WordedTable;
  notes: Note[];
  /** Each step's heading. */
  titles: string[];
  /** The printed line's `StepView`s, as JSON, which is shorter than Astro's own encoding. */
  printed: string;
  /** The page's own sections, one for each step. */
  children?: ComponentChildren;
}

const tell = (entry: ShotView | string): string =>
  typeof entry === 'string' ? entry : `${entry.title}: ${entry.verdict}. ${entry.reason}`;

export function Replay(props: Props): JSX.Element {
  const { id, script, worded, notes, titles, printed, children } = props;
  const { table, words, home } = worded;
  const t = createTranslator(words);
  const { changes, change, reset } = useChanges(script);
  const position = useStep(script.steps.map((step) => stepAnchor(step.id)));
  const { at, go, root, ready } = position;
  const [opened, setOpened] = useState<{ step: number; shot?: string }>();
  const changed = Object.keys(changes).length > 0;
  const notice = useRef<HTMLDivElement>(null);
  const [engine, failed] = useEngine(
    table,
    changed || opened !== undefined,
    notice,
    t('replay.failed'),
  );
  // The printed line would pass for the answer to a link's what-if.
  const pending = changed && !engine && !failed;
  useEffect(() => keepWhatIfInLinks(root.current), [root]);

  const scene: Scene = { id, t, script, table, notes, changes };
  const steps = useMemo(
    () => engine?.viewSteps(scene) ?? (JSON.parse(printed) as StepView[]),
    [engine, changes, printed],
  );
  const known = steps[at] as StepView;
  const step: StepView = pending
    ? { map: known.map, entries: [], notes: [], differs: true }
    : known;
  const { waitsFor } = step;
  const open = engine && opened?.step === at ? opened.shot : undefined;
  // The narration goes as soon as a what-if opens, so that the dice do not move under the thumb.
  const narrated = !open && !step.differs;
  const waiting = waitsFor === undefined ? '' : t('replay.waits', { step: titles[waitsFor] });

  useLayoutEffect(() => {
    for (const [place, section] of root.current?.querySelectorAll('.replay-step').entries() ?? [])
      section.classList.toggle('current', place === at);
  }, [at, root]);

  const { dice } = table.steps.find((each) => 'cells' in each) ?? {};
  function card(shot: ShotView): JSX.Element {
    const shown = shot.changeable && (shot.id === open || shot.state === 'asking');
    const toggle = (): void => {
      setOpened({ step: at, shot: shown ? undefined : shot.id });
      if (!shown) root.current?.scrollIntoView();
    };
    const edit = (key: string, text: string): void => {
      setOpened({ step: at, shot: shot.id });
      change(key, text);
    };
    return (
      <ShotCard
        key={`${at} ${shot.id}`}
        {...{ t, shot }}
        dice={dice}
        open={shown}
        onToggle={toggle}
      >
        {shown && engine && <engine.WhatIf {...{ scene, home }} id={shot.id} onChange={edit} />}
      </ShotCard>
    );
  }
  function backToPrint(): void {
    reset();
    setOpened(undefined);
  }

  return (
    <div class={narrated ? 'replay narrated' : 'replay retold'} data-pending={pending || undefined}>
      <Stepper
        {...{ t, position }}
        count={steps.length}
        label={t('replay.label')}
        announcement={[`${titles[at]}.`, waiting, ...step.entries.map(tell)].join(' ')}
        above={<HexMap {...{ id, t }} board={script.map} map={step.map} />}
      >
        <div class="replay-text">
          {children}
          <fieldset class="replay-live needs-js" disabled={!ready} data-widget>
            <div ref={notice} />
            {engine && (changed || open) && (
              <Prompt
                text={t(changed ? 'replay.changed' : 'replay.invite')}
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
            {step.notes.map((note) => (
              <NoteLine key={note.id} note={note} t={t} />
            ))}
            {!pending && <MapInWords t={t} map={step.map} />}
          </fieldset>
        </div>
      </Stepper>
    </div>
  );
}
