/** Matches a translated book with the printing of the original that it was made from. */
import { slugOfName } from '../../core/book/parts.ts';
import { followed, type Printing } from '../../core/book/printings.ts';
import { numberingIn } from '../../core/book/rules.ts';
import { figuresDiffer } from '../translations/slips.ts';
import type { Job } from './job.ts';
import { matched, type PagedRule } from './rules.ts';

/** Fits that are closer than this cannot be told apart. In a short book, one rule's luck counts for more. */
const marginOf = (rules: number): number => Math.max(0.004, 0.6 / rules);

export interface Match {
  rule: PagedRule;
  /** Missing if it has gone from the original since. */
  original?: PagedRule;
  doubt?: string;
  /** The words that it translates, or may, if the original has changed since. */
  was?: string;
}

export interface Fit {
  fit: number;
  matches: Match[];
  /** An earlier printing, which the book seems to translate. */
  of?: Printing;
  /** An earlier printing, which it may translate just as well. */
  or?: Printing;
}

/** A rule that the importer cut over two pages is one again. */
export function uncut(rules: PagedRule[]): PagedRule[] {
  const whole: PagedRule[] = [];
  for (const rule of rules) {
    const last = whole.at(-1);
    if (!rule.isMade || !last) whole.push(rule);
    else if (rule.blocks[0]) {
      const { blocks, definitions } = rule.part;
      const part = {
        ...last.part,
        blocks: [...last.part.blocks, ...blocks],
        definitions: new Map([...last.part.definitions, ...definitions]),
      };
      whole[whole.length - 1] = { ...last, part, words: `${last.words}\n\n${rule.part.text}` };
    }
  }
  return whole;
}

/** How the book fits one of the game's books, as it stands or in an earlier printing. */
export function fitOf(job: Job, current: PagedRule[], printings: Printing[]): Fit {
  const { content, game, lang, label } = job;
  const [numbering, incoming] = [
    numberingIn(content, game.original),
    { ...job.incoming, rules: uncut(job.incoming.rules) },
  ];
  const slugs = new Set(printings.at(-1)?.rules.map(({ id }) => slugOfName(id)));
  const own = current.filter(({ id }) => printings.length === 0 || slugs.has(slugOfName(id)));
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
  const earlier = printings.slice(0, -1).map((printing, at) => {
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
  const margin = marginOf(incoming.rules.length);
  // A label settles a doubt, but it may only be the translation's own name.
  const fitWithLabel = ({ fit, of = printings.at(-1) }: Fit): number =>
    fit + (label && of?.label === label ? 2 * margin : 0);
  const [best] = earlier.sort((a, b) => fitWithLabel(b) - fitWithLabel(a));
  const lead = best ? fitWithLabel(best) - fitWithLabel(now) : -1;
  if (!best || Math.abs(lead) > margin) return best && lead > 0 ? best : now;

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
