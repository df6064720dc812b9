/** An entry for each rule: its title on the first line, and then its text. */
import { originalPages } from '../../core/book/model.ts';
import {
  headingOf,
  holdsNumber,
  labelOf,
  type Label,
  type Numbering,
} from '../../core/book/numbers.ts';
import { nameOf, TAG, type Part, type PartSource, type Tag } from '../../core/book/parts.ts';
import { bookOf, numberingIn, type Rule } from '../../core/book/rules.ts';
import { edgesOf, pageText } from '../page/parts.ts';
import type { Desk, Entry } from './entry.ts';
import { Refusal, untagger } from './untag.ts';
import { withFrontMatter } from './yaml-values.ts';

/** A number stays out of the translator's way, unless it has a word to translate, as in "Article 4". */
const titleOf = (label: Label): string => (label.word ? headingOf(label) : label.title);

const joined = (title: string, text: string): string => [title, text].filter(Boolean).join('\n\n');

const NOTES: Record<Tag['kind'], string> = {
  a: 'links to',
  img: 'describes the picture',
  fn: 'is a footnote',
  g: 'stands for',
  x: 'stands for',
};
const shownAs = (name: string): string => (name.startsWith('x') ? `<${name}/>` : `<${name}>`);
const noteOf = ([name, { kind, open }]: [string, Tag]): string =>
  `${shownAs(name)} ${NOTES[kind]} ${open.replace(/\s+/g, ' ').slice(0, 80)}`.trim();

/** The translation with the original's name for each tag that they share, and the tags of both. */
function aligned(
  source: Part,
  own: Part,
): Pick<Part, 'heading' | 'text' | 'tags'> & { names: string[] } {
  const [tags, free, names] = [
    new Map(source.tags),
    new Map(source.tags),
    new Map<string, string>(),
  ];
  const fits: ((mine: Tag, its: Tag) => boolean)[] = [
    (mine, its) => mine.open === its.open,
    // A translation may have a picture of its own, and one that is behind an old link.
    ({ kind }) => kind === 'img' || (kind === 'a' && !!own.behind),
  ];
  for (const fit of fits)
    for (const [name, tag] of [...own.tags].filter(([each]) => !names.has(each))) {
      const [found] = [...free].find(([, its]) => its.kind === tag.kind && fit(tag, its)) ?? [];
      if (!found) continue;
      names.set(name, found);
      free.delete(found);
      if (tag.kind === 'img' && !own.behind) tags.set(found, tag);
    }
  for (const [name, tag] of [...own.tags].filter(([each]) => !names.has(each))) {
    names.set(name, `${tag.kind}${tags.size + 1}`);
    tags.set(`${tag.kind}${tags.size + 1}`, tag);
  }
  const renamed = (text: string): string =>
    text.replace(TAG, (typed, _, name: string) =>
      typed.replace(
        /\d+/,
        (digits) => names.get(name.replace('cap', 'img'))?.replace(/\D+/, '') ?? digits,
      ),
    );
  return {
    heading: renamed(own.heading),
    text: renamed(own.text),
    tags,
    names: [...own.tags.keys()].map((name) => names.get(name) ?? name),
  };
}

interface Pair {
  source: Part;
  own?: Part;
  /** Reads the heading of a rule in either language. */
  labelIn: (heading: string, lang: string) => Label;
  lang: string;
}

