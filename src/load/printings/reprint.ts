/** Brings a game's book to a new printing. Each rule keeps its id, and the author's work stays. */
import { pagesIn, type Wording } from '../../core/book/model.ts';
import {
  CHANGES,
  isRule,
  splitWords,
  type PrintedRule,
  type Printing,
} from '../../core/book/printings.ts';
import { pageText } from '../page/parts.ts';
import { carryOver } from './carry.ts';
import { ASIDE, put, refusal, type Job, type Outcome } from './job.ts';
import { guessedPrinting, knownOf } from './known.ts';
import { mergedPages } from './pages.ts';
import { planOf } from './plan.ts';
import { printingsFile, printingsText } from './record.ts';
import { addressOf } from './references.ts';
import { LEAST_FIT, matched, nameOfRule } from './rules.ts';

/** A file that lacks more than this is likelier to be a part of the book. */
const MOST_LOST = { rules: 8, share: 0.4 };

/** `taken` are the site's own names. */
export function draftPrinting(job: Job, taken: string[]): Outcome {
  const { game, incoming, label } = job;
  const { numbering } = incoming;
  const original = game.wordings.get(game.original) as Wording;
  const pages = pagesIn(game, game.original);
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

  const plan = planOf(job, known, best, taken);
  const { moves, printing } = plan;
  const removed = known.filter((rule) => moves.gone.has(rule.id) && isRule(rule));
  if (!job.replace && removed.length > Math.max(MOST_LOST.rules, known.length * MOST_LOST.share))
    throw refusal(
      job,
      `This file lacks ${removed.length} of the book's ${known.length} rules, which would be removed.`,
      'If it is the whole book, add --replace.',
    );

  const { pages: written, conflicts, aside } = mergedPages(job, plan, isGuessed);
  for (const [slug, parts] of written) put(job, `${original.path}/${slug}.mdx`, pageText(parts));
  for (const slug of moves.pages)
    if (!written.has(slug)) job.draft.set(`${original.path}/${slug}.mdx`, undefined);
  job.draft.set(
    printingsFile(game.id),
    printingsText(books.map((each) => (each === printings ? [...each, printing] : each))),
  );

  const named = (rule: PrintedRule): string => nameOfRule(rule, numbering);
  const rules = printing.rules.filter(isRule);
  const count = (has: (rule: PrintedRule) => unknown): number => rules.filter(has).length;
  const numberOf = ({ words }: PrintedRule): string => splitWords(words, numbering).number;
  const numbers = new Set(rules.map(numberOf));
  const clashes = known.filter(
    (rule) =>
      rule.printedAs === undefined &&
      ![...plan.olds.values()].includes(rule) &&
      numberOf(rule) &&
      numbers.has(numberOf(rule)),
  );
  const tables = rules.filter(
    ({ was, isReworded, words }) => game.tables[0] && (isReworded ?? !was) && /^\| /m.test(words),
  );
  return {
    summary: `Added: ${count(({ was }) => was === undefined)}. Removed: ${removed.length}. Moved or renumbered: ${count(({ isMoved }) => isMoved)}. Reworded: ${count(({ isReworded }) => isReworded)}.\nThe site now shows the printing ${label}, and lists these at /${game.original}/${game.id}/${CHANGES}/.`,
    lists: [
      [
        'Doubtful matches. Each keeps its id, and with it its translations, errata and bookmarks',
        best.pairs.flatMap(({ known: old, incoming: rule, doubt }) =>
          doubt
            ? `${named(rule)} was taken for the earlier ${named(old)} (${addressOf(old.id)}): ${doubt}.`
            : [],
        ),
      ],
      ['Removed, by their earlier numbers', removed.map(named)],
      [
        'Conflicts with your own changes',
        [
          ...conflicts,
          ...clashes.map(
            (rule) =>
              `${named(rule)}: your own rule ${addressOf(rule.id)} has a number that the printing now uses.`,
          ),
        ],
      ],
      [
        `Kept as they were in ${original.path}/${ASIDE}, under their earlier numbers`,
        aside.map(named),
      ],
      [
        'Rules with a table whose words have changed. Compare it with any resolver that was made of it',
        tables.map(named),
      ],
      ...carryOver(job, moves, [...written.keys()]),
    ],
  };
}
