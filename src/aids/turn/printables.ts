/** What the turn gives the reference sheet. */
import { DAGGER, type Printable } from '../../core/book/aid.ts';
import { idsOf } from '../../core/book/model.ts';
import { isCompound } from '../../core/book/numbers.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import type { KeyLine, KeyLines } from '../../core/tables/sentences/key.ts';
import type { Phase, TurnStep } from './play/types.ts';
import { allPhases, isLoop } from './play/visits.ts';
import { isOwnStep, type Sequence } from './sequence.ts';
import { captionFor, headingOf, rulesOf, type Caption, type Captions } from './words/caption.ts';

/** Paper has no links, so rules are cited. */
function textOf(caption: Caption): string {
  const cited = rulesOf(caption).flatMap(({ cited = '', caution }) =>
    caution
      ? `${cited} ${caution}`.trim()
      : isCompound(cited) && caption.text.includes(cited)
        ? []
        : cited || [],
  );
  return [caption.text, cited[0] && `(${cited.join('; ')})`].filter(Boolean).join(' ');
}

function listsOf({ rules }: Sequence, captions: Captions, t: Translator): KeyLines[] {
  function lineOf(step: TurnStep, isTitled = false): KeyLine {
    const caption = captionFor(captions, step);
    // A text that was written for a step such as F1.2 needs no title.
    const isBrief = isTitled || (isCompound(step.number ?? '') && t.has(`steps.${step.id}.text`));
    const terms = !isTitled && caption.terms && `[${caption.terms}]`;
    return {
      term: isBrief ? (step.number ?? '') : headingOf(caption),
      text: [terms, textOf(caption)].filter(Boolean).join(' '),
      notes: idsOf(step.notes),
    };
  }

  const introduced = new Set<Phase>();
  /** A phase's terms are given the first time that it is named. */
  function titleOf(path: Phase[]): string {
    const names = path.map((phase) => {
      const caption = captionFor(captions, phase);
      const terms = !introduced.has(phase) && caption.terms;
      introduced.add(phase);
      return [headingOf(caption), terms].filter(Boolean).join(' · ');
    });
    return names.join(' › ');
  }

  /** Inside another phase, a run of single steps shares one list. */
  function ofPhase(phase: Phase, outer: Phase[]): KeyLines[] {
    const path = [...outer, phase];
    if (phase.steps[0]) {
      const lines = phase.steps.map((step) => lineOf(step, isOwnStep(phase)));
      return [
        {
          title: titleOf(path),
          lines: lines.filter(({ term, text, notes }) => term || text || notes[0]),
        },
      ];
    }
    const lists: KeyLines[] = [];
    for (const [at, inner] of phase.phases.entries()) {
      const before = phase.phases[at - 1];
      if (!isOwnStep(inner)) lists.push(...ofPhase(inner, path));
      else {
        if (!before || !isOwnStep(before)) lists.push({ title: titleOf(path), lines: [] });
        lists.at(-1)?.lines.push(...inner.steps.map((step) => lineOf(step)));
      }
    }
    return lists;
  }

  const spans = captions.scenarios.flatMap(({ name, span }) =>
    span ? { term: name, text: span, notes: [] } : [],
  );
  return [
    ...rules.phases.flatMap((phase) => ofPhase(phase, [])),
    ...(spans[0] ? [{ title: t('paper.length'), lines: spans }] : []),
  ];
}

export function printablesOf(
  sequence: Sequence,
  captionsIn: (t: Translator) => Captions,
): Printable[] {
  const loops = allPhases(sequence.rules.phases).filter(isLoop);
  const steps: Printable = {
    key: 'sequence',
    name: 'steps',
    section: 'turn-steps',
    title: 'paper.steps',
    lists: (t) => listsOf(sequence, captionsIn(t), t),
  };
  // Without a loop the chart only repeats the list, so a sheet has to ask for it.
  const flow: Printable = {
    key: 'sequence',
    name: 'flow',
    section: loops[0] && 'turn-flow',
    title: loops[0] ? 'paper.flow' : 'paper.steps',
    notes: loops
      .flatMap((loop) => loop.steps.flatMap(({ notes }) => notes))
      .flatMap(({ id, standing }) => (standing === 'ruling' ? { id, standing, mark: DAGGER } : [])),
    explained: true,
    figures: (loops[0] ? idsOf(loops) : [undefined]).map((phase) => ({
      component: 'Flow',
      props: { phase },
      block: 'loop',
    })),
  };
  return [steps, flow];
}
