/** Brings a game's book to a new printing. Each rule keeps its id, and the author's work stays. */
import { diffArrays } from 'diff';
import { anchorsOf } from '../../core/book/aid.ts';
import { writtenPages, type Page, type Wording } from '../../core/book/model.ts';
import {
  nameOf,
  splitName,
  untagged,
  wordsOf,
  type Block,
  type Part,
  type PartSource,
} from '../../core/book/parts.ts';
import {
  anchorOfGone,
  CHANGES,
  type PrintedRule,
  type Printing,
} from '../../core/book/printings.ts';
import { namer } from '../books/names.ts';
import { edited, pageText } from '../page/parts.ts';
import { withFrontMatter } from '../texts/yaml-values.ts';
import { carryOver, type Moves } from './carry.ts';
import { ASIDE, put, refusal, setAside, type Job, type Outcome } from './job.ts';
import { merged } from './merge.ts';
import { printingsFile, printingsText } from './record.ts';
import { addressOf, asCode, reheaded, relinked, renumberer, saysTheSame } from './references.ts';
import {
  asPrinted,
  isRule,
  LEAST_FIT,
  matched,
  nameOfRule,
  NO_OPENING,
  rulesOfPages,
  splitWords,
  type Matched,
  type PagedRule,
} from './rules.ts';

/** A rule of the last printing under the id that it has in the pages, or one that the author has added to them. */
interface Known extends PrintedRule {
  /** Missing if the author has deleted it. */
  part?: Part;
  /** Its id in the record. Missing if it is the author's. */
  printedAs?: string;
}

const slugOf = (id: string): string => splitName(id)[0];

function mostOften(names: string[]): string | undefined {
  const [[name] = []] = [...Map.groupBy(names, (each) => each)].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  return name;
}

