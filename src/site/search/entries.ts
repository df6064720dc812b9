/** A game's rules in one language, each with everything that it may be found by. */
import { offersOf } from '../../core/book/aid.ts';
import { takeOriginals } from '../../core/book/behind.ts';
import { catalogueOf } from '../../core/book/catalogue.ts';
import { notesOfRule } from '../../core/book/marks.ts';
import {
  ownWordings,
  pageOf,
  slugsOf,
  type Content,
  type Game,
  type Term,
} from '../../core/book/model.ts';
import { isBook } from '../../core/book/papers.ts';
import { bookOf, pathOfRule, type Book, type Rule } from '../../core/book/rules.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { sentencesOf } from '../../core/search/excerpt.ts';
import type { Card, CardMark } from '../../core/search/files.ts';
import { keysOfRule } from '../../core/search/keys.ts';
import { headerLabel } from '../../core/tables/sentences/labels.ts';
import { isGrid } from '../../core/tables/steps/list.ts';
import type { Note } from '../../core/tables/types.ts';

export interface SearchEntry {
  card: Card;
  /** Its heading, without the number. */
  title: string;
  /** The ways to type its number. */
  keys: string[];
  /** The glossary's terms for it. */
  terms: Term[];
  /** Its names in the reader's language, beside the title and the terms. */
  names: string[];
  foreign: string[];
  /** What it is found by beside its card's words, such as the odds that head a table's columns. */
  unseen: string;
  /** By their paths, as are the rules that refer to it. A page's parent is its game's home. */
  parent: string;
  citers: string[];
  /** It is on a page of rulings or examples, which comment on the rules. */
  isComment: boolean;
}

/** Longer aliases are ways of asking, which nobody copies from a sheet in another language. */
const isBorrowed = (alias: string): boolean => alias.split(' ').length <= 2;

/** What readers call a page, beside its title. */
function pageNames(t: Translator, slug: string, title: string): string[] {
  const table = t.has(`tables.${slug}.name`) ? [t(`tables.${slug}.name`)] : [];
  const key = `search.names.${table.length > 0 ? 'table' : slug}`;
  return [...table, ...(t.has(key) ? t(key, { title }).split(',') : [])];
}

export const markOf = (t: Translator, { id, standing }: Note): CardMark => ({
  standing,
  label: t(`standing.${standing}`),
  text: t(`notes.${id}.title`),
});

const behindMark = (t: Translator, game: Game, original?: string): CardMark => ({
  standing: 'doubtful',
  label: t('marks.behind'),
  text: original ?? t('marks.withdrawn'),
  ...(original && { lead: t('marks.original'), lang: game.original }),
});

/** An excerpt runs blocks together, so each gets a full stop. */
const asSentences = (...blocks: (string | undefined)[]): string =>
  blocks
    .flatMap((block) => block?.split('\n') ?? [])
    .filter(Boolean)
    .map((line) => (/[\p{L}\p{N})]/u.test(line.slice(-1)) ? `${line}.` : line))
    .join(' ')
    .replace(/\t+/g, ' · ');

const textOf = ({ anchor, page, text }: Rule): string =>
  asSentences(anchor ? '' : page.description, text);

const withTitle = (rule?: Rule): Rule | undefined =>
  !rule?.anchor || rule.title ? rule : withTitle(rule.parent);

/** An item of a list means little without the words that lead to it, which may hold its "not". */
function contextOf(rule: Rule, { pages }: Book): string {
  const { parent, title, page } = rule;
  if (textOf(rule)) {
    const lead = title ? undefined : sentencesOf(asSentences(parent?.text)).at(-1);
    return lead?.endsWith(':') ? lead : '';
  }
  const rules = [...(pages.get(page.slug)?.values() ?? [])];
  const next = rules.slice(rules.indexOf(rule) + 1).find(({ text }) => text);
  if (!next || next.depth <= rule.depth) return '';
  return `${next.title ? `${next.heading}:` : next.heading} ${sentencesOf(asSentences(next.text))[0]}`;
}

