/** A whole content folder, read and checked. */
import type { readCharts } from './charts.ts';
import type { readExamples } from './examples.ts';
import type { Fault } from './files/faults.ts';
import type { GameData } from './game.ts';
import type { readSequence } from './sequence.ts';
import type { readSheet } from './sheet.ts';
import type { Edition } from './text/edition.ts';
import type { Page } from './page/page.ts';
import type { SearchRules } from './text/search-rules.ts';

export interface GameWithAids extends GameData {
  sequence: ReturnType<typeof readSequence>;
  charts: ReturnType<typeof readCharts>;
}

export interface Game extends GameWithAids {
  original: string;
  examples: ReturnType<typeof readExamples>;
  sheet: ReturnType<typeof readSheet>;
  editions: Map<string, Edition>;
  /** The MDX pages in their order, without `index`. */
  pages: string[];
}

export interface Language {
  code: string;
  name: string;
  /** The interface strings, with the fallback language's standing in for any that it lacks. */
  strings: Record<string, string>;
  search?: SearchRules;
}

export interface Coverage {
  lang: string;
  /** A game's id, or nothing for the interface. */
  game?: string;
  pages: [done: number, all: number];
  strings: [done: number, all: number];
}

export interface Content {
  /** The folder that it was read from. */
  root: string;
  languages: Language[];
  games: Game[];
  faults: Fault[];
  coverage: Coverage[];
}

/** What the loader needs to know about one MDX component. */
export interface ComponentRule {
  /** The attribute that it needs, and the values that it may have. */
  prop?: { name: string; choices?: (game: Game) => string[] };
  /** It shows what stands between its tags. */
  wraps?: boolean;
  /** The anchors that it puts on the page. */
  anchors?: (game: Game, value: string) => string[];
}

/** A language's own page, or else the original. */
export const pageOf = (game: Game, lang: string, slug: string): Page | undefined =>
  game.editions.get(lang)?.pages.get(slug) ?? game.editions.get(game.original)?.pages.get(slug);

/** A game's MDX pages, in all its languages. */
export const writtenPages = ({ editions }: Game): Page[] =>
  [...editions.values()].flatMap(({ pages }) => [...pages.values()]);

/** The pages that are made from a game's data, unless an MDX page has taken the name. */
export function generatedPages(game: Game): string[] {
  const hasTerms = Object.keys(game.file.data.glossary).length > 0;
  return [
    ...(game.tables.length > 0 ? ['practice', 'log'] : []),
    ...(hasTerms ? ['glossary'] : []),
    'sheet',
  ].filter((slug) => !game.pages.includes(slug));
}
