/** Cuts a page into its rules, and puts rules together as a page. */
import type { MdastNode } from 'satteri';
import type { Page } from '../../core/book/model.ts';
import { asTagged, type Block, type Part, type PartSource } from '../../core/book/parts.ts';
import type { ParsedMdx } from './mdx.ts';
import { hasWords, isDefinition, pictureFrom, tagger } from './tagged.ts';

/** A block, or one end of a wrapper. */
interface Piece {
  node?: MdastNode;
  source: string;
}

const anchorOf = (node?: MdastNode): string | undefined =>
  node?.type === 'heading'
    ? (node.data as { hProperties?: { id?: string } } | undefined)?.hProperties?.id
    : undefined;

const holdsRules = (node: MdastNode): boolean =>
  node.type === 'mdxJsxFlowElement' &&
  node.children.some((child) => anchorOf(child) ?? holdsRules(child));

/** As a translation leaves the tags round a rule that it lacks. */
const isHollow = (node: MdastNode, lines: string[]): boolean =>
  node.type === 'mdxJsxFlowElement' &&
  /^\s*<\//.test(lines[(node.position?.end.line ?? 0) - 1] ?? '') &&
  node.children.every((child) => isHollow(child, lines));

/** Each takes the lines since the last, so that none is lost. */
function piecesOf(root: MdastNode | undefined, lines: string[]): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  function take(upTo = done, node?: MdastNode): void {
    const source = lines.slice(done, upTo).join('\n');
    done = Math.max(done, upTo);
    if (node || source.trim()) pieces.push({ node, source: source.replace(/^\s*\n|\s+$/g, '') });
  }
  function walk(parent: MdastNode): void {
    for (const node of 'children' in parent ? parent.children : []) {
      if (isHollow(node, lines)) take(node.position?.end.line);
      else if (!holdsRules(node)) take(node.position?.end.line, node);
      else if ('children' in node) {
        take((node.children[0]?.position?.start.line ?? 1) - 1);
        walk(node);
        take(node.position?.end.line);
      }
    }
  }
  if (root) walk(root);
  return pieces;
}

const keyOf = (node: MdastNode): string =>
  (node.type === 'footnoteDefinition' ? '^' : '') + ('identifier' in node ? node.identifier : '');

const blockOf = ({ node, source }: Piece): Block => ({
  source,
  kind: !node ? 'wrapper' : hasWords(node) ? 'text' : 'fixed',
});

/** The blocks before a rule's first words and after its last. A translator never sees them. */
export function edgesOf(blocks: Block[]): [before: Block[], after: Block[]] {
  const isText = ({ kind }: Block): boolean => kind === 'text';
  const first = blocks.findIndex(isText);
  return first < 0
    ? [[], blocks]
    : [blocks.slice(0, first), blocks.slice(blocks.findLastIndex(isText) + 1)];
}

/** `body` is the author's text, with empty lines in place of `matter`. */
export function partsOf(
  { title, description, lang }: Pick<Page, 'title' | 'description' | 'lang'>,
  matter: string,
  body: string,
  { text, nodes }: ParsedMdx,
): Map<string, Part> {
  const pieces = piecesOf(nodes[0], body.split('\n'));
  const defined = new Map(
    nodes
      .filter(isDefinition)
      .toReversed()
      .map((node) => [keyOf(node), node]),
  );
  const sources = new Map(pieces.map(({ node, source }) => [node, source]));
  const groups: [head: Piece, ...Piece[]][] = [[{ source: matter }]];
  const holders = new Set<string | undefined>();
  for (const piece of pieces)
    if (anchorOf(piece.node)) groups.push([piece]);
    else if (!piece.node || !isDefinition(piece.node)) groups.at(-1)?.push(piece);
    else holders.add(groups.at(-1)?.[0].source);
  holders.delete(groups.at(-1)?.[0].source);

  return new Map(
    groups.map(([{ node, source: head }, ...own]): [string, Part] => {
      const tag = tagger(text, lang, defined);
      const heading = node ? tag.line(node).trim() : asTagged(title.replace(/\s+/g, ' '));
      const blocks = own.map(blockOf);
      const [before, after] = edgesOf(blocks);
      const texts = own
        .slice(before.length, own.length - after.length)
        .map((piece) => (piece.node ? tag.blocks([piece.node]) : tag.fixed(piece.source)));
      if (!node && description) {
        tag.shapes.add('about');
        texts.unshift(`<about>${asTagged(description.replace(/\s+/g, ' ').trim())}</about>`);
      }
      const anchor = anchorOf(node) ?? '';
      return [
        anchor,
        {
          anchor,
          head,
          blocks,
          definitions: new Map(
            [...tag.cited].map((key) => [key, sources.get(defined.get(key)) ?? '']),
          ),
          holdsDefinitions: holders.has(head),
          lang,
          depth: node?.type === 'heading' ? node.depth : 1,
          line: node?.position?.start.line ?? 1,
          heading,
          text: tag.finish(texts.join('\n\n')),
          tags: tag.tags,
          shapes: tag.shapes,
        },
      ];
    }),
  );
}

