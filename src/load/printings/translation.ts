/** Adds a book that translates a game's, rule by rule, under the original's ids and numbers. */
import { pagesIn, type Page, type Wording } from '../../core/book/model.ts';
import { nameOf, slugOfName, untagged, type Part, type PartSource } from '../../core/book/parts.ts';
import { isRule, splitWords, type PrintedRule } from '../../core/book/printings.ts';
import type { Label } from '../../core/book/numbers.ts';
import { numberingIn } from '../../core/book/rules.ts';
import { edgesOf, edited, laidOut, pageText } from '../page/parts.ts';
import { withFrontMatter } from '../texts/yaml-values.ts';
import { fingerprintOf, hashOfRule, textsOf } from '../translations/fingerprints.ts';
import { currentEntry, recordFile, recordText, UNKNOWN } from '../translations/record.ts';
import { figuresDiffer } from '../translations/slips.ts';
import { ASIDE, gameAfter, put, refusal, setAside, type Job, type Outcome } from './job.ts';
import { addressOf, asCode, reheaded, relinked, renumberer } from './references.ts';
import { LEAST_FIT, madeSlugs, nameOfRule, rulesOfPages, type PagedRule } from './rules.ts';

import { fitOf, uncut, type Fit, type Match } from './fit.ts';

/** A book this short gives little to go by, and its author can look at every match. */
const FEW_RULES = 60;

/** The title of a page that the importer made, from the translated titles that it names. */
function madeTitle(job: Job, page: Page, matches: Match[]): PartSource | undefined {
  const titleOf = (rule: PrintedRule | undefined, lang: string): string =>
    splitWords(rule?.words ?? '', numberingIn(job.content, lang)).title;
  const titles = new Map(
    matches.map(({ rule, original }) => [titleOf(original, page.lang), titleOf(rule, job.lang)]),
  );
  const names = page.title.split(/( – | …$| \([^()]*\)$)/);
  if (names.some((name, at) => at % 2 === 0 && /\p{L}{2}/u.test(name) && !titles.get(name)))
    return undefined;
  const title = names.map((name) => titles.get(name) || name).join('');
  return { anchor: '', head: withFrontMatter('', { title }), blocks: [], definitions: new Map() };
}

type Found = Match & { original: PagedRule };

/** What became of the book's rules. */
interface Placed {
  /** By the original's id, each with a hash of its words that leaves out the numbers of rules. */
  taken: Map<string, Found & { hash: string }>;
  /** The translation had other words for these. */
  conflicts: Found[];
}

function bestFit(job: Job, current: PagedRule[]): Fit {
  const { game, incoming } = job;
  const [best] = (game.printings[0] ? game.printings : [[]])
    .map((printings) => fitOf(job, current, printings))
    .sort((a, b) => b.fit - a.fit) as [Fit];
  if (best.fit >= LEAST_FIT) return best;
  if (best.matches.length < 3 || incoming.rules.length > FEW_RULES)
    throw refusal(
      job,
      `The original is in ${game.original}, and few of its rules could be matched with this book's.`,
      'If it is another book, give it a game of its own.',
    );
  for (const match of best.matches) match.doubt ??= 'the two books are hardly alike';
  return best;
}

/** Drafts the pages. What is translated already stays, unless a new printing has changed it. */
function place(job: Job, pages: Page[], current: PagedRule[], matches: Found[]): Placed {
  const { content, game, lang, label, incoming } = job;
  const wording = game.wordings.get(lang);
  const labelOf = ({ words }: PrintedRule): Label =>
    splitWords(words, numberingIn(content, game.original));
  const originals = new Map(matches.map(({ rule, original }) => [rule.id, original]));
  const numberNow = (id: string): string | undefined =>
    originals.has(id) ? labelOf(originals.get(id) as PagedRule).number : undefined;
  const renumber = renumberer(
    incoming.rules,
    incoming.numbering,
    numberNow,
    current.map((rule) => labelOf(rule).number),
  );
  const unnumbered = renumberer(incoming.rules, incoming.numbering, () => '§', []);
  const { taken, conflicts }: Placed = { taken: new Map(), conflicts: [] };
  const aside: Part[] = [];

  function partOf(match: Found, mine?: Part): PartSource | undefined {
    const { rule, original } = match;
    const { title, text } = splitWords(rule.words, incoming.numbering);
    const hash = fingerprintOf(`${title} ${unnumbered(text)}`);
    const [book, given] = wording?.record?.rules.get(original.id)?.book?.split(' ') ?? [];
    const isEdited =
      mine &&
      (book ? hashOfRule(mine) !== given : untagged(mine.text) !== untagged(renumber(text)));
    if (isEdited && book !== hash) conflicts.push(match);
    if (mine && (!label || book === hash)) return mine;
    if (isEdited) aside.push(mine);
    taken.set(original.id, { ...match, hash });

    const next = edited(
      original.id === 'index#'
        ? rule.part
        : reheaded(rule.part, incoming.numbering, original.part, labelOf(original)),
      (source) =>
        relinked(
          renumber(source, asCode),
          (id) => originals.get(id)?.id,
          slugOfName(rule.id),
          slugOfName(original.id),
        ),
    );
    const [top = [], end = []] = edgesOf(mine?.blocks ?? []).map((blocks) =>
      blocks.filter(({ source }) => /^\s*</.test(source)),
    );
    return { ...next, blocks: [...top, ...next.blocks, ...end] };
  }

  const byId = new Map(matches.map((match) => [match.original.id, match]));
  const made = new Set(current.flatMap(({ id, isMade }) => (isMade ? id : [])));
  for (const page of pages) {
    const before = taken.size;
    const own = wording?.pages.get(page.slug)?.parts ?? new Map<string, Part>();
    const parts = laidOut(page.parts, own, ({ anchor }, translated) => {
      const id = nameOf(page.slug, anchor);
      const match = byId.get(id);
      if (match) return partOf(match, translated && own.get(anchor));
      return translated ?? (made.has(id) ? madeTitle(job, page, matches) : undefined);
    });
    if (taken.size > before) put(job, `games/${game.id}/${lang}/${page.slug}.mdx`, pageText(parts));
  }
  setAside(job, lang, `As these were before the printing ${label}`, aside);
  return { taken, conflicts };
}

