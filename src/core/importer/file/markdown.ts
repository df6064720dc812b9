import { marked } from 'marked';
import { parse, TextNode, type Node } from 'node-html-parser';
import { cleanCell, GRID_LIMITS } from '../../files/text.ts';
import type { Spreadsheet, Shown } from '../types.ts';
import { joinRuns, type Run } from './runs.ts';

const STYLES: Record<string, Omit<Run, 'text'>> = {
  sup: { vertAlign: 'superscript' },
  sub: { vertAlign: 'subscript' },
  del: { strikethrough: true },
  s: { strikethrough: true },
  strike: { strikethrough: true },
};
const TEXT_TAGS = /^(a|b|i|u|p|br|em|strong|code|kbd|span|font|mark|small|center|div|ins)$/;
const RULE = /^[\s>|]*:?-+:?\s*\|[\s|:-]*$/;

export const isMarkdown = (lines: string[]): boolean =>
  lines.some((line) => RULE.test(line) && /--|:/.test(line)) ||
  lines.filter((line) => /^[\s>]*\|.*\|/.test(line)).length > 1;

function runsOf(node: Node, style: Omit<Run, 'text'> = {}): Run[] {
  if (node instanceof TextNode) return [{ ...style, text: node.text }];
  const tag = node.rawTagName?.toLowerCase() ?? '';
  if (tag === 'br') return [{ text: '\n' }];
  return node.childNodes.flatMap((child) => runsOf(child, { ...style, ...STYLES[tag] }));
}

function shown(source: string): string | Shown {
  if (!/[\\*_~`<&[^]/.test(source) || source.length > 5 * GRID_LIMITS.cell) return source;
  const footnoted = source.replace(/\[\^(\w+)\]|\^(\w+)\^/g, '<sup>$1$2</sup>');
  const html = marked.parseInline(footnoted.replaceAll('\\|', '|'), { async: false });
  const root = parse(html);
  // A picture has no text, and `1*2*` or `(*)/(*)` would lose its stars.
  const lossy =
    root.querySelectorAll('*').some(({ localName: tag }) => !STYLES[tag] && !TEXT_TAGS.test(tag)) ||
    (/[\p{L}\d]<(em|strong)>|<(em|strong)>([,;:/)]|[^\p{L}\d<•]{2,}<\/)/u.test(html) &&
      source.includes('*'));
  if (!lossy) return joinRuns(runsOf(root));
  return {
    text: source,
    doubt: [
      `Markdown does not show "${source}" as plain text.`,
      'Write the result in letters, with a \\ before each * or < that belongs to it.',
    ],
  };
}

/** Lines are split here, since a Markdown parser drops the cells of a row that has too many. */
export const markdownSheet = (lines: string[]): Spreadsheet =>
  lines.map((line) =>
    cleanCell(line)
      .replace(/^[\s>]*\|/, '')
      .split(/(?<!\\)\|/)
      .map((field) => shown(field.trim())),
  );
