/** Parses MDX, and explains the marks that are harmless in prose but are code here. */
import { mdxToMdast, type MdastNode } from 'satteri';
import type { Folder } from '../files/folder.ts';

export const MDX_FEATURES = { headingAttributes: true };

const MOST_FAULTS = 20;
const DEEPEST = 200;
const MARK = /(?<!\\)(<|{(?!#[\w-]+}\s*$))/g;
const ESCAPE = 'In prose, write < as \\< and { as \\{.';

export function* walk(node: MdastNode): Generator<MdastNode> {
  yield node;
  if ('children' in node) for (const child of node.children) yield* walk(child);
}

/** The parser is native code, and deep enough brackets would end the whole process. */
function isTooDeep(source: string): boolean {
  let depth = 0;
  for (const [mark] of source.matchAll(/[()[\]{}]/g)) {
    depth = Math.max(0, depth + ('([{'.includes(mark) ? 1 : -1));
    if (depth > DEEPEST) return true;
  }
  return new RegExp(`^(?:[ \\t]{0,4}(?:>|[-*+] )){${DEEPEST}}`, 'm').test(source);
}

function explain(message: string, line: string, column: number): [found: string, mend: string] {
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

/** Reports every faulty line, by escaping each in turn. Gives nothing if a component was among them. */
export function parseMdx(folder: Folder, file: string, source: string): MdastNode | undefined {
  const tooDeep = (): undefined =>
    void folder.report(
      { file },
      `This page nests over ${DEEPEST} levels deep.`,
      'Close its brackets and tags, and flatten its lists and quotations.',
    );
  if (isTooDeep(source)) return tooDeep();
  const lines = source.split(/\r\n|\r|\n/);
  let whole = true;
  for (let tries = 0; tries < MOST_FAULTS; tries++) {
    try {
      const tree = mdxToMdast(lines.join('\n'), { features: MDX_FEATURES });
      checkCode(folder, file, [...walk(tree)]);
      return whole ? tree : undefined;
    } catch (cause) {
      if (cause instanceof RangeError) return tooDeep();
      const { message } = cause as Error;
      const [, line = 0, column = 1] = (/^(\d+):(\d+)/.exec(message) ?? []).map(Number);
      const text = lines[line - 1] ?? '';
      folder.report({ file, line: line || undefined }, ...explain(message, text, column));
      const escaped = text.replace(MARK, '\\$1').replace(/^([^#].*){#/, '$1#');
      if (escaped === text) break;
      whole &&= !/<[A-Z]|{#.*}\s*\S/.test(text);
      lines[line - 1] = escaped;
    }
  }
  return undefined;
}

const STATEMENT =
  /^(import\s*(['"]|[\w{*][^]*?\bfrom\s*['"])|export\s+(const|let|default|function|async|class|[{*]))/;
const HARMLESS = /^\s*(\/\*[^]*\*\/|'[^']*'|"[^"]*")?\s*$/;

/** `{x}` parses, and then fails in the build. A page that brings code of its own is left to its author. */
function checkCode(folder: Folder, file: string, nodes: MdastNode[]): void {
  const hasCode = nodes.some((node) => node.type === 'mdxjsEsm' && STATEMENT.test(node.value));
  for (const node of nodes) {
    const place = { file, line: node.position?.start.line };
    if (node.type === 'mdxjsEsm' && !STATEMENT.test(node.value))
      folder.report(
        place,
        `A paragraph that starts with "${node.value.slice(0, 6)}" is code in MDX.`,
        'Start it with a capital letter, or another word.',
      );
    if (
      (node.type === 'mdxTextExpression' || node.type === 'mdxFlowExpression') &&
      !hasCode &&
      !HARMLESS.test(node.value)
    )
      folder.report(place, `"{${node.value.slice(0, 40)}}" would run as code.`, ESCAPE);
  }
}
