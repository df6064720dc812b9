/** Checks a sequence against the game's pages and strings. */
import { pageOf, type Content, type Game } from '../../../core/book/model.ts';
import { slugOfName, splitName } from '../../../core/book/parts.ts';
import { hasGone } from '../../../core/book/printings.ts';
import { bookOf, idOfRule } from '../../../core/book/rules.ts';
import type { Complain } from '../../../core/files/faults.ts';
import type { Folder } from '../../../core/files/folder.ts';
import { suggest } from '../../../core/files/suggest.ts';
import { isUnread } from '../../../load/aid.ts';
import { mendOfRule } from '../../../load/checks/addenda.ts';
import { allPhases } from '../play/visits.ts';
import { isOwnStep, type Sequence } from '../sequence.ts';
import { sideKeys } from '../words/captions.ts';
import { namesIn } from './calendar.ts';

/** Each rule that the file names, with its place there. */
export const rulesNamed = ({ origins }: Sequence): { path: PropertyKey[]; id: string }[] =>
  [...origins.values()].flatMap(({ path, rule, see }) => [
    ...(rule ? [{ path: [...path, 'rule'], id: rule }] : []),
    ...see.map((id, at) => ({ path: [...path, 'see', at], id })),
  ]);

export function checkRules(
  folder: Folder,
  content: Content,
  game: Game,
  sequence: Sequence,
  complain: Complain,
): void {
  const isWritten = (id: string): boolean => {
    const [slug, anchor] = splitName(id);
    const page = pageOf(game, game.original, slug);
    return !!page && (!anchor || page.headings.some((heading) => heading.id === anchor));
  };
  for (const { path, id } of rulesNamed(sequence)) {
    if (isWritten(id) || isUnread(folder, game, slugOfName(id))) continue;
    if (hasGone(game, id))
      complain(
        path,
        `The rule "${id}" has gone from the book, so nothing links to it.`,
        'Name the rule that has replaced it, or remove this.',
        'warning',
      );
    else {
      const written = bookOf(content, game, game.original).rules.filter((rule) =>
        isWritten(idOfRule(rule)),
      );
      complain(path, `There is no rule "${id}".`, mendOfRule(id, written));
    }
  }
}

/** The keys that each language has to give. Of several that would serve, it is the one that the original has. */
export function stringsOf(game: Game, sequence: Sequence): string[] {
  const { rules, origins, sides, example } = sequence;
  const { strings } = game.wordings.get(game.original) ?? {};
  const oneOf = (...keys: string[]): string[] =>
    [keys.find((key) => strings?.has(key)) ?? keys[0] ?? []].flat();
  return [
    ...sides.flatMap((_, side) => oneOf(...sideKeys(sequence, side))),
    ...namesIn(rules.calendar).map((name) => `calendar.${name}`),
    ...rules.scenarios.flatMap((each) =>
      each.id && !origins.get(each)?.rule ? `scenarios.${each.id}` : [],
    ),
    ...allPhases(rules.phases).flatMap((phase) => {
      const isPlayerTurn =
        phase.phases[0] && (phase.repeat === 'each-side' || phase.side !== undefined);
      return [...(isPlayerTurn ? [] : [phase]), ...(isOwnStep(phase) ? [] : phase.steps)].flatMap(
        (entry) => {
          const keys = [`phases.${entry.id}.title`, `steps.${entry.id}.title`];
          return origins.get(entry)?.rule
            ? []
            : oneOf(...(entry === phase ? keys : keys.reverse()));
        },
      );
    }),
    ...(example?.moments ?? []).flatMap(({ id }) =>
      ['title', 'text'].map((name) => `turnExample.moments.${id}.${name}`),
    ),
  ];
}

/** Most of a turn's strings may be left out, so a misspelt one would never be missed. */
export function checkSpare(folder: Folder, game: Game, { rules }: Sequence): void {
  const ids = [
    ...new Set(
      allPhases(rules.phases).flatMap((phase) => [phase, ...phase.steps].map(({ id }) => id)),
    ),
  ];
  for (const [key, { place }] of game.wordings.get(game.original)?.strings ?? []) {
    const [, id] = /^(?:phases|steps)\.([^.]+)\.(?:title|text|question)$/.exec(key) ?? [];
    if (id && !ids.includes(id))
      folder.report(
        place,
        `The turn has no phase or step "${id}", so this is not shown.`,
        suggest(id, ids),
        'warning',
      );
  }
}