/** The same rule, with all its Markdown changed. */
export const edited = <Source extends PartSource>(
  part: Source,
  change: (source: string) => string,
): Source => ({
  ...part,
  head: part.anchor ? change(part.head) : part.head,
  blocks: part.blocks.map((block) => ({ ...block, source: change(block.source) })),
  definitions: new Map([...part.definitions].map(([key, source]) => [key, change(source)])),
});

/** For another language's page, whose folder does not have its pictures. */
export const borrowed = (part: Part): Part =>
  edited(part, (source) =>
    source.replace(
      /(!\[(?:\\.|[^\]\\])*\]\(\s*<?)([^\s)>]+)/g,
      (_, start: string, address: string) => start + pictureFrom(part.lang, address),
    ),
  );

/** Rules from different pages may each have a footnote 1. */
function withOwnFootnotes(part: PartSource, defined: Map<string, string>): PartSource {
  const names = new Map<string, string>();
  for (const [key, source] of part.definitions) {
    let name = key;
    const isTaken = (): boolean =>
      name === key
        ? (defined.get(key) ?? source) !== source
        : defined.has(name) || part.definitions.has(name);
    for (let count = 2; key.startsWith('^') && isTaken(); count++) name = `${key}-${count}`;
    names.set(key, name);
  }
  const renamed = edited(part, (source) =>
    source.replace(/(?<!\\)\[(\^[^\]\s]+)\]/g, (typed, key: string) => {
      const name = names.get(key.toLowerCase());
      return name && name !== key.toLowerCase() ? `[${name}]` : typed;
    }),
  );
  for (const [key, source] of renamed.definitions)
    if (!defined.has(names.get(key) ?? key)) defined.set(names.get(key) ?? key, source);
  return renamed;
}

export function pageText(parts: PartSource[]): string {
  const defined = new Map<string, string>();
  const last: string[] = [];
  const blocks = parts.flatMap((part) => {
    const known = defined.size;
    const { head, blocks: own } = withOwnFootnotes(part, defined);
    const fresh = known < defined.size ? [...defined.values()].slice(known) : [];
    if (!part.holdsDefinitions) last.push(...fresh.splice(0));
    return [head, ...own.map(({ source }) => source), ...fresh];
  });
  return `${[...blocks, ...last].filter(Boolean).join('\n\n')}\n`;
}

/**
 * A translation in its original's order. `choose` is given the translation's rule if there is one,
 * and a rule that only the translation has stays after the one that it followed.
 */
export function laidOut(
  original: Map<string, PartSource>,
  own: Map<string, PartSource>,
  choose: (source: PartSource, translated?: PartSource) => PartSource | undefined,
): PartSource[] {
  const isWrapper = ({ kind }: Block): boolean => kind === 'wrapper';
  const tailAt = ({ blocks }: PartSource): number =>
    blocks.findLastIndex((block) => !isWrapper(block)) + 1;
  let last = '';
  const followers = Map.groupBy(own.values(), ({ anchor }) =>
    original.has(anchor) ? void (last = anchor) : last,
  );
  return [...original.values()].flatMap((source) => {
    const translated = own.get(source.anchor);
    const chosen = choose(source, translated?.head ? translated : undefined);
    const parts = [chosen ?? [], followers.get(source.anchor) ?? []].flat();
    // The tags between rules are the original's, since a rule that is left out takes none with it.
    const wrappers = chosen ? source.blocks.slice(tailAt(source)) : source.blocks.filter(isWrapper);
    return [
      ...parts.map((part) => ({ ...part, blocks: part.blocks.slice(0, tailAt(part)) })),
      { anchor: '', head: '', blocks: wrappers, definitions: new Map() },
    ];
  });
}
