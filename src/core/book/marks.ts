/** Which doubts, rulings and gaps a rule rests on. Whatever repeats the rule takes its marks from here. */
import type { Translator } from '../i18n/translator.ts';
import { cached } from '../maps.ts';
import { splitCell } from '../tables/legend.ts';
import { tiedTo } from '../tables/steps/parts.ts';
import type { KeyLine } from '../tables/sentences/key.ts';
import type { Note, Table } from '../tables/types.ts';
import { offersOf, type ComponentSpec } from './aid.ts';
import { idsOf, pageOf, pagesIn, type Game, type Page } from './model.ts';

export const notesOfCode = (table: Table, code: string): Note[] =>
  (splitCell(code, table) ?? splitCell(code, { legend: table.legend }) ?? []).flatMap(({ entry }) =>
    tiedTo(table, 'code', entry.code),
  );

interface ShownNote {
  /** The rule that shows it. Empty for the top of the page. */
  anchor: string;
  note: Note;
  as: ComponentSpec['showsNotesAs'];
}

const known = new WeakMap<Page, ShownNote[]>();

export function notesOnPage(game: Game, t: Translator, page: Page | undefined): ShownNote[] {
  if (!page) return [];
  return cached(known, page, () =>
    page.components.flatMap((use) => {
      const above = page.headings.findLast(({ line = Infinity }) => line < (use.line ?? 0));
      const [spec] = offersOf(game, use);
      return (spec?.notes?.(spec.value, t) ?? []).flatMap(({ anchor = above?.id ?? '', notes }) =>
        game.notes
          .filter(({ id }) => idsOf(notes).includes(id))
          .map((note) => ({ anchor, note, as: spec?.showsNotesAs })),
      );
    }),
  );
}

/** The original counts too, so a translation cannot lose a mark by leaving out its note. */
export function notesOfRule(
  game: Game,
  t: Translator,
  slug: string,
  anchor: string,
  { ofLines = true } = {},
): Note[] {
  const shown = [t.lang, game.original]
    .flatMap((lang) => notesOnPage(game, t, pageOf(game, lang, slug)))
    .filter((each) => each.anchor === anchor && (ofLines || each.as !== 'lines'));
  return [...new Set(shown.map(({ note }) => note))];
}

/** Where a note is explained: in the list of its kind, or else at the first rule that gives it in full. */
export function placeOfNote(
  game: Game,
  t: Translator,
  { id }: Note,
): { slug: string; anchor: string } | undefined {
  const places = pagesIn(game, t.lang).flatMap((page) =>
    notesOnPage(game, t, page)
      .filter(({ note, as }) => note.id === id && as !== 'lines')
      .map((each) => ({ ...each, slug: page.slug })),
  );
  return places.find(({ as }) => as === 'home') ?? places[0];
}

export const noteAsText = (t: Translator, { id, standing }: Note): string =>
  `${t(`standing.${standing}`)}: ${t(`notes.${id}.title`)}`;

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const signOf = (number: number): string =>
  `${String(number).replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)))}⁾`;

/** A list with a footnote's sign on each line that a note bears on, and those notes. */
export function footnoted(
  game: Pick<Game, 'notes'>,
  lines: KeyLine[],
): { lines: Omit<KeyLine, 'notes'>[]; notes: (Note & { sign: string })[] } {
  const notes = [...new Set(lines.flatMap((line) => line.notes))]
    .flatMap((id) => game.notes.find((note) => note.id === id) ?? [])
    .map((note, at) => ({ ...note, sign: signOf(at + 1) }));
  const signsOf = (ids: string[]): string[] =>
    notes.flatMap(({ id, sign }) => (ids.includes(id) ? sign : []));
  return {
    lines: lines.map(({ term, text, notes: ids }) => ({
      term,
      text: [text, ...signsOf(ids)].join('\u00a0'),
    })),
    notes,
  };
}
