/** The lists under a rule: the others with its number, and those that cite it. */
import { isCompound } from '../../core/book/numbers.ts';
import type { Book, Rule } from '../../core/book/rules.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { escaped } from './dress.ts';

/** Every chapter may have a "Procedure", so an unnumbered rule goes by the number above it too. */
function nameOf(rule: Rule): string {
  if (isCompound(rule.number)) return rule.number;
  let above = rule.parent;
  while (above && !above.number) above = above.parent;
  return above ? `${above.number} › ${rule.heading}` : rule.heading;
}

/** The number would not tell them apart. */
const placeOf = ({ title, page }: Rule): string => title || page.title;

export function relatedHtml(
  rule: Rule | undefined,
  { citersOf, namesakesOf }: Book,
  { t, hrefOf }: { t: Translator; hrefOf: (rule: Rule) => string },
): string {
  const list = (key: string, rules: Rule[], name: typeof nameOf): string => {
    const links = rules.map(
      (each) => `<a class="cite" href="${hrefOf(each)}">${escaped(name(each))}</a>`,
    );
    return links[0]
      ? `<p class="cited-by" lang="${t.lang}" data-widget>${escaped(t(key))} ${links.join(', ')}</p>`
      : '';
  };
  return rule
    ? list('rules.sameNumber', namesakesOf(rule), placeOf) +
        list('rules.citedBy', citersOf(rule), nameOf)
    : '';
}
