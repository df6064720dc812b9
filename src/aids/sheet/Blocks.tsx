/** A section's own blocks, of the kinds that paging/blocks.ts names. The build draws them, and so does the workshop. */
import type { JSX } from 'preact';
import type { Footnote } from '../../core/book/aid.ts';
import type { KeyLines } from '../../core/tables/sentences/key.ts';
import { gridsIn } from '../../core/tables/steps/grids.ts';
import { Grid } from '../../ui/grid/Grid.tsx';
import { markText, type Marks } from './marks.ts';
import { needsGrid } from './needs-grid.ts';
import { NeedsTable } from './NeedsTable.tsx';
import type { Section } from './section.ts';

interface Props {
  section: Section;
  marks: Marks;
}

/** Codes that are words run on into their text, so that they do not widen the column of codes. */
const LONGEST_CODE = 4;
/** A few modifiers fit under the legend, in room that would be blank. */
const FEW = 4;

/** Points to notes, which then print on the same side. */
const Mark = ({ notes, marks }: { notes: string[]; marks: Marks }): JSX.Element | null =>
  notes.length > 0 ? (
    <sup class="note-mark" data-notes={notes.join(' ')}>{`\u00a0${markText(marks, notes)}`}</sup>
  ) : null;

export const Lines = ({ title, lines, marks }: KeyLines & { marks: Marks }): JSX.Element => (
  <div class="lines">
    <h3>{title}</h3>
    <dl>
      {lines.map(({ term, text, notes }) => (
        <div class={term.length > LONGEST_CODE ? 'worded' : undefined}>
          <dt>{term}</dt>{' '}
          <dd>
            {text}
            <Mark notes={notes} marks={marks} />
          </dd>
        </div>
      ))}
    </dl>
  </div>
);

/** Its title, its rules in brief, and its table with the key. */
export function Opening({ section, marks }: Props): JSX.Element {
  const { id, title, subtitle, t, source, titleNotes } = section;
  const { table, rules, steps, legend, modifiers, printed, quoted } = section;
  const fewModifiers = modifiers.flatMap(({ lines }) => lines).length <= FEW;
  const needs = table && needsGrid(table, source?.across);
  const grids = table ? gridsIn(table) : [];
  // The key stands beside the last grid.
  const last = grids.at(-1);
  const key = [
    ...(legend.length > 0 ? [{ title: t('paper.results'), lines: legend }] : []),
    ...(fewModifiers ? modifiers : []),
  ];
  const lists = [...(last ? [] : key), ...(fewModifiers ? [] : modifiers)];
  const titleLang = quoted.find((rule) => rule.heading === title && rule.lang !== t.lang)?.lang;
  return (
    <>
      <div class="block opening" data-section={id} data-new-side={source?.newSide ? '' : undefined}>
        <div class="section-title">
          <h2 id={id} lang={titleLang} data-name={title}>
            {title}
            <Mark notes={titleNotes} marks={marks} />
          </h2>
          {subtitle && <p>{subtitle}</p>}
        </div>
      </div>
      {rules.length > 0 && (
        <div class={(table ?? printed[0]) ? 'block text lead-in' : 'block text'} data-section={id}>
          <ul class="brief">
            {rules.map(({ term, text, notes }) => (
              <li>
                {term && <b>{term}. </b>}
                {text}
                <Mark notes={notes} marks={marks} />
              </li>
            ))}
          </ul>
        </div>
      )}
      {steps.map((list) => (
        <div class="block text" data-section={id}>
          <Lines {...list} marks={marks} />
        </div>
      ))}
      {table &&
        grids.map((shown) => (
          <div class="block with-key" data-section={id}>
            <div class={(grids[1] ?? shown.title !== 'table') ? 'figure titled' : 'figure'}>
              {needs && shown === last ? (
                <NeedsTable grid={needs} t={t} />
              ) : (
                <Grid table={table} shown={shown} t={t} paper={marks} />
              )}
            </div>
            {shown === last && key.length > 0 && (
              <div class="key-lists">
                {key.map((list) => (
                  <Lines {...list} marks={marks} />
                ))}
              </div>
            )}
          </div>
        ))}
      {lists.map((list) => (
        <div class="block text" data-section={id}>
          <Lines {...list} marks={marks} />
        </div>
      ))}
    </>
  );
}

export function Footnotes({ section, marks }: Props): JSX.Element | null {
  const { id, t, source, printed, footnotes } = section;
  const isFull = !source || printed.some(({ explained }) => explained);
  // A doubt always has its text, since that holds the likely value.
  const isExplained = (note: Footnote): boolean =>
    isFull || note.standing === 'doubtful' || source.explain.includes(note.id);
  return footnotes.length === 0 ? null : (
    <div class={source ? 'block notes' : 'block text'} data-section={id}>
      <ul class="footnotes">
        {footnotes.map((note) => (
          <li
            class={isExplained(note) ? 'explained' : undefined}
            data-note={note.id}
            data-order={Object.keys(marks).indexOf(note.id)}
          >
            <b>{`${marks[note.id] ?? '•'}\u00a0`}</b>
            <i>{t(`standing.${note.standing}`)}:</i>{' '}
            {t(`notes.${note.id}.title`).replace(/\.$/, '')}.{' '}
            {isExplained(note) && t(`notes.${note.id}.text`)}{' '}
          </li>
        ))}
      </ul>
    </div>
  );
}