function entriesOfPage(content: Content, game: Game, lang: string, slug: string): SearchEntry[] {
  const t = catalogueOf(content, lang, game);
  const page = pageOf(game, lang, slug);
  const others = [...game.wordings.values()].filter((wording) => wording.lang !== lang);
  const own = ownWordings(game, lang);
  const isHome = slug === 'index';
  const title = page?.title ?? t(isHome ? 'title' : `pages.${slug}.title`);
  const about = isHome ? 'summary' : `pages.${slug}.description`;
  const summary = page?.description || !t.has(about) || (page && !isHome) ? '' : t(about);
  const isCommentPage = !!page?.components.some((use) => offersOf(game, use)[0]?.isComment);
  const glossary = Map.groupBy(Object.entries(game.file.data.glossary), ([, rule]) => rule);
  const titles = [
    isHome ? '' : slug,
    ...others.flatMap((other) => [
      pageOf(game, other.lang, slug)?.title ?? '',
      other.strings.get(`tables.${slug}.name`)?.text ?? '',
    ]),
  ];
  const book = bookOf(content, game, lang);
  const odds = game.tables
    .filter(({ id }) => id === slug)
    .flatMap(({ steps }) => steps.filter(isGrid))
    .flatMap(({ columns }) =>
      columns.headers.map((_, at) =>
        headerLabel(catalogueOf(content, lang, game, slug), columns, at),
      ),
    )
    .filter((label) => /\d:\d/.test(label));

  /** An aid's page has no rule. Most only repeat them, so a title and a description are enough. */
  function entryOf(rule?: Rule): SearchEntry {
    const { anchor = '', addenda = [] } = rule ?? {};
    const heading = takeOriginals(rule?.heading ?? title);
    const words = rule
      ? [textOf(rule)]
      : (game.aids.get(slug)?.page?.passages?.(t) ?? []).map(({ text }) => text);
    const body = takeOriginals(asSentences(anchor ? '' : summary, ...words));
    const source = bookOf(content, game, game.original).pages.get(slug)?.get(anchor);
    const marks = [
      ...[
        ...new Set([...heading.originals, ...body.originals]),
        ...addenda.flatMap(({ original }) =>
          original ? asSentences(original.title, original.text) : [],
        ),
      ].map((text) => behindMark(t, game, text)),
      ...(page?.parts.get(anchor)?.behind
        ? [behindMark(t, game, source && `${source.heading}: ${textOf(source)}`)]
        : []),
      ...notesOfRule(game, t, slug, anchor).map((note) => markOf(t, note)),
    ];
    const ids = glossary.get(anchor ? `${slug}#${anchor}` : slug)?.map(([id]) => id) ?? [];
    const foreignTerms = others.flatMap((other) => ids.flatMap((id) => other.terms.get(id) ?? []));
    const above = withTitle(rule);
    const trail = [anchor && !isHome && title, above !== rule && above?.anchor && above.heading];
    return {
      card: {
        game: game.id,
        path: (isHome ? '' : `${slug}/`) + (anchor && `#${anchor}`),
        page: takeOriginals(trail.filter(Boolean).join(' › ')).text || undefined,
        number: rule?.number || undefined,
        heading: heading.text,
        text: body.text,
        context:
          (rule && (anchor || !summary) && takeOriginals(contextOf(rule, book)).text) || undefined,
        ...(marks.length > 0 && { marks }),
        ...(addenda.length > 0 && {
          addenda: addenda.map((each) => ({
            kind: each.kind,
            label: [each.kind, ...(each.kind === 'house-rule' ? ['unofficial'] : [])]
              .map((key) => t(`addenda.${key}`))
              .join(' · '),
            text: asSentences(each.title, each.text),
            lang: each.lang,
          })),
        }),
        lang: rule?.lang === lang ? undefined : rule?.lang,
      },
      title: rule?.number ? takeOriginals(rule.title).text : heading.text,
      keys: rule?.number ? keysOfRule(rule) : [],
      terms: ids.flatMap((id) => own.find(({ terms }) => terms.has(id))?.terms.get(id) ?? []),
      names: [
        ...(anchor ? [] : pageNames(t, slug, title)),
        ...addenda.flatMap((each) => [t(`addenda.${each.kind}`), each.title ?? '']),
      ],
      foreign: [
        ...(anchor ? [] : titles),
        ...foreignTerms.flatMap(({ term, aliases }) => [term, ...aliases.filter(isBorrowed)]),
      ],
      unseen: anchor ? '' : odds.join(' '),
      parent: rule?.parent ? pathOfRule(rule.parent) : '',
      citers: rule ? book.citersOf(rule).map(pathOfRule) : [],
      isComment: !!anchor && isCommentPage,
    };
  }

  const rules = book.pages.get(slug);
  return rules ? [...rules.values()].map(entryOf) : [entryOf()];
}

/** The site's own page for saved games, which no game holds. */
function savedGames(t: Translator): SearchEntry {
  const title = t('site.saved');
  return {
    card: { game: '', path: 'saved/', heading: title, text: t('saved.description') },
    title,
    names: pageNames(t, 'saved', title),
    ...{ keys: [], terms: [], foreign: [], unseen: '', parent: '', citers: [], isComment: false },
  };
}

/** Page by page. */
export const entriesOf = (content: Content, lang: string): SearchEntry[][] => [
  ...content.games.flatMap((game) =>
    slugsOf(game)
      .filter((slug) => !isBook(game, slug))
      .map((slug) => entriesOfPage(content, game, lang, slug)),
  ),
  [savedGames(catalogueOf(content, lang))],
];
