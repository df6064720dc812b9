/** A game's rules in one language, each with everything that it may be found by. */
import type { Translator } from '../../i18n/translator.ts';
import { pageOf, type Game } from '../../load/model.ts';
import type { Term } from '../../load/text/edition.ts';
import type { Note } from '../../rules/types.ts';
import { takeOriginals } from '../../site/behind.ts';
import { notesOfRule } from '../../site/marks.ts';
import type { Card, CardMark } from '../types.ts';
import type { PageText } from './sections.ts';

export interface Rule {
  card: Card;
  /** The glossary's terms for it. */
  terms: Term[];
  /** Its names in the reader's language, beside the heading and the terms. */
  names: string[];
  foreign: string[];
  /** The titles of its game and page. */
  context: string[];
  /** It is on a page of rulings or examples, which comment on the rules. */
  isAside: boolean;
}

const ASIDES = ['Notes', 'Replay', 'Guided'];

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
export function rulesOf(
  game: Game,
  t: Translator,
  slug: string,
  page: PageText,
  original?: PageText,
): Rule[] {
  const others = [...game.editions.values()].filter(({ lang }) => lang !== t.lang);
  const own = game.editions.get(t.lang)?.terms;
  const title = page.sections[0]?.heading ?? '';
  const components = pageOf(game, t.lang, slug)?.components ?? [];
  const tableName = `tables.${slug}.name`;

  return page.sections.map(({ anchor, ...section }) => {
    const [heading, body] = [takeOriginals(section.heading), takeOriginals(section.text)];
    const twin = original?.sections.find((each) => each.anchor === anchor);
    const badge = { standing: 'doubtful', label: t('marks.behind') } as const;
    const behind = { ...badge, lead: t('marks.original'), lang: game.original };
    const marks = [
      ...[...new Set([...heading.originals, ...body.originals])].map((text) => ({
        ...behind,
        text,
      })),
      ...(twin ? [{ ...behind, text: `${twin.heading}: ${twin.text}` }] : []),
      ...(original && !twin ? [{ ...badge, text: t('marks.withdrawn') }] : []),
      ...notesOfRule(game, t, slug, anchor).map((note) => markOf(t, note)),
    ];
    const address = anchor ? `${slug}#${anchor}` : slug;
    const ids = Object.entries(game.file.data.glossary).flatMap(([id, rule]) =>
      rule === address ? id : [],
    );
    const titles = [
      slug === 'index' ? '' : slug,
      ...others.flatMap(({ lang, strings }) => [
        pageOf(game, lang, slug)?.title ?? '',
        strings.get(tableName)?.text ?? '',
      ]),
    ];
    const foreignTerms = others.flatMap(({ terms }) => ids.flatMap((id) => terms.get(id) ?? []));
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
      terms: ids.flatMap((id) => own?.get(id) ?? []),
      names: anchor ? [] : pageNames(t, slug, title),
      foreign: [
        ...(anchor ? [] : titles),
        ...foreignTerms.flatMap(({ term, aliases }) => [term, ...aliases.filter(isBorrowed)]),
      ],
      context: [t('title'), title],
      isAside: !!anchor && components.some(({ name }) => ASIDES.includes(name)),
    };
  });
}

export const ownNames = ({ card, terms, names }: Rule): string[] => [
  card.heading,
  ...terms.flatMap(({ term, aliases }) => [term, ...aliases]),
  ...names,
];

export const ownText = ({ card, terms }: Rule): string =>
  [card.text, ...terms.map(({ definition }) => definition)].join(' ');
