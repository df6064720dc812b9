/** Adds a book that translates a game's, rule by rule, under the original's ids and numbers. */
import type { Page, Wording } from '../../core/book/model.ts';
import { nameOf, splitName, type Part, type PartSource } from '../../core/book/parts.ts';
import { followed, type PrintedRule, type Printing } from '../../core/book/printings.ts';
import { numberingIn } from '../../core/book/rules.ts';
import { readPage } from '../page/page.ts';
import { edgesOf, edited, laidOut, pageText } from '../page/parts.ts';
import { withFrontMatter } from '../texts/yaml-values.ts';
import { fingerprintOf, hashOfRule, textsOf } from '../translations/fingerprints.ts';
import { currentEntry, recordFile, recordText, UNKNOWN } from '../translations/record.ts';
import { figuresDiffer } from '../translations/slips.ts';
import { ASIDE, gameAfter, put, refusal, setAside, type Job, type Outcome } from './job.ts';
import { addressOf, asCode, reheaded, relinked, renumberer } from './references.ts';
import {
  isRule,
  LEAST_FIT,
  matched,
  nameOfRule,
  rulesOfPages,
  splitWords,
  type PagedRule,
} from './rules.ts';

/** Printings whose fits are closer than this cannot be told apart. */
const MARGIN = 0.004;

/** A book this short gives little to go by, and its author can look at every match. */
const FEW_RULES = 60;

interface Match {
  rule: PagedRule;
  /** Missing if it has gone from the original since. */
  original?: PagedRule;
  doubt?: string;
  /** The words that it translates, or may, if the original has changed since. */
  was?: string;
}

interface Fit {
  fit: number;
  matches: Match[];
  /** An earlier printing, which the book seems to translate. */
  of?: Printing;
  /** An earlier printing, which it may translate just as well. */
  or?: Printing;
}

/** A rule that the importer cut over two pages is one again. */
function uncut(rules: PagedRule[]): PagedRule[] {
  const whole: PagedRule[] = [];
  for (const rule of rules) {
    const last = whole.at(-1);
    if (!rule.isMade || !last) whole.push(rule);
    else if (rule.blocks) {
      const { blocks, definitions } = rule.part;
      const part = {
        ...last.part,
        blocks: [...last.part.blocks, ...blocks],
        definitions: new Map([...last.part.definitions, ...definitions]),
      };
      whole[whole.length - 1] = { ...last, part };
    }
  }
  return whole;
}

/** How the book fits one of the game's books, as it stands or in an earlier printing. */
function fitOf(job: Job, current: PagedRule[], printings: Printing[]): Fit {
  const { content, game, lang, label } = job;
  const [numbering, incoming] = [
    numberingIn(content, game.original),
    { ...job.incoming, rules: uncut(job.incoming.rules) },
  ];
  const slugs = new Set(printings.at(-1)?.rules.map(({ id }) => splitName(id)[0]));
  const own = current.filter(({ id }) => printings.length === 0 || slugs.has(splitName(id)[0]));
  const byId = new Map(current.map((rule) => [rule.id, rule]));
  const opening = printings.at(-1)?.rules.filter(({ id }) => !id) ?? [];
  const latest = matched({ rules: [...opening, ...own], numbering }, incoming, true);
  const now: Fit = {
    fit: latest.fit,
    matches: latest.pairs.map(({ known, incoming: rule, doubt }) => ({
      rule,
      original: byId.get(known.id),
      doubt,
    })),
  };
  if (label && label === printings.at(-1)?.label) return now;

  const named = printings.findIndex((printing) => label && printing.label === label);
  const earlier = printings.slice(0, -1).flatMap((printing, at) => {
    if (named >= 0 && at !== named) return [];
    const steps = followed(printings.slice(at));
    const { fit, pairs } = matched({ rules: printing.rules, numbering }, incoming, true);
    const matches = pairs.map(({ known, incoming: rule, doubt }): Match => {
      const later = steps.get(known.id) ?? [];
      const was = later.slice(1).some(({ isReworded }) => isReworded) ? known.words : undefined;
      const isGuess = later.slice(1).some(({ isDoubtful }) => isDoubtful);
      return {
        rule,
        original: byId.get(later.at(-1)?.id ?? ''),
        doubt: doubt ?? (isGuess ? 'the match between the two printings was doubtful' : undefined),
        was,
      };
    });
    return { fit, matches, of: printing };
  });
  const [best] = earlier.sort((a, b) => b.fit - a.fit);
  if (!best || (best.fit < now.fit - MARGIN && named < 0)) return now;
  if (best.fit > now.fit + MARGIN || named >= 0) return best;

  // Where the two printings differ in a figure, the book takes a side.
  const differ = figuresDiffer(content.languages, game.original, lang);
  const votes = best.matches.map(({ rule, original, was }) =>
    was && original
      ? Number(differ(original, rule)) - Number(differ({ words: was, part: original.part }, rule))
      : 0,
  );
  if (votes.includes(1) !== votes.includes(-1)) return votes.includes(1) ? best : now;
  const reworded = new Map(best.matches.map(({ original, was }) => [original, was]));
  return {
    ...now,
    or: best.of,
    matches: now.matches.map((match) => ({
      ...match,
      was: match.original && reworded.get(match.original),
    })),
  };
}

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

