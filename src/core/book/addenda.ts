/** Questions, errata and house rules: what a game's authors hang on its rules. */
import type { Place } from '../files/faults.ts';
import { wordingsFor, type Game } from './model.ts';

/** In the order in which a rule shows them. */
export const ADDENDUM_KINDS = ['erratum', 'house-rule', 'question'] as const;
export type AddendumKind = (typeof ADDENDUM_KINDS)[number];

/** As one language's file has it. A translation takes its rule and kind from the original. */
export interface WrittenAddendum {
  id: string;
  /** `page#anchor`, or `page` for a chapter itself. */
  rule?: string;
  kind?: AddendumKind;
  /** The question, or a title. */
  title?: string;
  /** Plain, with a line for each paragraph. */
  text: string;
  source?: string;
  /** A hash of the spreadsheet's row that it was imported from. */
  row?: string;
  place: Place;
  /** Where its rule is named. */
  rulePlace: Place;
}

export interface Addendum extends WrittenAddendum {
  rule: string;
  kind: AddendumKind;
  /** Not the reader's, if it is not translated. */
  lang: string;
  /** Set when this translation is behind it. */
  original?: WrittenAddendum;
}

/** Its name among the texts that are translated. */
export const addendumKey = (id: string): string => `addenda.${id}`;

/** Its `id` on its rule's page. */
export const anchorOfAddendum = ({ id }: Addendum): string => `addendum-${id}`;

/** The original's, each translated if it can be, and those that only this language has. */
export function addendaOf(game: Game, lang: string): Addendum[] {
  const originals = game.wordings.get(game.original)?.addenda;
  const nearest = new Map(
    wordingsFor(game, lang)
      .reverse()
      .flatMap((wording) =>
        [...wording.addenda].map(([id, written]) => [id, { wording, written }]),
      ),
  );
  const all = [...nearest.values()].flatMap(({ wording, written }) => {
    const first = originals?.get(written.id) ?? written;
    const { id, rule, kind, source } = first;
    if (!rule || !kind) return [];
    return {
      ...written,
      rule,
      kind,
      source: written.source ?? source,
      lang: wording.lang,
      ...(wording.behind.some(({ name }) => name === addendumKey(id)) && { original: first }),
    };
  });
  return ADDENDUM_KINDS.flatMap((kind) => all.filter((each) => each.kind === kind));
}
