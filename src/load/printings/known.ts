/** Finds the rules of a game's last printing in its pages, as the author has left them. */
import type { Page } from '../../core/book/model.ts';
import { slugOfName, splitName, type Part } from '../../core/book/parts.ts';
import type { PrintedRule, Printing } from '../../core/book/printings.ts';
import type { Job } from './job.ts';
import {
  asPrinted,
  madeSlugs,
  matched,
  NO_OPENING,
  rulesOfPages,
  type PagedRule,
} from './rules.ts';

/** A rule of the last printing under the id that it has in the pages, or one that the author has added to them. */
export interface Known extends PrintedRule {
  /** Missing if the author has deleted it. */
  part?: Part;
  /** Its id in the record. Missing if it is the author's. */
  printedAs?: string;
}

export function mostOften(names: string[]): string | undefined {
  const [[name] = []] = [...Map.groupBy(names, (each) => each)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  return name;
}

/** The author may have renamed a page or an anchor, or moved a rule to another page. */
export function knownOf({ rules }: Printing, pages: Page[]): Known[] {
  const current = rulesOfPages(pages, madeSlugs(rules));
  const byId = new Map(current.map((rule) => [rule.id, rule]));
  const byAnchor = Map.groupBy(current, ({ part }) => part.anchor);
  const ids = new Set(rules.map(({ id }) => id));
  const byWords = Map.groupBy(
    current.filter(({ id }) => !ids.has(id)),
    ({ words }) => words,
  );
  const wordsAt = new Map(rules.map(({ id, words }) => [id, words]));
  function find(id: string): PagedRule | undefined {
    const [slug, anchor] = splitName(id);
    const [only, another] = byAnchor.get(anchor) ?? byWords.get(wordsAt.get(id) ?? '') ?? [];
    if (byId.has(id) || anchor) return byId.get(id) ?? (another ? undefined : only);
    const renamed = mostOften(
      rules.flatMap((rule) =>
        rule.id !== id && slugOfName(rule.id) === slug
          ? slugOfName(find(rule.id)?.id ?? '') || []
          : [],
      ),
    );
    return rules.some((rule) => rule.id === `${renamed}#`) ? undefined : byId.get(`${renamed}#`);
  }
  const found = new Map(rules.map(({ id }) => [id, id ? find(id) : undefined]));
  const printed = new Set(found.values());
  const slugs = new Set(
    [...printed].flatMap((rule) => (rule?.part.anchor === '' ? slugOfName(rule.id) : [])),
  );
  let last: string | undefined;
  const own = Map.groupBy(
    current.filter(({ id }) => slugs.has(slugOfName(id))),
    (rule) => (printed.has(rule) ? void (last = rule.id) : last),
  );
  return rules.flatMap((rule): Known[] => {
    const { id = rule.id, part } = found.get(rule.id) ?? {};
    return [
      { ...rule, id, parent: found.get(rule.parent ?? '')?.id, part, printedAs: rule.id },
      ...(own.get(id) ?? []),
    ];
  });
}

/** With no record, the book is the pages of which a fair share is in the new printing. */
export function guessedPrinting(pages: Page[], { incoming }: Job): Printing {
  const rules = rulesOfPages(pages, new Set());
  const { pairs } = matched({ ...incoming, rules }, incoming, false);
  // The openings always pair, which says nothing of the home's other rules.
  const shared = Map.groupBy(
    pairs.slice(1).filter(({ doubt }) => !doubt),
    ({ known }) => slugOfName(known.id),
  );
  const isInBook = ({ slug, parts }: Page): boolean =>
    (shared.get(slug)?.length ?? 0) * 3 >= parts.size - Number(slug === 'index');
  const slugs = new Set(pages.filter(isInBook).map(({ slug }) => slug));
  const news = new Map(pairs.map((pair) => [pair.known, pair.incoming]));
  const isPicture = (block: string): boolean => block.startsWith('![');
  const own = rules
    .filter(({ id }) => slugs.has(slugOfName(id)))
    .map((rule) => ({
      ...asPrinted(rule),
      // Where the book has no picture, one in the page is the author's.
      blocks: rule.blocks.filter(
        (block) => !isPicture(block) || news.get(rule)?.blocks.some(isPicture),
      ),
    }));
  return { rules: own[0]?.id === 'index#' ? own : [NO_OPENING, ...own] };
}
