import { render, type JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { createTranslator } from '../../core/i18n/translator.ts';
import { adoptStyles } from '../../ui/dom.ts';
import type { OwnPage } from '../../ui/own-page.ts';
import { reload, waitFor } from '../../ui/waiting.ts';
import { Footnotes, Opening } from './Blocks.tsx';
import { Choices, Colophon, Masthead, Zoom } from './Frame.tsx';
import type { SheetSection } from './load.ts';
import { marksFor } from './marks.ts';
import paper from './paper.css?inline';
import { withoutRepeats, wordSection } from './section.ts';
import sheet from './sheet.css?inline';
import grids from './sheet-tables.css?inline';

adoptStyles(paper + sheet + grids);

const sourceOf = (table: string): SheetSection => ({
  ...{ id: table, table, wide: false, newSide: false, rules: {} },
  ...{ charts: [], text: [], covers: [], notes: [], explain: [] },
});

function Sheet({ tables, notes, words }: OwnPage): JSX.Element {
  const t = createTranslator(words);
  const sources = tables.map(({ table }) => sourceOf(table.id));
  const sections = tables.map((each) => {
    const own = createTranslator(each.words);
    const table = withoutRepeats(each.table, sources);
    return wordSection(sourceOf(table.id), { title: own('table.name'), t: own, table, notes });
  });
  const marks = marksFor(sections.flatMap(({ footnotes }) => footnotes));
  const language = document.querySelector('.languages [aria-current]')?.textContent ?? words.lang;
  return (
    <>
      <Choices t={t} words={words} sections={sections} />
      <Zoom t={t} />
      <div class="desk">
        <div class="paper">
          <Masthead t={t} title={t('pages.sheet.title')} />
          {sections.map((section) => (
            <>
              <Opening section={section} marks={marks} />
              <Footnotes section={section} marks={marks} />
            </>
          ))}
          <Colophon t={t} language={language} origin={t('workshop.mark')} folio="" />
        </div>
      </div>
    </>
  );
}

/** Draws what the build would, once. From then on the sheet's own script owns it, as on a game's page. */
export default function OwnSheet(page: OwnPage): JSX.Element {
  const place = useRef<HTMLDivElement>(null);
  const drawn = useRef(page.tables);
  useEffect(() => {
    render(<Sheet {...page} />, place.current as HTMLElement);
    waitFor({
      place: place.current,
      load: () => import('./preview/main.ts'),
      use: ({ startSheet }) => startSheet(),
      reopen: reload,
    });
  }, []);
  // Another tab has edited the game.
  useEffect(() => void (page.tables !== drawn.current && reload()), [page.tables]);
  return <div ref={place} />;
}
