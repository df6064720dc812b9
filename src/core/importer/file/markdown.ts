import { marked } from 'marked';
import { cleanCell } from '../../files/text.ts';
import { LIMITS, type Shown, type Spreadsheet } from '../types.ts';
import { isRule, linesIn } from './delimited.ts';
import { shownBy } from './html.ts';
import { parseMarkup, tagsIn } from './markup.ts';

const NOT_TEXT =
  /^(?!(a|b|i|u|p|s|br|em|su[bp]|del|strike|strong|code|kbd|span|font|mark|small|center|div|ins)$)/;

function shown(source: string): Shown {
  if (!/[\\*_~`<&[^]/.test(source) || source.length > 2 * LIMITS.sentences) return { text: source };
  const footnoted = source.replace(/\[\^(\w+)\]|\^(\w+)\^/g, '<sup>$1$2</sup>');
  const html = marked.parseInline(footnoted.replaceAll('\\|', '|'), { async: false });
  const root = parseMarkup(html);
  // A picture has no text, and `1*2*` or `(*)/(*)` would lose its stars.
  const lossy =
    tagsIn(root, NOT_TEXT).length > 0 ||
    (/[\p{L}\d]<(em|strong)>|<(em|strong)>([,;:/)]|[^\p{L}\d<•]{2,}<\/)/u.test(html) &&
      source.includes('*'));
  if (!lossy) return shownBy(root);
  return {
    text: source,
    doubt: [
      `Markdown does not show "${source}" as plain text.`,
      'Write the result in letters, with a \\ before each * or < that belongs to it.',
    ],
  };
}

/** Lines are split here, since a Markdown parser drops the cells of a row that has too many. */
export function markdownSheet(text: string): Spreadsheet {
  const lines = linesIn(text);
  let tables = 1;
  return lines.map((line, at) => {
    // Some converters put a rule under every row. A new table follows a line that is in none.
    if (isRule(lines[at + 1]) && !lines[at - 1]?.includes('|')) tables++;
    const table = line.includes('|') ? tables : 0;
    return cleanCell(line)
      .replace(/^[\s>]*\|/, '')
      .split(/(?<!\\)\|/)
      .map((field) => ({ ...shown(field.trim()), table }));
  });
}

/** Markdown may hold tables of both kinds, and as a page it has only one. */
export const markdownPage = (text: string): string => marked.parse(text, { async: false });
