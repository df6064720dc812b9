/** What the turn's components put on a page. */
import {
  passageOfNote,
  type ComponentSpec,
  type GameAid,
  type Passage,
} from '../../core/book/aid.ts';
import { idsOf } from '../../core/book/model.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { allPhases } from './play/visits.ts';
import { namesFor, type Sequence } from './sequence.ts';
import { isPlain, sectionsOf, type Section } from './steps/sections.ts';
import { captionFor, headingOf, type Captions } from './words/caption.ts';

export function componentsOf(
  sequence: Sequence | undefined,
  captionsIn: (t: Translator) => Captions,
): GameAid['components'] {
  const names = sequence
    ? allPhases(sequence.rules.phases).flatMap((phase) => namesFor(sequence, phase))
    : [];
  const choices = sequence && [...new Set(names)];
  const prop: ComponentSpec['prop'] = { name: 'phase', choices, isOptional: true };
  const sections = (phase?: string): Section[] => (sequence ? sectionsOf(sequence, phase) : []);
  const moments = sequence?.example?.moments ?? [];

  function passageOf(section: Section, t: Translator): Passage {
    const { entry, worded, anchor, depth, notes } = section;
    const caption = captionFor(captionsIn(t), entry);
    const lines = [
      isPlain(section) ? '' : caption.terms,
      captionFor(captionsIn(t), worded).text,
      ...notes.map((note) => passageOfNote(t, note)),
    ];
    return {
      ...(anchor && { heading: { id: anchor, text: headingOf(caption), depth } }),
      text: lines.filter(Boolean).join('\n'),
    };
  }

  return {
    Steps: {
      prop,
      anchors: (phase) => sections(phase).flatMap(({ anchor }) => anchor ?? []),
      notes: sections,
      passages: (phase, t) => sections(phase).map((section) => passageOf(section, t)),
    },
    Flow: { prop },
    TurnOutline: { passages: (_, t) => (sequence ? outlinePassages(sequence, captionsIn(t)) : []) },
    Tracker: {},
    TurnExample: {
      anchors: () => idsOf(moments),
      notes: () => moments.map(({ id, notes }) => ({ anchor: id, notes })),
      passages: (_, t) =>
        moments.map(({ id }) => ({
          heading: { id, text: t(`turnExample.moments.${id}.title`), depth: 2 },
          text: t(`turnExample.moments.${id}.text`),
        })),
    },
  };
}

/** The outline's lines, but for those that `<Steps>` gives to search. */
export const outlinePassages = (sequence: Sequence, captions: Captions): Passage[] =>
  sectionsOf(sequence)
    .map(({ entry }) => captionFor(captions, entry))
    .filter(({ home }) => !home)
    .map(({ title, terms }) => ({ text: [title, terms].filter(Boolean).join(': ') }));
