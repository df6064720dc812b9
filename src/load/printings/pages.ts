/** Puts the pages of a new printing together, with all that the author had added to the last. */
import type { Page } from '../../core/book/model.ts';
import {
  nameOf,
  slugOfName,
  splitName,
  untagged,
  wordsOf,
  type Block,
  type Part,
  type PartSource,
} from '../../core/book/parts.ts';
import { splitWords, type PrintedRule } from '../../core/book/printings.ts';
import { edited } from '../page/parts.ts';
import { withFrontMatter } from '../texts/yaml-values.ts';
import { setAside, type Job } from './job.ts';
import type { Known } from './known.ts';
import { merged } from './merge.ts';
import type { Moves, Plan } from './plan.ts';
import { addressOf, asCode, reheaded, relinked, saysTheSame } from './references.ts';
import { nameOfRule, type PagedRule } from './rules.ts';

/** The new pages' rules, and the names of those in which the author's work met the printing's. */
export function mergedPages(
  job: Job,
  { known, olds, ids, moves }: Plan,
  isGuessed: boolean,
): { pages: Map<string, PartSource[]>; conflicts: string[]; aside: PrintedRule[] } {
  const { game, incoming } = job;
  const { numbering } = incoming;
  const renumber = moves.renumberIn(numbering);
  const [conflicts, aside]: [string[], Known[]] = [[], []];
  const labelOf = (words: string): ReturnType<typeof splitWords> => splitWords(words, numbering);
  const ownText = (old: Known, slug: string) => (source: string) =>
    relinked(renumber(source, asCode), moves.link, slugOfName(old.id), slug);
  function conflict(rule: PrintedRule, what: string, old?: Known): void {
    conflicts.push(`${nameOfRule(rule, numbering)}: ${what}`);
    if (old) aside.push(old);
  }

  function partOf(rule: PagedRule): PartSource | undefined {
    const [slug, anchor] = splitName(ids.get(rule.id) ?? '');
    const [old, like, label] = [
      olds.get(rule),
      { anchor, depth: rule.part.depth },
      labelOf(rule.words),
    ];
    const theirs = edited(reheaded(rule.part, numbering, like, label), (source) =>
      relinked(source, (id) => ids.get(id), slugOfName(rule.id), slug),
    );
    if (!old) return theirs;
    const { part } = old;
    const isSame = saysTheSame(labelOf(old.words), label, renumber);
    if (!part) {
      if (!isSame && old.id)
        conflict(rule, 'you had deleted it, and the printing has reworded it, so it is back.');
      return isSame || (!old.id && (isGuessed || !rule.blocks[0])) ? undefined : theirs;
    }
    // With no record, an author's links cannot be told from the book's, so the same words stay as they are.
    if (isGuessed && isSame)
      return edited(reheaded(part, numbering, like, label), ownText(old, slug));
    if (isGuessed || old.printedAs === undefined || (anchor && part.shapes.has('about')))
      aside.push(old);
    const [base, mine] = [labelOf(old.words).title, labelOf(wordsOf(part)).title];
    const { isConflict, isBlend, ...body } = merged(old, part, theirs, ownText(old, slug));
    if (isConflict || (![base, label.title].includes(mine) && base !== label.title))
      conflict(rule, "you and the printing changed the same words, and the printing's stand.", old);
    else if (isBlend)
      conflict(
        rule,
        'you and the printing each changed other words of one paragraph, and both stand.',
      );
    // The record does not say where a link led, so either of the two may have changed that.
    else if (
      isSame &&
      linksOf(edited(part, ownText(old, slug))).some((link) => !linksOf(body).includes(link))
    )
      conflict(rule, "one of its links led elsewhere than the printing's, which stands.", old);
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
  for (const [slug, rules] of Map.groupBy(incoming.rules, ({ id }) =>
    slugOfName(ids.get(id) ?? ''),
  )) {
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
    if (placed.has(old)) last = [slugOfName(moves.link(id)), placed.get(old)];
    const [slug, above] = last;
    if (!part || !above || placed.has(old)) continue;
    if (old.printedAs === undefined) {
      last = [slug, edited(part, ownText(old, slug))];
      pages.get(slug)?.splice((pages.get(slug)?.indexOf(above) ?? 0) + 1, 0, last[1] as PartSource);
      continue;
    }
    const { blocks, definitions, isConflict } = merged(old, part, undefined, ownText(old, slug));
    if (isGuessed || part.shapes.has('about')) aside.push(old);
    if (isConflict) conflict(old, 'you had edited it, and the printing has dropped it.', old);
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

  for (const [slug, table] of settleResolvers(job, moves, pages))
    conflicts.push(
      `${slug}: a page can hold only one resolver, so that of the table "${table}" was taken out.`,
    );
  const parts = [...new Set(aside)].flatMap(({ part }) => part ?? []);
  setAside(job, game.original, `As these were before the printing ${job.label}`, parts);
  return { pages, conflicts, aside: [...new Set(aside)] };
}

const linksOf = ({ blocks }: Pick<PartSource, 'blocks'>): string[] =>
  blocks.flatMap(({ source }) => source.match(/\]\([\w#-]+\)/g) ?? []);

const tableOf = ({ source }: Block): string | undefined =>
  /^\s*<Resolver\b[^>]*\btable=["']([\w-]+)/.exec(source)?.[1];

/** A table's page must hold its resolver, wherever the rule went that stood over it. Gives those that had to go. */
function settleResolvers(
  { game }: Job,
  moves: Moves,
  pages: Map<string, PartSource[]>,
): [slug: string, table: string][] {
  for (const slug of game.tableIds.filter((each) => moves.pages.has(each))) {
    const isOwn = (block: Block): boolean => tableOf(block) === slug;
    const { parts } = game.wordings.get(game.original)?.pages.get(slug) as Page;
    const [
      opening = { ...(parts.get('') as Part), blocks: [], definitions: new Map() },
      ...others
    ] = pages.get(slug) ?? [];
    if ([opening, ...others].some(({ blocks }) => blocks.some(isOwn))) continue;
    const blocks = [...parts.values()].flatMap((part) => part.blocks).filter(isOwn);
    pages.set(slug, [{ ...opening, blocks: [...blocks, ...opening.blocks] }, ...others]);
  }
  return [...pages].flatMap(([slug, parts]) => {
    const resolvers = parts.flatMap(({ blocks }) => blocks).filter(tableOf);
    const kept = resolvers.find((block) => tableOf(block) === slug) ?? resolvers[0];
    const spare = resolvers.filter((block) => block !== kept);
    for (const part of parts) part.blocks = part.blocks.filter((block) => !spare.includes(block));
    return spare.map((block): [string, string] => [slug, tableOf(block) ?? '']);
  });
}
