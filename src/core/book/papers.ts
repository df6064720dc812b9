import type { Game } from './model.ts';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** From the site's root. The name says what it is once it lies among a player's downloads, so a book's is `named` after its page too. */
export const pdfPath = (
  lang: string,
  game: string,
  slug: string,
  paper: Paper,
  named = false,
): string => `${lang}/${game}/${slug}/${game}-${named ? `${slug}-` : ''}${lang}-${paper}.pdf`;

/** The section of a sheet that holds the reader's bookmarks. */
export const BOOKMARKS = 'my-bookmarks';

export const isForPaper = ({ aids }: Game, slug = ''): boolean =>
  Boolean(aids.get(slug)?.page?.forPaper);

export const isBook = ({ aids, pages }: Game, slug: string): boolean =>
  Boolean(aids.get(slug)?.page?.isBook) && !pages.includes(slug);

export const hasOwnPages = ({ wordings }: Game, lang: string): boolean =>
  Boolean(wordings.get(lang)?.pages.size);
