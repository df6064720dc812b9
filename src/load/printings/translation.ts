/** Adds a book that translates a game's, rule by rule, under the original's ids and numbers. */
import type { Page, Wording } from '../../core/book/model.ts';
import { nameOf, splitName, untagged, type Part, type PartSource } from '../../core/book/parts.ts';
import { isRule, splitWords, type PrintedRule } from '../../core/book/printings.ts';
import { numberingIn } from '../../core/book/rules.ts';
import { edgesOf, edited, laidOut, pageText } from '../page/parts.ts';
import { withFrontMatter } from '../texts/yaml-values.ts';
import { fingerprintOf, hashOfRule, textsOf } from '../translations/fingerprints.ts';
import { currentEntry, recordFile, recordText, UNKNOWN } from '../translations/record.ts';
import { figuresDiffer } from '../translations/slips.ts';
import { ASIDE, gameAfter, put, refusal, setAside, type Job, type Outcome } from './job.ts';
import { addressOf, asCode, reheaded, relinked, renumberer } from './references.ts';
import { LEAST_FIT, matched, nameOfRule, rulesOfPages, type PagedRule } from './rules.ts';

import { fitOf, uncut, type Match } from './fit.ts';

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

export function draftTranslation(job: Job): Outcome {
  const { content, game, lang, label, incoming } = job;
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

  const unnumbered = renumberer(incoming.rules, incoming.numbering, () => '§', []);
  function hashOf({ words }: PrintedRule): string {
    const { title, text } = splitWords(words, incoming.numbering);
    return fingerprintOf(`${title} ${unnumbered(text)}`);
  }
  const taken = new Map<string, Match>();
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
      const hash = hashOf(match.rule);
      const [book, given] = wording?.record?.rules.get(name)?.book?.split(' ') ?? [];
      const isEdited =
        mine &&
        hashOfRule(mine) !== given &&
        (!!book || untagged(mine.text) !== untagged(renumber(match.rule.part.text)));
      if (isEdited && book !== hash) conflicts.push(match);
      if (mine && (!label || book === hash)) return translated;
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
    ({ id, blocks }, at) => !originals.has(id) && (at > 0 || blocks[0]),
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
      book: `${hashOf(match.rule)} ${translation.hash}`,
    });
  }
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
