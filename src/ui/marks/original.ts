/** The original of a page that is behind, rule by rule, while that page is being rendered. */
import { parse } from 'node-html-parser';
import type { Page } from '../../core/book/model.ts';
import type { WithLocals } from '../context.ts';

const kept = new WeakMap<object, Map<string, string>>();

/** Gives what comes before the first heading. A rule that the translation lacks goes with the one above. */
export function keepOriginal({ locals }: WithLocals, html: string, { headings }: Page): string {
  const rules = new Map<string, string>();
  let anchor = '';
  for (const part of html.split(/(?=<h[2-6] id=)/)) {
    const rule = parse(part);
    const heading = rule.querySelector('h2, h3, h4, h5, h6');
    // The deepest headings are plain, and have no place for it.
    if (heading && headings.some(({ id, depth }) => id === heading.id && depth <= 4))
      anchor = heading.id;
    heading?.replaceWith(`<p><strong>${heading.innerHTML}</strong></p>`);
    for (const widget of rule.querySelectorAll('script, [data-widget]')) widget.remove();
    for (const named of rule.querySelectorAll('[id]')) named.removeAttribute('id');
    rules.set(anchor, (rules.get(anchor) ?? '') + rule.toString());
  }
  kept.set(locals, rules);
  return rules.get('') ?? '';
}

export const originalOfRule = ({ locals }: WithLocals, anchor: string): string | undefined =>
  kept.get(locals)?.get(anchor);
