import type { WrittenAddendum } from '../../core/book/addenda.ts';
import { ownWordings, type Content, type Game, type Wording } from '../../core/book/model.ts';
import { numberKey } from '../../core/book/numbers.ts';
import { hasGone } from '../../core/book/printings.ts';
import { bookOf, idOfRule, type Rule } from '../../core/book/rules.ts';
import { listOf } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import { nearest, suggest } from '../../core/files/suggest.ts';

/** People write a rule's number, its title or its anchor alone where its id belongs. */
export function mendOfRule(typed: string, rules: Rule[]): string {
  const figure = numberKey(typed.replace(/^\p{L}{3,}\.? +/u, ''));
  const meant = rules.filter(
    ({ anchor, number, title }) =>
      (title && title.toLowerCase() === typed.toLowerCase()) ||
      anchor === typed.replace(/.*#/, '') ||
      (number && numberKey(number) === figure),
  );
  // A book may have a Step 7 and a Rule 7.
  if (meant[1])
    return `Did you mean ${meant
      .slice(0, 4)
      .map((rule) => `"${idOfRule(rule)}" (${rule.heading})`)
      .join(' or ')}?`;
  const near = meant[0] ? idOfRule(meant[0]) : nearest(typed, rules.map(idOfRule));
  return near
    ? `Did you mean "${near}"?`
    : `Give its page and anchor, as in "${rules.slice(-1).map(idOfRule).join('')}".`;
}

function checkWording(folder: Folder, content: Content, game: Game, wording: Wording): void {
  const original = game.wordings.get(game.original);
  if (!original) return;
  const { rules, pages } = bookOf(content, game, game.original);
  const ids = new Set(rules.map(idOfRule));
  const untranslated = [...original.addenda.keys()].filter((id) =>
    ownWordings(game, wording.lang).every(({ addenda }) => !addenda.has(id)),
  );

  function checkOwn({ id, rule, kind, place, rulePlace }: WrittenAddendum): void {
    const slug = rule?.replace(/#.*/, '') ?? '';
    // A page too faulty to read has been reported already.
    const isUnread = !pages.has(slug) && folder.has(`${original?.path}/${slug}.mdx`);
    if (rule && !ids.has(rule) && !hasGone(game, rule) && !isUnread)
      folder.report(rulePlace, `There is no rule "${rule}".`, mendOfRule(rule, rules));
    if (rule && kind) return;
    if (wording === original || rule || kind)
      folder.report(place, `"${id}" has no "${rule ? 'kind' : 'rule'}".`, 'Add it.');
    else if (!original?.partial)
      folder.report(
        place,
        `The original has no question, erratum or house rule "${id}", so this is not shown.`,
        untranslated.length > 0
          ? suggest(id, untranslated)
          : 'Remove it, or give it a "rule" and a "kind" of its own.',
        'warning',
      );
  }

  for (const addendum of wording.addenda.values())
    if (wording === original || !original.addenda.has(addendum.id)) checkOwn(addendum);
  if (untranslated.length > 0 && !wording.partial)
    folder.report(
      { file: `${wording.path}/addenda.yaml` },
      `Not translated into ${wording.lang}: ${listOf(untranslated)}.`,
      'Add these under "addenda", each with its id. Until then the original stands in.',
      'warning',
    );
}

/** Each addendum hangs on a rule that the original has, or had in an earlier printing. */
export function checkAddenda(folder: Folder, content: Content): void {
  for (const game of content.games) {
    const wordings = [...game.wordings.values()];
    if (wordings.some(({ addenda }) => addenda.size > 0))
      for (const wording of wordings) checkWording(folder, content, game, wording);
  }
}