function ruleOf({
  source,
  own,
  labelIn,
  lang,
}: Pair): Pick<Entry, 'source' | 'target' | 'notes'> & { read: (text: string) => PartSource } {
  const { anchor } = source;
  const label = labelIn(source.heading, source.lang);
  const mine = own && aligned(source, own);
  const ownLabel = mine && labelIn(mine.heading, lang);
  const [title, tags] = [titleOf(label), mine?.tags ?? source.tags];
  const ownTitle = label.word ? mine?.heading : ownLabel && titleOf(ownLabel);
  // What a sound translation has done without, it may go on doing without.
  const needed =
    mine && !own?.behind
      ? mine.names.filter((name) => source.tags.has(name))
      : [...source.tags.keys()];

  function headingFrom(typed: string): string {
    if (!title) return [label.label, ownLabel?.title].filter(Boolean).join(' ');
    if (
      /\.$/.test(typed) &&
      !/\.$/.test(title) &&
      typed.split(' ').length > 3 + title.split(' ').length
    )
      throw new Refusal('starts with a sentence, where its first line should be the title');
    if (label.word && !holdsNumber(typed, label.number))
      throw new Refusal(`lacks the number ${label.number} in its first line`);
    if (label.word || !label.number) return typed;
    const again = labelIn(typed, lang);
    return again.number === label.number ? typed : `${label.label} ${typed}`;
  }

  function read(typed: string): PartSource {
    const [first = '', ...others] = typed.split('\n');
    const untag = untagger(anchor, { tags, shapes: source.shapes.union(own?.shapes ?? new Set()) });
    const heading = headingFrom(first.trim());
    const [, before = title ? others.join('\n') : typed, about, after = ''] =
      (!anchor && /^(.*?)<about>(.*?)<\/about>(.*)$/s.exec(others.join('\n'))) || [];
    if (source.shapes.has('about') && !about?.trim() && (!own || own.shapes.has('about')))
      throw new Refusal('lacks <about>…</about>');
    const head = anchor
      ? `${'#'.repeat(source.depth)} ${untag.heading(heading)} {#${anchor}}`
      : withFrontMatter(own?.head ?? '', {
          title: untag.plain(heading),
          ...(about && { description: untag.plain(about) }),
        });
    const body = untag.body(before + after);
    if (
      !body &&
      [source, own ?? source].every(({ blocks }) => blocks.some(({ kind }) => kind === 'text'))
    )
      throw new Refusal('has a title and no text. The first line is the title');

    const lost = needed.filter((name) => !untag.used.includes(name));
    if (lost.length > 0)
      throw new Refusal(
        `lacks ${lost.map((name) => noteOf([name, tags.get(name) as Tag]).replace(' ', ', which ')).join('; and ')}`,
      );
    const order = (names: string[]): string =>
      names.filter((name) => tags.get(name)?.isBlock).join();
    if (
      ![[...source.tags.keys()], mine?.names ?? []].some(
        (names) => order(names) === order(untag.used),
      )
    )
      throw new Refusal('has its <x…/> lines in another order than the original');
    const [top, end] = edgesOf((own ?? source).blocks);
    return {
      anchor,
      head,
      blocks: [...top, ...(body ? [{ source: body, kind: 'text' as const }] : []), ...end],
      definitions: untag.definitions,
    };
  }

  return {
    source: joined(title, source.text),
    target: mine ? joined(title && (ownTitle || title), mine.text) : '',
    notes: [
      ...(title && source.text ? ['The first line is the title.'] : []),
      ...(source.shapes.has('about')
        ? ['<about> is one sentence for the cards that lead here.']
        : []),
      ...[...tags].map(noteOf),
    ],
    read,
  };
}

function trailOf(rule?: Rule): string[] {
  return rule ? [...trailOf(rule.parent), rule.heading] : [];
}

export function ruleEntries({ content, game, original, wording }: Desk): Entry[] {
  if (!game) return [];
  const book = bookOf(content, game, game.original);
  const numbering = (lang: string): Numbering => numberingIn(content, lang);
  const pages = originalPages(game);
  return pages.flatMap(({ slug, file, parts }) =>
    [...parts.values()].flatMap((source): Entry | [] => {
      const { anchor, line } = source;
      const labelIn: Pair['labelIn'] = (heading, lang) =>
        anchor || slug !== 'index'
          ? labelOf(heading, numbering(lang))
          : { number: '', label: '', title: heading };
      const written = wording.pages.get(slug)?.parts.get(anchor);
      const own = written?.head ? written : undefined;
      const { read, ...shown } = ruleOf({ source, own, labelIn, lang: wording.lang });
      if (!shown.source) return [];
      const rule = book.pages.get(slug)?.get(anchor);
      const [heading = '', ...text] = own?.behind?.was?.split('\n\n') ?? [];
      return {
        ...shown,
        id: nameOf(slug, anchor),
        kind: 'rules',
        name: nameOf(slug, anchor),
        behind: own?.behind,
        earlier: joined(titleOf(labelIn(heading, original.lang)), text.join('\n\n')) || undefined,
        number: rule?.number,
        context: trailOf(rule).join(' › '),
        place: { file, line },
        edit(typed) {
          const part = read(typed);
          return { slug, part, isSame: !!own && pageText([part]) === pageText([own]) };
        },
      };
    }),
  );
}
