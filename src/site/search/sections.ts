/** A page's body as its rules: each anchored heading with the text that follows it. */
import { HTMLElement, parse, TextNode, type Node } from 'node-html-parser';

interface PageSection {
  /** Empty for the top of the page. */
  anchor: string;
  heading: string;
  text: string;
}

export interface PageText {
  /** Set when the page is not translated. */
  lang?: string;
  sections: PageSection[];
}

const SKIPPED =
  '[data-widget], [data-mark], [hidden], .visually-hidden, script, style, template, svg, button';
/** These are most of a page and of the time to parse it, and none is searched. */
const BULK = /<(style|script|nav|footer|template|svg)[\s>].*?<\/\1>/gs;
const INLINE = /^(a|abbr|b|code|em|i|mark|small|span|strong|sub|sup)$/;

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** A title or a line of a list gets a full stop, since an excerpt runs the blocks together. */
function closed(text: string, block: HTMLElement): string {
  const end = text.trimEnd();
  if (block.rawTagName === 'dt' || block.classList.contains('badge')) return `${end}: `;
  if (INLINE.test(block.rawTagName)) return text;
  return /^(p|li|dd)$/.test(block.rawTagName) && /[\p{L}\p{N})]$/u.test(end)
    ? `${end}. `
    : `${end} `;
}

export function readSections(body: string, description = ''): PageText {
  // An aid's page has no article. It only repeats the rules, so its title and description are enough.
  const end = body.includes('<article') ? undefined : body.indexOf('</h1>') + '</h1>'.length;
  const page = parse(body.slice(0, end).replace(BULK, ''));
  const title = page.querySelector('h1');

  let section: PageSection = {
    anchor: '',
    heading: tidy(title?.text ?? ''),
    text: `${description} `,
  };
  const sections = [section];

  function read(node: Node): void {
    if (node instanceof TextNode) section.text += node.text;
    if (!(node instanceof HTMLElement)) return;
    if (/^h[2-6]$/.test(node.rawTagName) && node.id) {
      section = { anchor: node.id, heading: tidy(node.text), text: '' };
      sections.push(section);
    } else {
      node.childNodes.forEach(read);
      section.text = closed(section.text, node);
    }
  }

  const article = page.querySelector('article.prose');
  for (const skipped of article?.querySelectorAll(SKIPPED) ?? []) skipped.remove();
  if (article) read(article);
  return {
    lang: title?.getAttribute('lang'),
    sections: sections.map((each) => ({ ...each, text: tidy(each.text) })),
  };
}