/** Records what each rule was made from. Gives those that only their figures show to be behind. */
function record(job: Job, original: Wording, written: Wording, { taken }: Placed): Found[] {
  const [now, own] = [textsOf(original).rules, textsOf(written).rules];
  const differ = figuresDiffer(job.content.languages, original.lang, written.lang);
  const differing = [...taken].flatMap(([name, match]) => {
    const [source, translation, { doubt, was, hash }] = [now.get(name), own.get(name), match];
    if (!source || !translation) return [];
    const differs = !doubt && !was && differ(source, translation);
    written.record?.rules.set(name, {
      ...currentEntry(source, translation.hash),
      ...((doubt ?? was ?? differs) && { from: was ? fingerprintOf(was) : UNKNOWN, was }),
      book: `${hash} ${translation.hash}`,
    });
    return differs ? match : [];
  });
  if (written.record) job.draft.set(recordFile(written), recordText(written.record));
  return differing;
}

export function draftTranslation(job: Job): Outcome {
  const { content, game, lang, label, incoming } = job;
  const original = game.wordings.get(game.original) as Wording;
  const pages = pagesIn(game, game.original);
  const printed = game.printings.flatMap((book) => book.at(-1)?.rules ?? []);
  const current = rulesOfPages(pages, madeSlugs(printed));
  const best = bestFit(job, current);
  const matches = best.matches.filter((match): match is Found => !!match.original);
  const placed = place(job, pages, current, matches);
  if (placed.taken.size === 0 && !label)
    throw refusal(
      job,
      `The game already has this book in ${lang}, or another printing of it.`,
      'To update it, name the new printing, as in --printing 2026.',
    );

  const [rules, paired] = [uncut(incoming.rules), new Set(matches.map(({ rule }) => rule.id))];
  const unmatched = rules.filter(({ id, blocks }, at) => !paired.has(id) && (at > 0 || blocks[0]));
  setAside(
    job,
    lang,
    'Rules of the book that the original does not have',
    unmatched.map(({ part }) => part),
  );
  const written = gameAfter(job).wordings.get(lang) as Wording;
  const differing = record(job, original, written, placed);

  const numbering = numberingIn(content, game.original);
  const named = (rule: PrintedRule): string => nameOfRule(rule, incoming.numbering);
  const ours = ({ original: rule }: Pick<Found, 'original'>): string => nameOfRule(rule, numbering);
  const placeOf = (match: Found): string => `${ours(match)} (${addressOf(match.original.id)})`;
  const own = textsOf(written).rules;
  const lacking = current.filter((rule) => isRule(rule) && !own.has(rule.id));
  const renumbered = matches.filter(
    ({ rule, original: { words } }) =>
      splitWords(rule.words, incoming.numbering).number !== splitWords(words, numbering).number,
  );
  const earlier = (best.of ?? best.or)?.label;
  const printing = earlier ? `the printing ${earlier}` : 'an earlier printing';
  return {
    summary: `Matched ${matches.length} of its ${rules.length} rules with the original's${best.of ? `, going by ${printing}, which it translates` : ''}.`,
    lists: [
      [
        `Doubtful matches, which readers see as out of date. If one is right, run "vademecum translated ${game.id}/PAGE#ANCHOR --lang ${lang}". If not, move its text`,
        matches.flatMap((match) =>
          match.doubt
            ? `${named(match.rule)} was taken for ${placeOf(match)}: ${match.doubt}.`
            : [],
        ),
      ],
      [`With no match in the original, and kept in ${written.path}/${ASIDE}`, unmatched.map(named)],
      [
        'Not in this book, so the original stands in',
        lacking.map((rule) => ours({ original: rule })),
      ],
      [
        "Given the original's number",
        renumbered.map((match) => `${named(match.rule)} as ${ours(match)}`),
      ],
      [
        best.or
          ? `Reworded since ${printing}, which this book may translate, so marked as out of date. To say which it is, give --printing`
          : `Reworded since ${printing}, so marked as out of date`,
        [...placed.taken.values()].filter(({ was }) => was).map(ours),
      ],
      ['With other figures than the original, so marked as out of date', differing.map(ours)],
      [
        label
          ? `Edited here and changed in the book, whose text stands. Yours is in ${written.path}/${ASIDE}`
          : "Translated otherwise already, and kept. To take the book's text, add --printing",
        placed.conflicts.map(placeOf),
      ],
    ],
  };
}
