import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Beat } from '../../i18n/beats.ts';
import { createTranslator, type Words } from '../../i18n/translator.ts';
import type { Table, Values } from '../../rules/types.ts';
import { Stepper } from '../stepper/Stepper.tsx';
import { useStep } from '../stepper/use-step.ts';
import { FullTable } from '../table/FullTable.tsx';
import { Tokens } from './Tokens.tsx';

interface Props {
  /** Each step's anchor. */
  anchors: string[];
  label: string;
  beats: Beat[];
  words: Words;
  table?: Table;
  values?: Values;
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
export function Guided({
  anchors,
  label,
  beats,
  words,
  table,
  values,
  children,
}: Props): JSX.Element {
  const t = createTranslator(words);
  const position = useStep(anchors);
  const { at, root } = position;
  // Paper shows every step, so its picture is the last.
  const { text = '', row, column, tokens } = beats.at(usePrinting() ? -1 : at) ?? {};

  useLayoutEffect(() => {
    for (const [step, item] of root.current?.querySelectorAll('.beats > li').entries() ?? [])
      item.className = step < at ? 'past' : step === at ? 'current' : '';
  }, [at, root]);

  const picture = (
    <div class="picture" data-widget>
      {table && <FullTable {...{ table, t, row, column, values }} />}
      {tokens && <Tokens t={t} tokens={tokens} />}
    </div>
  );
  return (
    <div class="guided">
      <Stepper {...{ t, position, label }} count={beats.length} announcement={text} above={picture}>
        {children}
      </Stepper>
    </div>
  );
}
