/** The original of a page that is behind, by anchor. A rule that the translation lacks goes with the one above. */
import { parse } from 'node-html-parser';
import type { Page } from '../../core/book/model.ts';

export function cutIntoRules(html: string, { headings }: Page): Map<string, string> {
  const rules = new Map<string, string>();
  let anchor = '';
  for (const part of html.split(/(?=<h[2-6] id=)/)) {
    const rule = parse(part);
    // Markdown's own label is English.
    rule.querySelector('#footnote-label')?.remove();
    const heading = rule.querySelector('h2, h3, h4, h5, h6');
    if (heading && headings.some(({ id }) => id === heading.id)) anchor = heading.id;
    heading?.replaceWith(`<p><strong>${heading.innerHTML}</strong></p>`);
    for (const widget of rule.querySelectorAll('script:not([src]), [data-widget]')) widget.remove();
    for (const named of rule.querySelectorAll('[id]')) named.removeAttribute('id');
    rules.set(anchor, (rules.get(anchor) ?? '') + rule.toString());
  }
  return rules;
}
