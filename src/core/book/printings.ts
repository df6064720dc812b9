/** The printings that a game's book was imported from, and what became of each of their rules. */
import { cached, groupBy } from '../maps.ts';
import { slugsOf, type Game } from './model.ts';
import { labelOf, type Label, type Numbering } from './numbers.ts';
import { slugOfName, splitName, untagged } from './parts.ts';

/** A rule as the book had it, without the author's changes. */
export interface PrintedRule {
  /** `page#anchor`, in that printing. Empty for an opening that got no page. */
  id: string;
  parent?: string;
  /** Its id in the printing before, unless it is new. */
  was?: string;
  /** That it is that rule was only a guess. */
  isDoubtful?: boolean;
  isMoved?: boolean;
  isReworded?: boolean;
  /** The title of a page that the importer split off or gathered, which is no rule of the book. */
  isMade?: boolean;
  /** Its Markdown, without what a printing may change of itself: ids, and the names of footnotes. */
  blocks: string[];
  /** Tagged, as for a translator. */
  words: string;
}

export interface Printing {
  label?: string;
  /** In reading order, with the opening first. */
  rules: PrintedRule[];
}

/** A rule's heading, read, and its text. */
export function splitWords(words: string, numbering: Numbering): Label & { text: string } {
  const [heading = '', ...text] = words.split('\n\n');
  return { ...labelOf(untagged(heading), numbering), text: text.join('\n\n') };
}

export const isRule = ({ isMade, blocks }: PrintedRule): boolean => !isMade || blocks.length > 0;

/** The page that lists what changed. */
export const CHANGES = 'changes';

/** What each rule of a printing is in the last one. One that has gone is missing. */
export function followed([first, ...later]: Printing[]): Map<string, PrintedRule[]> {
  const next = later.map(({ rules }) => new Map(rules.map((rule) => [rule.was, rule])));
  return new Map(
    first?.rules.flatMap((rule): [string, PrintedRule[]][] => {
      const steps = [rule];
      for (const byOld of next) {
        const step = byOld.get(steps.at(-1)?.id);
        if (!step) return [];
        steps.push(step);
      }
      return [[rule.id, steps]];
    }),
  );
}

export interface Fate {
  /** As it was last printed. */
  rule: PrintedRule;
  /** All the ids that it has had before. */
  ids: string[];
  /** The printing that dropped it, if one did. */
  goneIn?: Printing;
}

const known = new WeakMap<Printing[][], Fate[]>();

function fatesIn(printings: Printing[]): Fate[] {
  const gone: Fate[] = [];
  let living = new Map<string | undefined, Fate>();
  for (const printing of printings) {
    const next: typeof living = new Map();
    for (const rule of printing.rules) {
      const { ids = [] } = living.get(rule.was) ?? {};
      living.delete(rule.was);
      next.set(rule.id, { rule, ids: [...new Set([...ids, rule.id])] });
    }
    for (const fate of living.values()) gone.push({ ...fate, goneIn: printing });
    living = next;
  }
  return [...living.values(), ...gone];
}

/** The rules that have left an address: those that have gone, and those that are now on another page. */
export const fatesOf = ({ printings, wordings, original }: Game): Fate[] =>
  cached(known, printings, () => {
    const isThere = (id: string): boolean => {
      const [slug, anchor] = splitName(id);
      return !id || !!wordings.get(original)?.pages.get(slug)?.parts.has(anchor);
    };
    return printings
      .flatMap(fatesIn)
      .map((fate) => ({ ...fate, ids: fate.ids.filter((id) => !isThere(id)) }))
      .filter(
        ({ rule, ids, goneIn }) => (goneIn ? rule.id : isThere(rule.id)) && (ids[0] ?? goneIn),
      );
  });

/** Whether a printing has dropped the rule that an author's file names so. */
export const hasGone = (game: Game, id: string): boolean =>
  fatesOf(game).some(
    ({ ids, goneIn }) => goneIn && ids.some((old) => old.replace(/#$/, '') === id),
  );

/** A rule's anchor on the page of changes. */
export const anchorOfGone = (id: string): string =>
  `gone-${id.replace(/#$/, '').replace('#', '-')}`;

/** Where a reader finds it now, as an id. */
export const placeOfFate = ({ pages }: Game, { rule, goneIn }: Fate): string =>
  !goneIn ? rule.id : pages.includes(CHANGES) ? 'index#' : `${CHANGES}#${anchorOfGone(rule.id)}`;

const places = new WeakMap<Game, Map<string, Fate[]>>();

/** The ids under which readers may have bookmarked what now has this one. */
export function formerIds(game: Game, id: string): string {
  const byPlace = cached(places, game, () =>
    groupBy(fatesOf(game), (fate) => placeOfFate(game, fate)),
  );
  return (id === 'index#' ? [] : (byPlace.get(id) ?? [])).flatMap(({ ids }) => ids).join(' ');
}

export const labelOfPrinting = ({ printings }: Game): string =>
  [...new Set(printings.flatMap((book) => book.at(-1)?.label ?? []))].join(', ');

/** The pages that an earlier printing had. Each leads on to where its rules are. */
export const formerPages = (game: Game): string[] =>
  [...new Set(fatesOf(game).flatMap(({ ids }) => ids.map(slugOfName)))].filter(
    (slug) => !slugsOf(game).includes(slug),
  );
