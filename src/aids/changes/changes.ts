/** The rules that the last printing added, removed, moved and reworded. */
import type { Content, Game } from '../../core/book/model.ts';
import { headingOf, type Label } from '../../core/book/numbers.ts';
import { splitName } from '../../core/book/parts.ts';
import {
  fatesOf,
  isRule,
  splitWords,
  type Fate,
  type PrintedRule,
} from '../../core/book/printings.ts';
import { bookOf, numberingIn, type Rule } from '../../core/book/rules.ts';

export interface Change {
  /** In the reader's book. Missing if it has gone. */
  rule?: Rule;
  /** As the original printed it. */
  heading: string;
  /** Its number or its chapter before it moved. */
  was?: string;
  /** Tagged. `before` is set only where the two differ. */
  before?: string;
  after?: string;
  fate?: Fate;
  /** It may be another rule than the one that it was taken for. */
  isDoubtful?: boolean;
}

export const KINDS = ['reworded', 'added', 'removed', 'moved', 'earlier'] as const;

export function changesOf(
  content: Content,
  game: Game,
  lang: string,
): Record<(typeof KINDS)[number], Change[]> {
  const changes: ReturnType<typeof changesOf> = {
    reworded: [],
    added: [],
    removed: [],
    moved: [],
    earlier: [],
  };
  const { pages } = bookOf(content, game, lang);
  const numbering = numberingIn(content, game.original);
  const partsOf = ({ words }: PrintedRule): Label & { heading: string; text: string } => {
    const read = splitWords(words, numbering);
    return { ...read, heading: headingOf(read) };
  };

  for (const [earlier, last] of game.printings.map((book) => book.slice(-2))) {
    const olds = new Map(earlier?.rules.map((rule) => [rule.id, rule]));
    for (const printed of last?.rules.filter(isRule) ?? []) {
      const [slug, anchor] = splitName(printed.id);
      const [now, old] = [
        partsOf(printed),
        printed.was === undefined ? undefined : olds.get(printed.was),
      ];
      const change = {
        rule: pages.get(slug)?.get(anchor),
        heading: now.heading,
        isDoubtful: printed.isDoubtful,
      };
      if (!old) {
        changes.added.push({ ...change, after: now.text });
        continue;
      }
      const [then, parent] = [partsOf(old), olds.get(old.parent ?? '')];
      if (printed.isMoved)
        changes.moved.push({
          ...change,
          was:
            then.number === now.number
              ? parent && partsOf(parent).heading
              : then.number || then.heading,
        });
      const words = ({ title, text }: typeof now): string =>
        then.title === now.title ? text : `${title}\n${text}`;
      if (printed.isReworded)
        changes.reworded.push({ ...change, before: words(then), after: words(now) });
    }
  }
  for (const fate of fatesOf(game).filter(({ goneIn }) => goneIn)) {
    const { heading, text } = partsOf(fate.rule);
    const isLast = game.printings.some((book) => book.at(-1) === fate.goneIn);
    changes[isLast ? 'removed' : 'earlier'].push({ heading, after: text, fate });
  }
  return changes;
}
