/** Takes out of a page what is not the book, and says so. */
import type { Element } from 'hast';
import { cached } from '../../../core/maps.ts';
import * as tree from './tree.ts';

const { attribute, descendants, holds, textOf } = tree;

const CONTROL = /^(button|select|textarea|input|datalist|dialog)$/;
const EMBEDDED = /^(svg|canvas|iframe|frame|video|audio|object|embed|applet)$/;
const CONTENTS = /(^| )(MsoToc\d|Table of Contents\d|doc-toc)( |$)/;
const MENU = /(^|[ _-])(nav|navbar|navigation|menu|sidebar|breadcrumbs?|toc|skip)([ _-]|$)/i;
const PERMALINK = /^[#¶§🔗]$/u;

const linkedShare = (node: Element): number =>
  [node, ...descendants(node)]
    .filter((one) => one.tagName === 'a' && one.properties.href)
    .reduce((sum, link) => sum + textOf(link).length + 1, 0) / textOf(node).length;

function kindOf(node: Element, isOutside: boolean): string | undefined {
  const { tagName: tag, properties } = node;
  const names = ['id', 'className', 'role'].map((name) => attribute(node, name)).join(' ');
  if (/^(html|body|main)$/.test(tag)) return undefined;
  if (CONTENTS.test(names)) return 'the table of contents, since the site makes its own';
  if (tag === 'nav' || (MENU.test(names) && linkedShare(node) > 0.7)) return "the page's menus";
  if (
    (isOutside && /^(header|footer)$/.test(tag) && !holds(node, /^(h1|main)$/)) ||
    (tag === 'div' && /^(header|footer)$/i.test(attribute(node, 'title')))
  )
    return "the page's header and footer";
  // Some sites wrap a whole page in a form, and hide each chapter until its tab is chosen.
  if (CONTROL.test(tag) || (tag === 'form' && !holds(node, /^(h[1-6]|main)$/) && isShort(node)))
    return 'forms and buttons';
  if (properties.hidden && !holds(node, tree.BLOCK) && isShort(node)) return 'hidden text';
  if (EMBEDDED.test(tag)) return 'drawings, films and frames that are not picture files';
  return undefined;
}

const isShort = (node: Element): boolean => textOf(node).length < 500;

export function dropExtras(page: Element, remarks: string[]): void {
  const dropped = new Map<string, string[]>();
  function visit(parent: Element, isOutside: boolean): void {
    for (const node of tree.elementsIn(parent)) {
      // The title of a chapter that folds is often a button.
      if (node.tagName === 'button' && tree.HEADING.test(parent.tagName)) node.tagName = 'span';
      const kind = kindOf(node, isOutside);
      if (kind) {
        const embedded = EMBEDDED.test(node.tagName);
        const shown = textOf(node) || (embedded ? attribute(node, 'src') || node.tagName : '');
        if (shown) cached(dropped, kind, (): string[] => []).push(shown);
        tree.erase(node);
      } else if (node.tagName === 'a' && node.properties.href && PERMALINK.test(textOf(node)))
        node.children = [];
      else visit(node, isOutside && !/^(main|article|section)$/.test(node.tagName));
    }
  }
  visit(page, holds(page, /^main$/));
  for (const [kind, texts] of dropped) remarks.push(tree.leftOut(kind, texts));
}
