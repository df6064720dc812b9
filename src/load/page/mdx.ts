/** Parses MDX, and explains the marks that are harmless in prose but are syntax here. */
import { mdxToMdast, type MdastNode } from 'satteri';
import type { Folder } from '../../core/files/folder.ts';
import { keepSigns } from './signs.ts';

/** The loader takes the front matter off itself, so that no second reader can see it otherwise. */
export const MDX_FEATURES = { headingAttributes: true, frontmatter: false };

const LIMITS = { depth: 200, tags: 10_000, parses: 20 };
const MARK = /(?<!\\)(<|{(?!#[\w-]+}\s*$))/g;
export const ESCAPE = 'In prose, write < as \\< and { as \\{.';

export const plainText = (node: MdastNode): string =>
  'children' in node
    ? node.children.map(plainText).join('')
    : 'value' in node
      ? String(node.value)
      : '';

function nodesOf(node: MdastNode, depth = 0, nodes: MdastNode[] = []): MdastNode[] {
  if (depth > LIMITS.depth * 2) throw new RangeError();
  nodes.push(node);
  if ('children' in node) for (const child of node.children) nodesOf(child, depth + 1, nodes);
  return nodes;
}

type Complaint = [found: string, mend: string];

const TOO_DEEP: Complaint = [
  `This page nests over ${LIMITS.depth} levels deep.`,
  'Close its brackets and tags, and flatten its lists and quotations.',
];

/** The parser is native code: deep brackets would end the process, and endless tags take minutes. */
function pastLimits(source: string): Complaint | undefined {
  const depthOf = (marks: RegExp): number => {
    let [depth, deepest] = [0, 0];
    for (const [, opens] of source.matchAll(marks)) {
      depth = Math.max(0, depth + (opens ? 1 : -1));
      deepest = Math.max(deepest, depth);
    }
    return deepest;
  };
  const nested = new RegExp(`^(?:[ \\t]{0,4}(?:>|[-*+] |\\d+[.)] )){${LIMITS.depth}}`, 'm');
  const depth = Math.max(depthOf(/([([{])|[)\]}]/g), depthOf(/(?<!\\)(<[\p{L}>])|<\/|\/>/gu));
  if (depth > LIMITS.depth || nested.test(source)) return TOO_DEEP;
  return (source.match(/(?<!\\)(<[\p{L}>]|\{)/gu)?.length ?? 0) > LIMITS.tags
    ? [`This page has over ${LIMITS.tags} tags and braces.`, 'Split it.']
    : undefined;
}

function explain(message: string, line: string, column: number): Complaint {
  const rest = [...line]
    .slice(column - 1, column + 24)
    .join('')
    .trim();
  const tag = /closing tag for `<(\w+)>`/.exec(message)?.[1];
  if (tag) return [`<${tag}> is never closed.`, `End it with />, as in <${tag} />.`];
  if (/<[A-Z]\w* .*=[“”„‘’«]/.test(line))
    return [
      'This component has curly quotation marks.',
      'Use straight ones, as in table="combat".',
    ];
  if (rest.startsWith('<!--')) return ['MDX has no <!-- comments -->.', 'Write {/* comment */}.'];
  if (/^<https?:/.test(rest)) return ['MDX has no <address> links.', 'Write [text](address).'];
  if (/^<\/?[A-Z]/.test(rest))
    return [
      `The component "${rest}" is not well formed.`,
      'Write it as <Resolver table="combat" />.',
    ];
  if (rest.startsWith('<')) return [`"${rest}" starts with <, which opens a tag in MDX.`, ESCAPE];
  if (line.includes('{#'))
    return ['This {#anchor} is not at the end of a heading.', 'Write it as ## Heading {#anchor}.'];
  if (line.includes('{')) return ['This line has a {, which opens code in MDX.', ESCAPE];
  return [`This is not valid MDX: ${message.replace(/^\d+:\d+: | \(mdx[^()]*\)$/g, '')}.`, ESCAPE];
}

export interface ParsedMdx {
  /** The text that gave these nodes, line for line with the author's. */
  text: string;
  /** The root, and all under it in reading order. */
  nodes: MdastNode[];
}

/** Reports every faulty line, by escaping each in turn. Gives nothing if a component was among them. */
export function parseMdx(folder: Folder, file: string, source: string): ParsedMdx | undefined {
  const excess = pastLimits(source);
  if (excess) return void folder.report({ file }, ...excess);
  // Text pasted from the web has no-break spaces, which the marks of a heading do not take.
  let text = source.replace(/(?<=^#+)\u00a0|\u00a0(?={#[\w-]+}\s*$)|(?<={#[\w-]+} *)\u00a0/gm, ' ');
  let whole = true;
  for (let tries = 0; tries < LIMITS.parses; tries++) {
    try {
      const nodes = nodesOf(mdxToMdast(text, { features: MDX_FEATURES }));
      const kept = keepSigns(text, nodes);
      if (kept === text) return whole ? { text, nodes } : undefined;
      text = kept;
    } catch (cause) {
      if (cause instanceof RangeError) break;
      const { message } = cause as Error;
      const [, line = 0, column = 1] = (/^(\d+):(\d+)/.exec(message) ?? []).map(Number);
      const lines = text.split('\n');
      const faulty = lines[line - 1] ?? '';
      folder.report({ file, line: line || undefined }, ...explain(message, faulty, column));
      const escaped = faulty.replace(MARK, '\\$1').replace(/^([^#].*){#/, '$1#');
      if (escaped === faulty || tries === LIMITS.parses - 1) return undefined;
      whole &&= !/<[A-Z]|{#.*}\s*\S/.test(faulty);
      text = lines.with(line - 1, escaped).join('\n');
    }
  }
  return void folder.report({ file }, ...TOO_DEEP);
}