export function draftTranslation(job: Job): Outcome {
  const { folder, content, game, lang, label, incoming } = job;
  const [original, wording] = [
    game.wordings.get(game.original) as Wording,
    game.wordings.get(lang),
  ];
  const pages = ['index', ...game.pages].flatMap((slug) => original.pages.get(slug) ?? []);
  const made = new Set(
    game.printings.flatMap(
      (book) =>
        book.at(-1)?.rules.flatMap(({ id, isMade }) => (isMade ? splitName(id)[0] : [])) ?? [],
    ),
  );
  const current = rulesOfPages(pages, made);
  const [best] = [...game.printings, ...(game.printings.length === 0 ? [[]] : [])]
    .map((printings) => fitOf(job, current, printings))
    .sort((a, b) => b.fit - a.fit);
  const isLoose = !!best && best.fit < LEAST_FIT;
  if (
    !best ||
    (best.matches.length < 3 && isLoose) ||
    (isLoose && incoming.rules.length > FEW_RULES)
  )
    throw refusal(
      job,
      `The original is in ${game.original}, and few of its rules could be matched with this book's.`,
      'If it is another book, give it a game of its own.',
    );
  for (const match of isLoose ? best.matches : []) match.doubt ??= 'the two books are hardly alike';
  const matches = best.matches.filter(
    (match): match is Match & { original: PagedRule } => !!match.original,
  );
  const numbering = numberingIn(content, game.original);
  const labelOf = ({ words }: PrintedRule): ReturnType<typeof splitWords> =>
    splitWords(words, numbering);
  const originals = new Map(matches.map(({ rule, original: source }) => [rule.id, source]));
  const renumber = renumberer(
    incoming.rules,
    incoming.numbering,
    (id) => (originals.has(id) ? labelOf(originals.get(id) as PagedRule).number : undefined),
    current.map((rule) => labelOf(rule).number),
  );

  /** For each rule that is taken from the book, and each that is kept, the hash of the book's. */
  const [taken, kept] = [new Map<string, Match>(), new Map<string, string>()];
  const [conflicts, aside]: [Match[], Part[]] = [[], []];
  for (const page of pages) {
    const { slug } = page;
    const file = `games/${game.id}/${lang}/${slug}.mdx`;
    const own = wording?.pages.get(slug)?.parts ?? new Map<string, Part>();
    const here = new Map(
      matches.flatMap((match) =>
        match.original.part === page.parts.get(match.original.part.anchor)
          ? [[match.original.part.anchor, match]]
          : [],
      ),
    );
    if (here.size === 0) continue;
    const theirs = new Map(
      [...here].map(([anchor, { rule, original: source }]) => [
        anchor,
        edited(
          source.id === 'index#'
            ? { ...rule.part, anchor }
            : reheaded(rule.part, incoming.numbering, source.part, labelOf(source)),
          (text) =>
            relinked(
              renumber(text, asCode),
              (id) => originals.get(id)?.id,
              splitName(rule.id)[0],
              slug,
            ),
        ),
      ]),
    );
    const text = pageText(laidOut(page.parts, new Map(), ({ anchor }) => theirs.get(anchor)));
    const read = folder.with(job.draft);
    const hashed = read.attempt(() =>
      readPage(read, { file, slug, lang, isTranslation: true }, text),
    )?.parts;

    const parts = laidOut(page.parts, own, ({ anchor }, translated) => {
      const [match, next, mine] = [
        here.get(anchor),
        theirs.get(anchor),
        translated && own.get(anchor),
      ];
      if (!match || !next)
        return (
          translated ?? (!anchor && made.has(slug) ? madeTitle(job, page, matches) : undefined)
        );
      const name = nameOf(slug, anchor);
      const hash = hashed?.has(anchor) ? hashOfRule(hashed.get(anchor) as Part) : UNKNOWN;
      const { book } = wording?.record?.rules.get(name) ?? {};
      const isEdited = mine && ![hash, book].includes(hashOfRule(mine));
      if (isEdited && book !== hash) conflicts.push(match);
      if (mine && (label ? isEdited && book === hash : hashOfRule(mine) !== hash || book))
        return (kept.set(name, hash), translated);
      if (isEdited) aside.push(mine);
      taken.set(name, match);
      const [top = [], end = []] = edgesOf(mine?.blocks ?? []).map((blocks) =>
        blocks.filter(({ source }) => /^\s*</.test(source)),
      );
      return { ...next, blocks: [...top, ...next.blocks, ...end] };
    });
    if ([...here.keys()].some((anchor) => taken.has(nameOf(slug, anchor))))
      put(job, file, pageText(parts));
  }
  if (taken.size === 0 && !label)
    throw refusal(
      job,
      `The game already has this book in ${lang}, or another printing of it.`,
      'To update it, name the new printing, as in --printing 2026.',
    );

  const unmatched = uncut(incoming.rules).filter(
    ({ id, blocks }, at) => !originals.has(id) && (at > 0 || blocks),
  );
  setAside(
    job,
    lang,
    'Rules of the book that the original does not have',
    unmatched.map(({ part }) => part),
  );
  setAside(job, lang, `As these were before the printing ${label}`, aside);
  const after = gameAfter(job);
  const written = after.wordings.get(lang) as Wording;
  const [now, own] = [textsOf(original).rules, textsOf(written).rules];
  const differ = figuresDiffer(content.languages, game.original, lang);
  const figures: Match[] = [];
  for (const [name, match] of taken) {
    const [source, translation] = [now.get(name), own.get(name)];
    if (!source || !translation) continue;
    const { doubt, was } = match;
    if (!doubt && !was && differ(source, translation)) figures.push(match);
    written.record?.rules.set(name, {
      ...currentEntry(source, translation.hash),
      ...((doubt ?? figures.at(-1) === match) && { from: UNKNOWN, was: undefined }),
      ...(was && { from: fingerprintOf(was), was }),
      book: translation.hash,
    });
  }
  for (const [name, book] of label ? kept : [])
    Object.assign(written.record?.rules.get(name) ?? {}, { book });
  if (written.record) job.draft.set(recordFile(written), recordText(written.record));

  const named = (rule: PrintedRule): string => nameOfRule(rule, incoming.numbering);
  const placeOf = ({ original: source }: Match): string =>
    source ? `${nameOfRule(source, numbering)} (${addressOf(source.id)})` : '';
  const lacking = current.filter((rule) => isRule(rule) && !own.has(rule.id));
  const renumbered = matches.filter(
    ({ rule, original: source }) =>
      splitWords(rule.words, incoming.numbering).number !== labelOf(source).number,
  );
  const earlier = best.of ?? best.or;
  const printing = earlier?.label ? `the printing ${earlier.label}` : 'an earlier printing';
  const reworded = [...taken.values()].filter(({ was }) => was);
  return {
    summary: `Matched ${matches.length} of its ${uncut(incoming.rules).length} rules with the original's${best.of ? `, going by ${printing}, which it translates` : ''}.`,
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
        lacking.map((rule) => nameOfRule(rule, numbering)),
      ],
      [
        "Given the original's number",
        renumbered.map(
          (match) => `${named(match.rule)} as ${nameOfRule(match.original, numbering)}`,
        ),
      ],
      [
        best.or
          ? `Reworded since ${printing}, which this book may translate, so marked as out of date. To say which it is, give --printing`
          : `Reworded since ${printing}, so marked as out of date`,
        reworded.map(({ original: source }) => nameOfRule(source as PagedRule, numbering)),
      ],
      [
        'With other figures than the original, so marked as out of date',
        figures.map(({ original: source }) => nameOfRule(source as PagedRule, numbering)),
      ],
      [
        label
          ? `Edited here and changed in the book, whose text stands. Yours is in ${written.path}/${ASIDE}`
          : "Translated otherwise already, and kept. To take the book's text, add --printing",
        conflicts.map(placeOf),
      ],
    ],
  };
}
