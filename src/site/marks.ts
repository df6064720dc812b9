/** Which doubts, rulings and gaps a rule rests on. Whatever repeats the rule takes its marks from here. */
import { budgetBeats } from '../i18n/beats.ts';
import type { Translator } from '../i18n/translator.ts';
import { replaysOf } from '../load/examples.ts';
import { pageOf, type Game } from '../load/model.ts';
import type { ComponentUse } from '../load/page/outline.ts';
import type { Page } from '../load/page/page.ts';
import { cached } from '../rules/cached.ts';
import { splitCell } from '../rules/legend.ts';
import { tiedTo } from '../rules/notes.ts';
import { resolve } from '../rules/resolve.ts';
import type { Note, Table } from '../rules/types.ts';
import { anchorOf } from '../widgets/replay/scene.ts';
import { viewSteps } from '../widgets/replay/view-steps.ts';
import type { Line } from './sheet/table-key.ts';

const idsOf = (notes: Note[] = []): string[] => notes.map(({ id }) => id);

export const notesOfCode = (table: Table, code: string): Note[] =>
  (splitCell(code, table) ?? splitCell(code, { legend: table.legend }) ?? []).flatMap(({ entry }) =>
    tiedTo(table, 'code', entry.code),
  );

function notesOfExample(game: Game, t: Translator, id?: string): Note[] {
  const example = game.examples.all.find((each) => each.id === id);
  if (example?.kind === 'budget') return budgetBeats(t, example).flatMap(({ notes = [] }) => notes);
  if (example?.kind !== 'table') return [];
  const table = game.tables.find((each) => each.id === example.table);
  return table ? resolve(table, example.inputs, example.dice).trace.notes : [];
}

/** The notes that a component shows, each with the anchor that it makes for them, if any. */
function shownBy(
  game: Game,
  t: Translator,
  { name, props }: ComponentUse,
): { anchor?: string; ids: (string | undefined)[] }[] {
  const table = game.tables.find(({ id }) => id === props.table);
  switch (name) {
    case 'Note':
      return [{ ids: [props.id] }];
    case 'Notes':
      return game.notes
        .filter(({ standing }) => standing === props.standing)
        .map(({ id }) => ({ anchor: id, ids: [id] }));
    case 'Legend':
      return [{ ids: idsOf(tiedTo(table, 'code')) }];
    case 'Modifiers':
      return [{ ids: idsOf(tiedTo(table, 'modifiers')) }];
    case 'Guided':
      return [{ ids: idsOf(notesOfExample(game, t, props.example)) }];
    case 'Steps':
      return (game.sequence?.phases.find(({ number }) => number === props.phase)?.steps ?? []).map(
        ({ number, anchor, notes }) => ({
          anchor: number === props.phase ? undefined : anchor,
          ids: idsOf(notes),
        }),
      );
    case 'TurnExample':
      return (game.sequence?.example?.moments ?? []).map(({ id, notes }) => ({
        anchor: id,
        ids: idsOf(notes),
      }));
    case 'Replay': {
      const replay = replaysOf(game).find(({ id }) => id === props.example);
      const table = game.tables.find(({ id }) => id === replay?.table);
      if (!replay || !table) return [];
      const { id, script } = replay;
      const views = viewSteps({ id, t, script, table, notes: game.notes, changes: {} });
      return script.steps.map((step, at) => ({
        anchor: anchorOf(step.id),
        ids: idsOf(views[at]?.notes),
      }));
    }
    default:
      return [];
  }
}

interface Shown {
  /** The rule that shows it. Empty for the top of the page. */
  anchor: string;
  note: Note;
  /** The component that shows it. */
  by: string;
}

const known = new WeakMap<Page, Shown[]>();

export function notesOnPage(game: Game, t: Translator, page: Page | undefined): Shown[] {
  if (!page) return [];
  return cached(known, page, () =>
    page.components.flatMap((use) => {
      const above = page.headings.findLast(({ line = Infinity }) => line < (use.line ?? 0));
      return shownBy(game, t, use).flatMap(({ anchor = above?.id ?? '', ids }) =>
        game.notes
          .filter(({ id }) => ids.includes(id))
          .map((note) => ({ anchor, note, by: use.name })),
      );
    }),
  );
}

/** Their notes bear on single lines, and not on what the rule defines. */
export const LISTS = ['Legend', 'Modifiers'];

/** The original counts too, so a translation cannot lose a mark by leaving out its note. */
export function notesOfRule(
  game: Game,
  t: Translator,
  slug: string,
  anchor: string,
  without: string[] = [],
): Note[] {
  const shown = [t.lang, game.original]
    .flatMap((lang) => notesOnPage(game, t, pageOf(game, lang, slug)))
    .filter((each) => each.anchor === anchor && !without.includes(each.by));
  return [...new Set(shown.map(({ note }) => note))];
}

/** Where a note is explained: in the list of its kind, or else at the first rule that gives it in full. */
export function placeOfNote(
  game: Game,
  t: Translator,
  { id }: Note,
): { slug: string; anchor: string } | undefined {
  const places = ['index', ...game.pages].flatMap((slug) =>
    notesOnPage(game, t, pageOf(game, t.lang, slug))
      .filter(({ note, by }) => note.id === id && !LISTS.includes(by))
      .map((each) => ({ ...each, slug })),
  );
  return places.find(({ by }) => by === 'Notes') ?? places[0];
}

export const noteAsText = (t: Translator, { id, standing }: Note): string =>
  `${t(`standing.${standing}`)}: ${t(`notes.${id}.title`)}`;

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const signOf = (number: number): string =>
  `${String(number).replace(/\d/g, (digit) => SUPERSCRIPTS.charAt(Number(digit)))}⁾`;

/** A list with a footnote's sign on each line that a note bears on, and those notes. */
export function footnoted(
  game: Game,
  lines: Line[],
): { lines: Omit<Line, 'notes'>[]; notes: (Note & { sign: string })[] } {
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
