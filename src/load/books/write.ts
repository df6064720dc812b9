/** Names a book's pages and rules, and writes the pages with their links, pictures and footnotes. */
import type { Nodes, RootContent } from 'mdast';
import { stringify } from 'yaml';
import { headingOf } from '../../core/book/numbers.ts';
import { filesFrom, Folder } from '../../core/files/folder.ts';
import { parseMdx } from '../page/mdx.ts';
import { mdxHeading, mdxOf } from './mdx.ts';
import { slugOf } from './names.ts';
import { rewrite, textOf } from './nodes.ts';
import type { BookPage } from './pages.ts';
import type { Section } from './sections.ts';
import type { Book } from './structure.ts';

function idOf({ number, word = '', title, parts }: Section): string {
  // Steps and phases are numbered afresh, so their titles tell them apart.
  const isOwn = parts.length > 1 || (number && !slugOf(title));
  return isOwn ? `r${slugOf(number)}` : slugOf(title) || slugOf(`${word} ${number}`) || 'section';
}

export interface WrittenBook {
  /** By slug, in order. */
  pages: Map<string, string>;
  /** Where each section is, as a link to it is written. */
  addresses: Map<Section, string>;
  /** The links that lead nowhere, or to something unsafe, and are now text. */
  lostLinks: string[];
}

interface Names {
  /** Gives a slug or an anchor that the game does not have yet. */
  fresh: (wanted: string) => string;
  /** The slug of the first page, if it is to be the game's home. */
  home?: string;
  /** What each picture is called in the game's folder. */
  pictures: Map<string, string>;
}

const keyOf = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function writePages(
  pages: BookPage[],
  { footnotes }: Book,
  { fresh, home, pictures }: Names,
): WrittenBook {
  const slugs = pages.map(({ title, head }, at) =>
    at === 0 && home
      ? home
      : fresh(slugOf(head?.title ?? title) || slugOf(`chapter ${head?.number ?? ''}`)),
  );
  const addresses = new Map<Section, string>();
  const targets = new Map<string, string>();
  const byWords = new Map<string, string>();
  pages.forEach(({ head, passages }, at) => {
    for (const { section } of passages.filter(({ hasHeading }) => hasHeading)) {
      const address = `${slugs[at]}${section === head ? '' : `#${fresh(idOf(section))}`}`;
      addresses.set(section, address);
      for (const anchor of section.anchors) if (!targets.has(anchor)) targets.set(anchor, address);
      // Markdown's own anchors are made of a heading's words, and so is many a link's text.
      for (const words of [headingOf(section), section.title].map(keyOf))
        if (/\p{L}/u.test(words) && !byWords.has(words)) byWords.set(words, address);
    }
  });

  const lostLinks: string[] = [];
  function linkTo(url: string, text: string, from: string): string | undefined {
    const outside = URL.parse(url);
    if (outside) return /^(https?|mailto|tel):$/.test(outside.protocol) ? outside.href : undefined;
    const anchor = decoded(url.split('#')[1] ?? '');
    const address = targets.get(anchor) ?? byWords.get(keyOf(anchor)) ?? byWords.get(keyOf(text));
    return address?.startsWith(`${from}#`) ? address.slice(from.length) : address;
  }

  const written = pages.map(({ title, head, passages }, at): [string, string] => {
    const slug = slugs[at] ?? '';
    const cited: string[] = [];
    function settle(node: Nodes): Nodes | Nodes[] {
      if (node.type === 'image') {
        const name = pictures.get(node.url);
        return name
          ? { ...node, url: `../pictures/${name}` }
          : { type: 'text', value: [node.alt, node.title].filter(Boolean).join(' ') };
      }
      if (node.type === 'footnoteReference') {
        if (!footnotes.has(node.identifier))
          return { type: 'text', value: `[${node.label ?? node.identifier}]` };
        if (!cited.includes(node.identifier)) cited.push(node.identifier);
        return { type: 'footnoteReference', identifier: `${cited.indexOf(node.identifier) + 1}` };
      }
      if (node.type !== 'link') return node;
      const url = linkTo(node.url, textOf(node), slug);
      if (!url) lostLinks.push(node.url);
      return url && node.children.length > 0 ? { ...node, url } : node.children;
    }
    const bodies = passages.map(({ blocks }) => rewrite(blocks, settle));
    const notes: RootContent[] = [];
    // A footnote may cite another, which then joins the list.
    for (const [nth, name] of cited.entries())
      notes.push({
        type: 'footnoteDefinition',
        identifier: `${nth + 1}`,
        children: rewrite(footnotes.get(name)?.children ?? [], settle),
      });

    function bodyOf(isWary: boolean): string {
      const above: number[] = [];
      const parts = passages.flatMap(({ section, level, hasHeading }, nth) => {
        const text = mdxOf(bodies[nth] ?? [], isWary);
        if (!hasHeading || section === head) return text;
        while ((above.at(-1) ?? -1) >= level) above.pop();
        const depth = Math.min(6, above.push(level) + 1);
        const id = addresses.get(section)?.split('#')[1] ?? '';
        return [mdxHeading(depth, section.label, section.title, id, isWary), text];
      });
      return [...parts, mdxOf(notes, isWary)]
        .filter(Boolean)
        .map((part) => `\n${part}\n`)
        .join('');
    }
    const body = bodyOf(false);
    const trial = new Folder(filesFrom([]));
    parseMdx(trial, slug, body);
    const matter = stringify({ title }, { singleQuote: true, lineWidth: 0 });
    return [slug, `---\n${matter}---\n${trial.faults.length > 0 ? bodyOf(true) : body}`];
  });
  return { pages: new Map(written), addresses, lostLinks };
}
