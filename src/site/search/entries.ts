/** A game's rules in one language, each with everything that it may be found by. */
import { offersOf } from '../../core/book/aid.ts';
import { takeOriginals } from '../../core/book/behind.ts';
import { notesOfRule } from '../../core/book/marks.ts';
import { pageOf, type Game, type Term } from '../../core/book/model.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import type { Card, CardMark } from '../../core/search/files.ts';
import { keywordsOf, type Grammar, type Word } from '../../core/search/grammar.ts';
import type { Note } from '../../core/tables/types.ts';
import type { PageText } from './sections.ts';

export interface SearchEntry {
  card: Card;
  /** The glossary's terms for it. */
  terms: Term[];
  /** The keywords of its text and of its terms' definitions. */
  words: Word[];
  /** Its names in the reader's language, beside the heading and the terms. */
  names: string[];
  foreign: string[];
  /** The titles of its game and page. */
  context: string[];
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

/** `original` is given for a page that is behind. */
export function entriesOf(
  game: Game,
  t: Translator,
  grammar: Grammar,
  slug: string,
  page: PageText,
  original?: PageText,
): SearchEntry[] {
  const others = [...game.wordings.values()].filter(({ lang }) => lang !== t.lang);
  const own = game.wordings.get(t.lang)?.terms;
  const title = page.sections[0]?.heading ?? '';
  const components = pageOf(game, t.lang, slug)?.components ?? [];
  const isCommentPage = components.some((use) => offersOf(game, use)[0]?.isComment);
  const glossary = Map.groupBy(Object.entries(game.file.data.glossary), ([, rule]) => rule);
  const titles = [
    slug === 'index' ? '' : slug,
    ...others.flatMap(({ lang, strings }) => [
      pageOf(game, lang, slug)?.title ?? '',
      strings.get(`tables.${slug}.name`)?.text ?? '',
    ]),
  ];
  const badge = { standing: 'doubtful', label: t('marks.behind') } as const;
  const behind = { ...badge, lead: t('marks.original'), lang: game.original };

  return page.sections.map(({ anchor, ...section }) => {
    const [heading, body] = [takeOriginals(section.heading), takeOriginals(section.text)];
    const source = original?.sections.find((each) => each.anchor === anchor);
    const marks = [
      ...[...new Set([...heading.originals, ...body.originals])].map((text) => ({
        ...behind,
        text,
      })),
      ...(source ? [{ ...behind, text: `${source.heading}: ${source.text}` }] : []),
      ...(original && !source ? [{ ...badge, text: t('marks.withdrawn') }] : []),
      ...notesOfRule(game, t, slug, anchor).map((note) => markOf(t, note)),
    ];
    const ids = glossary.get(anchor ? `${slug}#${anchor}` : slug)?.map(([id]) => id) ?? [];
    const foreignTerms = others.flatMap((other) => ids.flatMap((id) => other.terms.get(id) ?? []));
    const terms = ids.flatMap((id) => own?.get(id) ?? []);
    return {
      card: {
        game: game.id,
        path: (slug === 'index' ? '' : `${slug}/`) + (anchor && `#${anchor}`),
        page: anchor && slug !== 'index' ? title : undefined,
        heading: heading.text,
        text: body.text,
        ...(marks.length > 0 && { marks }),
        lang: page.lang,
      },
      terms,
      words: keywordsOf(
        grammar,
        [body.text, ...terms.map(({ definition }) => definition)].join(' '),
      ),
      names: anchor ? [] : pageNames(t, slug, title),
      foreign: [
        ...(anchor ? [] : titles),
        ...foreignTerms.flatMap(({ term, aliases }) => [term, ...aliases.filter(isBorrowed)]),
      ],
      context: [t('title'), title],
      isComment: !!anchor && isCommentPage,
    };
  });
}

export const ownNames = ({ card, terms, names }: SearchEntry): string[] => [
  card.heading,
  ...terms.flatMap(({ term, aliases }) => [term, ...aliases]),
  ...names,
];