/** The author may have renamed a page, or moved a rule to another. */
function knownOf({ rules }: Printing, pages: Page[]): Known[] {
  const made = new Set(rules.flatMap(({ id, isMade }) => (isMade ? slugOf(id) : [])));
  const current = rulesOfPages(pages, made);
  const byId = new Map(current.map((rule) => [rule.id, rule]));
  const byAnchor = Map.groupBy(current, ({ part }) => part.anchor);
  function find(id: string): PagedRule | undefined {
    const [slug, anchor] = splitName(id);
    const [only, another] = byAnchor.get(anchor) ?? [];
    if (byId.has(id) || anchor) return byId.get(id) ?? (another ? undefined : only);
    const renamed = mostOften(
      rules.flatMap((rule) =>
        rule.id !== id && slugOf(rule.id) === slug ? slugOf(find(rule.id)?.id ?? '') || [] : [],
      ),
    );
    return rules.some((rule) => rule.id === `${renamed}#`) ? undefined : byId.get(`${renamed}#`);
  }
  const found = new Map(rules.map(({ id }) => [id, id ? find(id) : undefined]));
  const printed = new Set(found.values());
  const slugs = new Set(
    [...printed].flatMap((rule) => (rule?.part.anchor === '' ? slugOf(rule.id) : [])),
  );
  let last: string | undefined;
  const own = Map.groupBy(
    current.filter(({ id }) => slugs.has(slugOf(id))),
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
function guessedPrinting(pages: Page[], { incoming }: Job): Printing {
  const rules = rulesOfPages(pages, new Set());
  const { pairs } = matched({ ...incoming, rules }, incoming, false);
  const shared = Map.groupBy(
    pairs.filter(({ doubt }) => !doubt),
    ({ known }) => slugOf(known.id),
  );
  const isInBook = (slug: string): boolean =>
    (shared.get(slug)?.length ?? 0) * 3 >=
    (pages.find((page) => page.slug === slug)?.parts.size ?? 0);
  const own = rules.filter(({ id }) => isInBook(slugOf(id))).map(asPrinted);
  return { rules: own[0]?.id === 'index#' ? own : [NO_OPENING, ...own] };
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
  const pages = Map.groupBy(incoming.rules, ({ id }) => slugOf(id));
  const slugs = new Map<string, string>();
  const oldOpening = ([head]: PagedRule[]): string | undefined =>
    /^(.+)#$/.exec(olds.get(head as PagedRule)?.id ?? '')?.[1];
  const oldPage = (rules: PagedRule[]): string | undefined =>
    mostOften(rules.flatMap((rule) => slugOf(olds.get(rule)?.id ?? '') || []));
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

/** The rules that did not keep their order among the others. */
function outOfOrder(before: string[], after: string[]): Set<string> {
  return new Set(diffArrays(before, after).flatMap(({ added, value }) => (added ? value : [])));
}

/** `taken` are the site's own names. */
export function draftPrinting(job: Job, taken: string[]): Outcome {
  const { game, incoming, label } = job;
  const { numbering } = incoming;
  const original = game.wordings.get(game.original) as Wording;
  const pages = ['index', ...game.pages].flatMap((slug) => original.pages.get(slug) ?? []);
  const isGuessed = game.printings.length === 0;
  const books = isGuessed ? [[guessedPrinting(pages, job)]] : game.printings;
  const [best] = books
    .map((printings) => {
      const known = knownOf(printings.at(-1) as Printing, pages);
      return { printings, known, ...matched({ rules: known, numbering }, incoming, false) };
    })
    .sort((a, b) => b.fit - a.fit);
  if (!best || best.fit < LEAST_FIT)
    throw refusal(
      job,
      "Few of this book's rules are in the game, so it is hardly a printing of its book.",
      'To add it as another book, leave out --printing.',
    );
  const { printings, known } = best;
  if (printings.some((printing) => printing.label === label))
    throw refusal(
      job,
      `The game already has the printing "${label}".`,
      'Give a new one another label.',
    );

  const olds = new Map(best.pairs.map((pair) => [pair.incoming, pair.known]));
  const ids = idsFor(job, olds, taken);
  for (const rule of incoming.rules.filter((each) => !isRule(each))) {
    const old = known.find((each) => each.id === ids.get(rule.id) && !isRule(each));
    if (old) olds.set(rule, old);
  }
  const plan = planOf(job, known, olds, ids);
  const { moves, printing } = plan;
  for (const { incoming: rule } of best.pairs.filter(({ doubt }) => doubt))
    Object.assign(printing.rules[incoming.rules.indexOf(rule)] ?? {}, { isDoubtful: true });
  const { pages: written, conflicts } = pagesOf(job, plan, isGuessed);
  for (const [slug, parts] of written) put(job, `${original.path}/${slug}.mdx`, pageText(parts));
  for (const slug of moves.pages)
    if (!written.has(slug)) job.draft.set(`${original.path}/${slug}.mdx`, undefined);
  const all = books.map((each) => (each === printings ? [...each, printing] : each));
  job.draft.set(printingsFile(game.id), printingsText(all));
  const carried = carryOver(job, moves, written);
  return outcomeOf(job, best, plan, [
    [`Conflicts with your own changes. What gave way is in ${original.path}/${ASIDE}`, conflicts],
    ...carried,
  ]);
}

interface Plan {
  known: Known[];
  olds: Map<PagedRule, Known>;
  ids: Map<string, string>;
  moves: Moves;
  printing: Printing;
}

function planOf(
  { game, incoming, label }: Job,
  known: Known[],
  olds: Plan['olds'],
  ids: Plan['ids'],
): Plan {
  const { numbering, rules } = incoming;
  const labelOf = ({ words }: PrintedRule): ReturnType<typeof splitWords> =>
    splitWords(words, numbering);
  const news = new Map([...olds].map(([rule, old]) => [old.id, rule]));
  const slugs = new Set([...ids.values()].map(slugOf));
  const places = new Map<string, string>();
  const gone = new Set<string>();
  let slug = slugOf(ids.values().next().value ?? '');
  for (const { id, printedAs } of known.filter((rule) => rule.id)) {
    const next = ids.get(news.get(id)?.id ?? '');
    if (next) slug = slugOf(next);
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
    pages: new Set(known.flatMap(({ id, part }) => (part?.anchor === '' ? slugOf(id) : []))),
    places,
    gone,
    renumberIn,
    link(id) {
      const isPage =
        id.endsWith('#') && (slugs.has(slugOf(id)) || game.tableIds.includes(slugOf(id)));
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
      ...(isMoved && isRule(rule) && { isMoved }),
      ...(!saysTheSame(before, after, renumber) && isRule(rule) && { isReworded: true }),
    };
  });
  return { known, olds, ids, moves, printing: { label, rules: printed } };
}

/** The new pages' rules, and the names of those in which the author's work met the printing's. */
function pagesOf(
  job: Job,
  { known, olds, ids, moves }: Plan,
  isGuessed: boolean,
): { pages: Map<string, PartSource[]>; conflicts: string[] } {
  const { game, incoming } = job;
  const { numbering } = incoming;
  const renumber = moves.renumberIn(numbering);
  const [conflicts, aside]: [string[], PartSource[]] = [[], []];
  const labelOf = (words: string): ReturnType<typeof splitWords> => splitWords(words, numbering);
  const ownText = (old: Known, slug: string) => (source: string) =>
    relinked(renumber(source, asCode), moves.link, slugOf(old.id), slug);
  function conflict(rule: PrintedRule, what: string, part?: Part): void {
    conflicts.push(`${nameOfRule(rule, numbering)}: ${what}`);
    if (part) aside.push(part);
  }

  function partOf(rule: PagedRule): PartSource | undefined {
    const [slug, anchor] = splitName(ids.get(rule.id) ?? '');
    const [old, like, label] = [
      olds.get(rule),
      { anchor, depth: rule.part.depth },
      labelOf(rule.words),
    ];
    const theirs = edited(reheaded(rule.part, numbering, like, label), (source) =>
      relinked(source, (id) => ids.get(id), slugOf(rule.id), slug),
    );
    if (!old) return theirs;
    const { part } = old;
    const isSame = saysTheSame(labelOf(old.words), label, renumber);
    if (!part) {
      if (!isSame && old.id)
        conflict(rule, 'you had deleted it, and the printing has reworded it, so it is back.');
      return isSame || (!old.id && !rule.blocks) ? undefined : theirs;
    }
    // With no record, an author's links cannot be told from the book's, so the same words stay as they are.
    if (isGuessed && isSame)
      return edited(reheaded(part, numbering, like, label), ownText(old, slug));
    if (isGuessed || old.printedAs === undefined) aside.push(part);
    const [base, mine] = [labelOf(old.words).title, labelOf(wordsOf(part)).title];
    const { isConflict, ...body } = merged(old, part, theirs, ownText(old, slug));
    if (isConflict || (![base, label.title].includes(mine) && base !== label.title))
      conflict(
        rule,
        "you and the printing changed the same words, and the printing's stand.",
        part,
      );
    const { head } =
      base === label.title
        ? reheaded(part, numbering, like, label)
        : anchor || part.anchor
          ? theirs
          : { head: withFrontMatter(part.head, { title: untagged(rule.part.heading) }) };
    return { ...body, anchor, head };
  }

  const pages = new Map<string, PartSource[]>();
  const placed = new Map<Known, PartSource>();
  for (const [slug, rules] of Map.groupBy(incoming.rules, ({ id }) => slugOf(ids.get(id) ?? ''))) {
    const parts = rules.map(partOf);
    if (!parts.some(Boolean)) continue;
    parts[0] ??= { ...(rules[0] as PagedRule).part, blocks: [], definitions: new Map() };
    for (const [at, part] of parts.entries()) {
      const old = olds.get(rules[at] as PagedRule);
      if (old && part) placed.set(old, part);
    }
    pages.set(
      slug,
      parts.flatMap((part) => part ?? []),
    );
  }

  // The author's own rules, and what the author had added to one that has gone, follow the rule above.
  let last: [slug: string, part?: PartSource] = [
    pages.keys().next().value ?? '',
    pages.values().next().value?.[0],
  ];
  for (const old of known) {
    const { part, id } = old;
    if (placed.has(old)) last = [slugOf(moves.link(id)), placed.get(old)];
    const [slug, above] = last;
    if (!part || !above || placed.has(old)) continue;
    if (old.printedAs === undefined) {
      last = [slug, edited(part, ownText(old, slug))];
      pages.get(slug)?.splice((pages.get(slug)?.indexOf(above) ?? 0) + 1, 0, last[1] as PartSource);
      continue;
    }
    const { blocks, definitions, isConflict } = merged(old, part, undefined, ownText(old, slug));
    if (isGuessed) aside.push(part);
    if (isConflict) conflict(old, 'you had edited it, and the printing has dropped it.', part);
    if (blocks.length === 0) continue;
    conflict(
      old,
      `the printing has dropped it, so what you had added now stands under ${addressOf(nameOf(slug, above.anchor))}.`,
    );
    Object.assign(above, {
      blocks: [...above.blocks, ...blocks],
      definitions: new Map([...definitions, ...above.definitions]),
    });
  }

  // A table's page must hold its resolver, wherever the rule went that stood over it.
  for (const slug of game.tableIds.filter((each) => moves.pages.has(each))) {
    const isResolver = ({ source }: Block): boolean =>
      new RegExp(`^\\s*<Resolver\\b[^>]*["']${slug}["']`).test(source);
    const { parts } = game.wordings.get(game.original)?.pages.get(slug) as Page;
    const [
      opening = { ...(parts.get('') as Part), blocks: [], definitions: new Map() },
      ...others
    ] = pages.get(slug) ?? [];
    if ([opening, ...others].some(({ blocks }) => blocks.some(isResolver))) continue;
    const blocks = [...parts.values()].flatMap((part) => part.blocks).filter(isResolver);
    pages.set(slug, [{ ...opening, blocks: [...blocks, ...opening.blocks] }, ...others]);
  }
  setAside(job, game.original, `As these were before the printing ${job.label}`, [
    ...new Set(aside),
  ]);
  return { pages, conflicts };
}

function outcomeOf(
  { game, incoming, label }: Job,
  { pairs }: Matched<Known, PagedRule>,
  { known, moves, printing }: Plan,
  lists: Outcome['lists'],
): Outcome {
  const named = (rule: PrintedRule): string => nameOfRule(rule, incoming.numbering);
  const rules = printing.rules.filter(isRule);
  const count = (has: (rule: PrintedRule) => unknown): number => rules.filter(has).length;
  const removed = known.filter((rule) => moves.gone.has(rule.id) && isRule(rule)).length;
  const tables = rules.filter(
    ({ was, isReworded, words }) => game.tables[0] && (isReworded ?? !was) && /^\| /m.test(words),
  );
  return {
    summary: `Added: ${count(({ was }) => was === undefined)}. Removed: ${removed}. Moved or renumbered: ${count(({ isMoved }) => isMoved)}. Reworded: ${count(({ isReworded }) => isReworded)}.\nThe site now shows the printing ${label}, and lists these at /${game.original}/${game.id}/${CHANGES}/.`,
    lists: [
      [
        'Doubtful matches. Each keeps its id, and with it its translations, errata and bookmarks',
        pairs.flatMap(({ known: old, incoming: rule, doubt }) =>
          doubt
            ? `${named(rule)} was taken for the earlier ${named(old)} (${addressOf(old.id)}): ${doubt}.`
            : [],
        ),
      ],
      [
        'Rules with a table whose words have changed. Compare it with any resolver that was made of it',
        tables.map(named),
      ],
      ...lists,
    ],
  };
}
