/** The slips that people make when they write YAML by hand, and the limits on its size. */
import {
  isPair,
  isScalar,
  visit,
  type Document,
  type Node,
  type Scalar,
  type YAMLError,
} from 'yaml';

export const YAML_LIMITS = { depth: 30, values: 50_000, keys: 2000, aliases: 200 };

export type Slip = [offset: number, found: string, mend: string, severity?: 'warning'];

const QUOTE = 'Check the indentation, and put quotes round a value that holds : # * or {.';
export const TOO_DEEP: [string, string] = [
  `This file nests over ${YAML_LIMITS.depth} levels deep, or holds over ${YAML_LIMITS.values} values.`,
  'Flatten it, split it, or use fewer aliases.',
];

/** These make the parser misread all that follows, so they are looked for first. */
export function indentSlips(source: string): Slip[] {
  return [...source.matchAll(/^ *([\t\u00a0\u2000-\u200a\u3000])[^\S\n]*[^\s#]/gm)].map(
    ({ 1: mark, index }) => [
      index,
      `This line is indented with ${mark === '\t' ? 'a tab' : 'a special space, as pasted from a web page'}.`,
      'Indent with ordinary spaces, two for each level.',
    ],
  );
}

/** The parser misses a closing bracket only where it gives up, which may be lines further on. */
function unclosedAt(document: Document, offset: number): number | undefined {
  let start: number | undefined;
  visit(document, {
    Collection(_, { flow, range }) {
      if (flow && range?.[1] === offset) start = range[0];
    },
  });
  return start;
}

export function explainError(
  { code, message, pos: [offset] }: YAMLError,
  document: Document,
  source: string,
): Slip {
  const line = source.slice(source.lastIndexOf('\n', offset - 1) + 1).split('\n', 1)[0] ?? '';
  if (code === 'RESOURCE_EXHAUSTION') return [offset, ...TOO_DEEP];
  const start = code === 'BAD_INDENT' ? unclosedAt(document, offset) : undefined;
  if (start !== undefined) {
    const [opening, closing] = source[start] === '{' ? '{}' : '[]';
    return [
      start,
      `A ${opening} on this line is not closed.`,
      `Add the ${closing}, and indent any lines up to it. Put quotes round a text that starts with ${opening}.`,
    ];
  }
  if (code === 'MULTIPLE_DOCS')
    return [offset, 'A second document starts here.', 'Remove the --- line.'];
  if (/(^\s*|: +|[[{,] *)[‘“„«]/.test(line))
    return [
      offset,
      'Curly quotation marks do not quote a value in YAML.',
      `Use straight ones: ' or ".`,
    ];
  if (line.startsWith('```')) return [offset, 'This line is a Markdown code fence.', 'Remove it.'];
  if (/:[^\S ]/.test(line))
    return [offset, 'This colon is followed by a special space.', 'Type an ordinary one.'];
  if (/: +{{/.test(line))
    return [offset, 'A value that starts with {{ is not read as text.', 'Put quotes round it.'];
  if (code === 'BLOCK_AS_IMPLICIT_KEY' && /: .*: /.test(line))
    return [offset, 'This value holds a colon.', 'Put quotes round it.'];
  return [offset, `This is not valid YAML: ${message}.`, QUOTE];
}

export const isCurly = ({ type, value }: Pick<Scalar, 'type' | 'value'>): boolean =>
  type === 'PLAIN' && /^[‘“„«’”]/.test(String(value));

const QUOTE_ALL = 'Put quotes round the whole text.';

/**
 * A # after a space starts a comment, even on a line that carries the text on. One that follows a
 * finished sentence, or stands well apart, may be meant as a comment.
 */
function cutShort(node: Scalar, key: unknown, source: string): Slip[] {
  const [start = 0, end = 0] = node.range ?? [];
  const [, gap = '', indent, comment = ''] =
    /^([ \t]*(?:\n( +))?)(#.*)/.exec(source.slice(end, end + 200)) ?? [];
  const keyAt = (isScalar(key) ? key.range?.[0] : undefined) ?? start;
  const keyIndent = keyAt - source.lastIndexOf('\n', keyAt) - 1;
  if (node.type !== 'PLAIN' || start === end || !gap || (indent && indent.length <= keyIndent))
    return [];
  const name = isScalar(key) ? String(key.value) : String(node.value);
  const found = `The text of "${name}" stops at the #, which starts a comment.`;
  const isApart = /[.!?…]$/.test(String(node.value)) || (!indent && gap.length > 1);
  return isApart && /^#\s/.test(comment) && !name.includes('#')
    ? [[end, found, `${QUOTE_ALL} A comment goes after the quotes.`, 'warning']]
    : [[end, found, QUOTE_ALL]];
}

/** What parses, but not as the author meant. `allText` files may well start a sentence with a quotation. */
export function slipsIn(document: Document, source: string, allText?: boolean): Slip[] {
  const slips: Slip[] = [];
  const add = (node: { range?: number[] | null }, found: string, mend: string): number =>
    slips.push([node.range?.[0] ?? 0, found, mend]);
  const anchors = new Map<string, Node>();
  const aliases = new Set<string>();
  const marks = (node: Node): void => {
    if (node.anchor) anchors.set(node.anchor, node);
    if (node.tag?.startsWith('!') || (allText && node.tag && !node.tag.endsWith(':str')))
      add(node, 'A value that starts with ! loses its first word in YAML.', QUOTE_ALL);
  };
  visit(document, {
    Seq: (_, node) => marks(node),
    Alias(_, node) {
      aliases.add(node.source);
      if (!node.resolve(document))
        add(
          node,
          `*${node.source} is read as an alias.`,
          'Put quotes round a value that starts with *.',
        );
    },
    Scalar(role, node, path) {
      marks(node);
      const pair = path.at(-1);
      if (allText && role !== 'key')
        slips.push(...cutShort(node, isPair(pair) ? pair.key : undefined, source));
      if (isCurly(node) && (role === 'key' || !allText))
        add(node, `${node.value} has curly quotation marks.`, `Use straight ones: ' or ".`);
    },
    Map(_, node) {
      marks(node);
      if (node.items.length > YAML_LIMITS.keys)
        add(node, `This has over ${YAML_LIMITS.keys} keys.`, 'Split it.');
      const seen = new Set<string>();
      for (const { key } of node.items) {
        if (!isScalar(key)) {
          add(node, 'A value that starts with {{ is not read as text.', 'Put quotes round it.');
          continue;
        }
        const name = String(key.value);
        if (seen.has(name)) add(key, `"${name}" is given twice.`, 'Keep one of the two.');
        if (name === '__proto__') add(key, `"${name}" cannot be a name.`, 'Choose another.');
        seen.add(name);
      }
    },
  });
  for (const [name, node] of anchors)
    if (allText && isScalar(node) && !aliases.has(name))
      add(node, `&${name} is read as an anchor, and would not be shown.`, QUOTE_ALL);
  return slips;
}

/** Counts aliases as often as they are used, and catches one that holds itself. */
export function isWithinLimits(root: unknown): boolean {
  let values = 0;
  const fits = (value: unknown, depth: number): boolean =>
    ++values <= YAML_LIMITS.values &&
    depth <= YAML_LIMITS.depth &&
    (typeof value !== 'object' ||
      value === null ||
      Object.values(value).every((item) => fits(item, depth + 1)));
  return fits(root, 0);
}
