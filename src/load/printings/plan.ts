/** Decides the id of each rule of a new printing, and what has changed. */
import { diffArrays } from 'diff';
import { anchorsOf } from '../../core/book/aid.ts';
import { writtenPages } from '../../core/book/model.ts';
import { nameOf, slugOfName, splitName } from '../../core/book/parts.ts';
import {
  anchorOfGone,
  CHANGES,
  isRule,
  splitWords,
  type PrintedRule,
  type Printing,
} from '../../core/book/printings.ts';
import { namer } from '../books/names.ts';
import type { Job } from './job.ts';
import { mostOften, type Known } from './known.ts';
import { renumberer, saysTheSame, type Renumber } from './references.ts';
import { asPrinted, type Matched, type PagedRule } from './rules.ts';
import type { Numbering } from '../../core/book/numbers.ts';

export interface Moves {
  /** The pages that the book was on. */
  pages: Set<string>;
  /** The new id of each rule that is still there. */
  places: Map<string, string>;
  gone: Set<string>;
  /** Where a link to any id should now lead. */
  link: (id: string) => string;
  renumberIn: (numbering: Numbering) => Renumber;
}

export interface Plan {
  known: Known[];
  olds: Map<PagedRule, Known>;
  ids: Map<string, string>;
  moves: Moves;
  printing: Printing;
}

/** The id of each incoming rule. A page keeps the name of its chapter, or else of the page that most of it was on. */
function idsFor(
  { game, incoming }: Job,
  olds: Map<PagedRule, Known>,
  taken: string[],
): Map<string, string> {
  const fresh = namer([
    ...taken,
    ...writtenPages(game).flatMap((page) => [page.slug, ...anchorsOf(game, page)]),
    ...game.printings.flat().flatMap(({ rules }) => rules.flatMap(({ id }) => splitName(id))),
  ]);
  const pages = Map.groupBy(incoming.rules, ({ id }) => slugOfName(id));
  const slugs = new Map<string, string>();
  const oldOpening = ([head]: PagedRule[]): string | undefined =>
    /^(.+)#$/.exec(olds.get(head as PagedRule)?.id ?? '')?.[1];
  const oldPage = (rules: PagedRule[]): string | undefined =>
    mostOften(rules.flatMap((rule) => slugOfName(olds.get(rule)?.id ?? '') || []));
  for (const choose of [oldOpening, oldPage])
    for (const [name, rules] of pages) {
      const slug = choose(rules);
      if (slug && !slugs.has(name) && ![...slugs.values()].includes(slug)) slugs.set(name, slug);
    }
  return new Map(
    [...pages].flatMap(([name, rules]) => {
      const slug = slugs.get(name) ?? fresh(name === 'index' ? 'introduction' : name);
      const used = new Set(['']);
      return rules.map((rule): [string, string] => {
        const [, old] = splitName(olds.get(rule)?.id ?? '');
        const anchor = rule.part.anchor && (used.has(old) ? fresh(rule.part.anchor) : old);
        used.add(anchor);
        return [rule.id, nameOf(slug, anchor)];
      });
    }),
  );
}

/** Its pictures, and its links to other sites. */
const addressesIn = ({ blocks }: PrintedRule): string =>
  String(
    blocks
      .join()
      .match(/\]\([^\s)]+/g)
      ?.filter((each) => each.includes('/')) ?? '',
  );

/** The rules that did not keep their order among the others. */
function outOfOrder(before: string[], after: string[]): Set<string> {
  return new Set(diffArrays(before, after).flatMap(({ added, value }) => (added ? value : [])));
}

/** `taken` are the site's own names. */
export function planOf(
  job: Job,
  known: Known[],
  { pairs }: Matched<Known, PagedRule>,
  taken: string[],
): Plan {
  const { game, incoming, label } = job;
  const { numbering, rules } = incoming;
  const olds = new Map(pairs.map((pair) => [pair.incoming, pair.known]));
  const doubted = new Set(pairs.flatMap((pair) => (pair.doubt ? pair.incoming : [])));
  const ids = idsFor(job, olds, taken);
  for (const rule of rules.filter((each) => !isRule(each))) {
    const old = known.find((each) => each.id === ids.get(rule.id) && !isRule(each));
    if (old) olds.set(rule, old);
  }
  const labelOf = ({ words }: PrintedRule): ReturnType<typeof splitWords> =>
    splitWords(words, numbering);
  const news = new Map([...olds].map(([rule, old]) => [old.id, rule]));
  const slugs = new Set([...ids.values()].map(slugOfName));
  const places = new Map<string, string>();
  const gone = new Set<string>();
  let slug = slugOfName(ids.values().next().value ?? '');
  for (const { id, printedAs } of known.filter((rule) => rule.id)) {
    const next = ids.get(news.get(id)?.id ?? '');
    if (next) slug = slugOfName(next);
    // The author's own rule follows the one above it.
    if (next ?? printedAs === undefined) places.set(id, next ?? nameOf(slug, splitName(id)[1]));
    else gone.add(id);
  }
  const numbers = new Map(
    known.map((rule) => [
      rule.id,
      gone.has(rule.id) ? undefined : labelOf(news.get(rule.id) ?? rule).number,
    ]),
  );
  const renumberIn: Moves['renumberIn'] = (words) =>
    renumberer(
      known,
      words,
      (id) => numbers.get(id),
      rules.map((rule) => labelOf(rule).number),
    );
  const printedAs = new Map(known.map((rule) => [rule.id, rule.printedAs ?? rule.id]));
  const moves: Moves = {
    pages: new Set(known.flatMap(({ id, part }) => (part?.anchor === '' ? slugOfName(id) : []))),
    places,
    gone,
    renumberIn,
    link(id) {
      const isPage =
        id.endsWith('#') && (slugs.has(slugOfName(id)) || game.tableIds.includes(slugOfName(id)));
      if (!gone.has(id) || isPage) return places.get(id) ?? id;
      return game.pages.includes(CHANGES)
        ? 'index#'
        : nameOf(CHANGES, anchorOfGone(printedAs.get(id) ?? id));
    },
  };

  const renumber = renumberIn(numbering);
  const moved = outOfOrder(
    known.flatMap(({ id }) => (news.has(id) ? id : [])),
    rules.flatMap((rule) => olds.get(rule)?.id ?? []),
  );
  const printed = rules.map((rule): PrintedRule => {
    const old = olds.get(rule);
    const now = {
      ...asPrinted(rule),
      id: ids.get(rule.id) ?? '',
      parent: ids.get(rule.parent ?? ''),
    };
    if (old?.printedAs === undefined) return now;
    const [before, after] = [labelOf(old), labelOf(rule)];
    const isMoved =
      before.number !== after.number ||
      moved.has(old.id) ||
      (!after.number && !!old.parent && !!rule.parent && places.get(old.parent) !== now.parent);
    return {
      ...now,
      was: old.printedAs,
      ...(doubted.has(rule) && { isDoubtful: true }),
      ...(isMoved && isRule(rule) && { isMoved }),
      ...(!(saysTheSame(before, after, renumber) && addressesIn(old) === addressesIn(rule)) &&
        isRule(rule) && { isReworded: true }),
    };
  });
  return { known, olds, ids, moves, printing: { label, rules: printed } };
}
