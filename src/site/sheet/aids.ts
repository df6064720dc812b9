/** What a sheet takes from a game's charts and its turn sequence. */
import type { Translator } from '../../i18n/translator.ts';
import { notesOf, type Chart } from '../../rules/charts.ts';
import type { Phase } from '../../rules/sequence/types.ts';
import type { Note } from '../../rules/types.ts';
import type { LineList } from './table-key.ts';

export interface Footnote extends Note {
  mark?: string;
}

/** Charts and flow charts put this on whatever rests on a ruling. */
const DAGGER = '†';
const EMPTY_BOX = '□';

export const chartFootnotes = (chart: Chart): Footnote[] =>
  notesOf(chart).flatMap((note) => {
    if (note.standing === 'lost') return { ...note, mark: EMPTY_BOX };
    const isUnmarked = chart.kind === 'grid' && note.id !== chart.columnsNote?.id;
    return isUnmarked ? [] : { ...note, mark: DAGGER };
  });

export const flowFootnotes = ({ steps }: Phase): Footnote[] =>
  steps
    .flatMap(({ notes }) => notes)
    .filter(({ standing }) => standing === 'ruling')
    .map(({ id, standing }) => ({ id, standing, mark: DAGGER }));

export const phaseLines = (t: Translator, { number, anchor, play, steps }: Phase): LineList => ({
  title: `${number} ${t(`phases.${anchor}.title`)} · ${t(`sequence.play.${play}`)}`,
  lines: steps.map((step) => ({
    term: step.number,
    text: t(`steps.${step.anchor}.text`),
    notes: step.notes.map(({ id }) => id),
  })),
});
