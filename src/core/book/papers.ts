import type { Game } from './model.ts';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** From the site's root. The name says what it is once it lies among a player's downloads. */
export const pdfPath = (lang: string, game: string, slug: string, paper: Paper): string =>
  `${lang}/${game}/${slug}/${game}-${lang}-${paper}.pdf`;

export const isForPaper = ({ aids }: Game, slug = ''): boolean =>
  Boolean(aids.get(slug)?.page?.forPaper);
