import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { createTranslator, type Translator, type Words } from '../../core/i18n/translator.ts';
import { beatAnchors, type Beat } from './beats.ts';
import { Stepper } from './Stepper.tsx';
import { useStep } from './use-step.ts';

export interface ReasoningProps<Own extends Beat> {
  /** The example's id. */
  example: string;
  label: string;
  beats: Own[];
  words: Words;
  /** The page's own list of the steps. */
  children?: ComponentChildren;
}

function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeprint', () => setPrinting(true), listening);
    addEventListener('afterprint', () => setPrinting(false), listening);
    return () => listening.abort();
  }, []);
  return printing;
}

/** Reveals the steps of a piece of reasoning one at a time, under a picture that follows them. */
export function Reasoning<Own extends Beat>(
  props: ReasoningProps<Own> & { draw: (beat: Own, t: Translator) => ComponentChildren },
): JSX.Element {
  const { example, label, beats, words, children, draw } = props;
  const t = createTranslator(words);
  const position = useStep(useMemo(() => beatAnchors(example, beats), []));
  const { at, root } = position;
  // Paper shows every step, so its picture is the last.
  const beat = beats.at(usePrinting() ? -1 : at);

  useLayoutEffect(() => {
    const list = root.current?.querySelector<HTMLElement>('.beats');
    if (!list) return;
    const items = [...list.children] as HTMLElement[];
    for (const [step, item] of items.entries())
      item.className = step < at ? 'past' : step === at ? 'current' : '';
    // The first step needs no scrolling, and measuring would slow the page's start.
    if (at === 0) return;
    list.scrollTop = items[at]?.offsetTop ?? 0;
    if (list.scrollTop > 0) list.tabIndex = 0;
  }, [at, root]);

  const picture = (
    <div class="picture" data-widget>
      {beat && draw(beat, t)}
    </div>
  );
  const announcement = beat?.text ?? '';
  return (
    <div class="guided">
      <Stepper {...{ t, position, label, announcement }} count={beats.length} above={picture}>
        {children}
      </Stepper>
    </div>
  );
}
