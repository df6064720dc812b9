/** The lines of a book at which a rule might start, and what their print says of that. */
import type { Heading, Paragraph, PhrasingContent, RootContent } from 'mdast';
import { labelOf, type Label, type Numbering } from '../../core/book/numbers.ts';
import { isCapitals, isFinished, textOf } from './nodes.ts';

export interface Line {
  node: Paragraph | Heading;
  /** Where it starts in the node's text. */
  at: number;
  text: string;
  label: Label;
  /** Where the words after the label start in `text`. A list's own number is not in the text. */
  from: number;
  /** Where in `text` the bold or italics that open those words, or the label, end. */
  stressed: number;
  /** How many lists it is in. */
  nesting: number;
  isLast: boolean;
}

/** Where each stretch of bold or italics lies, with those that only spaces part taken as one. */
function stresses(nodes: PhrasingContent[]): [start: number, end: number][] {
  const found: [number, number][] = [];
  let [at, open]: [number, [number, number] | undefined] = [0, undefined];
  for (const node of nodes) {
    const text = textOf(node);
    if (node.type === 'strong' || node.type === 'emphasis') {
      if (open) open[1] = at + text.length;
      else found.push((open = [at, at + text.length]));
    } else if (/\S|\n/.test(text)) open = undefined;
    at += text.length;
  }
  return found;
}

/** A scan may read the point of `[32.22]` as a colon or a comma. */
const MISREAD = /(?<=^\[\d+)[:,](?=\d+\])/;

function linesIn(node: Line['node'], words: Numbering, nesting: number, count?: number): Line[] {
  const whole = textOf(node);
  const spans = stresses(node.children);
  const rows = node.type === 'heading' ? [whole.replaceAll('\n', ' ')] : whole.split('\n');
  let [next, span] = [0, -1];
  return rows.flatMap((row, index) => {
    const at = next + row.length - row.trimStart().length;
    next += row.length + 1;
    const text = row.trim();
    if (!text) return [];
    let label = labelOf(text.replace(MISREAD, '.'), words);
    if (count !== undefined && index === 0 && !/\d\D+\d|\d[a-z]/.test(label.number))
      label = { number: `${count}`, label: `${count}.`, title: text };
    const from = text.length - label.title.length;
    while ((spans[span + 1]?.[0] ?? Infinity) <= at + from) span++;
    const end = Math.max(at, spans[span]?.[1] ?? 0);
    const stressed = Math.min(end - at, text.length);
    return { node, at, text, label, from, stressed, nesting, isLast: index === rows.length - 1 };
  });
}

export function linesOf(blocks: RootContent[], words: Numbering, nesting = 0): Line[] {
  return blocks.flatMap((block) => {
    if (block.type === 'heading' || block.type === 'paragraph')
      return linesIn(block, words, nesting);
    if (block.type !== 'list') return [];
    return block.children.flatMap(({ children }, at) => {
      const [first, ...rest] = children;
      if (!block.ordered || (first?.type !== 'paragraph' && first?.type !== 'heading'))
        return linesOf(children, words, nesting + 1);
      return [
        ...linesIn(first, words, nesting + 1, (block.start ?? 1) + at),
        ...linesOf(rest, words, nesting + 1),
      ];
    });
  });
}

export const LONGEST_TITLE = 90;

/** Whether the line's print sets it apart from running text. */
export const standsOut = ({ text, stressed, label }: Line): boolean =>
  stressed >= text.length - 1 || isCapitals(label.title.replace(/\(.*\)/, ''));

/** Whether the line is a title and nothing more. */
export function isTitle(line: Line): boolean {
  const { title } = line.label;
  if (title.length > LONGEST_TITLE || /^\p{Ll}|,$/u.test(title)) return false;
  if (standsOut(line)) return !isFinished(title) || title.split(' ').length <= 8;
  return (!isFinished(title) || title.endsWith('?')) && title.length <= (line.isLast ? 70 : 40);
}
