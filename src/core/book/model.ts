/** A whole content folder, read and checked. */
import type { Fault, Place } from '../files/faults.ts';
import type { Files } from '../files/folder.ts';
import type { YamlFile } from '../files/yaml.ts';
import type { Strings } from '../i18n/strings.ts';
import type { ChainStep } from '../play/types.ts';
import type { SearchSettings } from '../search/grammar.ts';
import type { Input, Note, Table } from '../tables/types.ts';
import type { WrittenAddendum } from './addenda.ts';
import type { GameAid } from './aid.ts';
import type { Catalogue } from './catalogue.ts';
import type { Numbering, NumberWords } from './numbers.ts';
import type { Part } from './parts.ts';
import type { Printing } from './printings.ts';
import type { Book } from './rules.ts';

export interface ComponentUse {
  name: string;
  props: Record<string, string>;
  /** There is something between its tags. */
  wraps: boolean;
  line?: number;
}

export interface Outline {
  headings: { id: string; text: string; depth: number; line?: number }[];
  /** The plain text of each block or row, with tabs between cells. A footnote stands where it is cited. */
  texts: { text: string; line?: number }[];
  links: { href: string; line?: number }[];
  components: ComponentUse[];
  /** The files that it shows, by the name that it gives them. */
  pictures: Map<string, string>;
  /** Its imports and exports, which may name components of its own. */
  declarations: string;
  /** What its Content-Security-Policy must let in. */
  has: { style?: boolean; code?: boolean };
}

/** One MDX file, read and checked. */
export interface Page extends Outline {
  title: string;
  description?: string;
  slug: string;
  /** That of its title and opening. */
  lang: string;
  file: string;
  source: string;
  /** What the build compiles in place of the file: the very text that was checked, line for line. */
  checked: string;
  /** By anchor, with the opening first. */
  parts: Map<string, Part>;
}

export interface Term {
  term: string;
  definition: string;
  aliases: string[];
  falseFriend?: string;
  place: Place;
}

export type TextKind = 'rules' | 'strings';

/** What is remembered of one translated text. The first four are hashes. */
export interface Fingerprint {
  /** The original that it was made from. */
  from: string;
  /** The two texts as they were last seen. */
  translation: string;
  original: string;
  /** The translation when the original last changed. */
  before: string;
  /** The words of the original that it was made from, if they are known. */
  was?: string;
  /** A hash of the name of the translator whose file last changed it. */
  by?: string;
  /** Two hashes: of the rule as a translated book had it, whatever its numbers, and as it was written here. */
  book?: string;
  /** An author has seen that its figures differ, and keeps it so. */
  isMeant?: boolean;
}

export type TranslationRecord = Record<TextKind, Map<string, Fingerprint>>;

/** A translated rule, string or term whose original has changed. */
export interface Behind {
  kind: TextKind;
  name: string;
  was?: string;
  /** It was edited after its original was, and no figure says that it is still the old one. */
  redone: boolean;
  /** No record says what it was made from, so the files' times or its figures had to tell. */
  unrecorded: boolean;
}

/** A game in one language: only what was written in it, with nothing standing in. */
export interface Wording {
  lang: string;
  path: string;
  strings: Strings;
  terms: Map<string, Term>;
  addenda: Map<string, WrittenAddendum>;
  pages: Map<string, Page>;
  /** Those of its pages that lack a rule, as a reader gets them. */
  filled: Map<string, Page>;
  /** A file of strings was too faulty to read, so what is missing cannot be told. */
  partial?: boolean;
  behind: Behind[];
  /** What a translation's `translated.json` should now hold, unless a fault hides that. */
  record?: TranslationRecord;
}

/** A game's figures, which are the same in every language. */
export interface GameData {
  id: string;
  file: YamlFile<{
    original: string;
    complete: string[];
    accent: string;
    pages: string[];
    glossary: Record<string, string>;
  }>;
  inputs: Input[];
  /** Every table in the folder, even one too faulty to be in `tables`. */
  tableIds: string[];
  tables: Table[];
  /** The cells of its text tables, as strings of the original. */
  sentences: Strings;
  chain: ChainStep[];
  notes: Note[];
}

export interface Game extends GameData {
  original: string;
  wordings: Map<string, Wording>;
  /** The MDX pages in their order, without `index`. */
  pages: string[];
  /** For each book that was imported, its printings with the oldest first. */
  printings: Printing[][];
  /** What each aid has made of the game, by the aid's id and in the order of their list. */
  aids: Map<string, GameAid>;
}

export interface Language {
  code: string;
  name: string;
  /** The interface strings, with the fallback language's standing in for any that it lacks. */
  strings: Record<string, string>;
  search?: SearchSettings;
  numbering: Numbering;
  /** What that was made from. */
  numberWords: NumberWords[];
  /** Its own locale says how it spells small numbers. */
  hasNumberWords: boolean;
}

export interface Coverage {
  lang: string;
  /** A game's id, or nothing for the interface. */
  game?: string;
  /** By page. */
  rules: Map<string, [done: number, all: number]>;
  strings: [done: number, all: number];
}

/** What site.yaml says. A picture is its path in the content folder. */
export interface Branding {
  /** By language. One name for them all is under ''. */
  names: Record<string, string>;
  logo?: string;
  covers: Map<string, string>;
}

export interface Content {
  /** Where it was read from. */
  root: string;
  files: Files;
  branding: Branding;
  languages: Language[];
  games: Game[];
  faults: Fault[];
  coverage: Coverage[];
  /** What an imported table starts with, in a language or the nearest that has them. */
  starterWords: (lang: string) => Record<string, string>;
  /** Those that `catalogueOf` has made. */
  catalogues: Map<string, Catalogue>;
  /** Those that `bookOf` has made. */
  books: Map<string, Book>;
}

/** `es-419` and then `es`. */
export const withParents = (lang: string): string[] =>
  lang.split('-').map((_, at, subtags) => subtags.slice(0, subtags.length - at).join('-'));

/** Where a reader's words come from, in turn: their language, its parent, and the original. */
export function wordingsFor({ wordings, original }: Game, lang: string): Wording[] {
  const codes = [...withParents(lang), original];
  return codes.slice(0, codes.indexOf(original) + 1).flatMap((code) => wordings.get(code) ?? []);
}

/** Whether a text in this language is the original, standing in for the reader's. */
export const standsIn = ({ original }: Game, lang: string, textLang: string): boolean =>
  textLang === original && !withParents(lang).includes(original);

/** Those of `wordingsFor` that count as the reader's own language. */
export const ownWordings = (game: Game, lang: string): Wording[] =>
  wordingsFor(game, lang).filter((wording) => !standsIn(game, lang, wording.lang));

export const isMixed = ({ lang, parts }: Page): boolean =>
  [...parts.values()].some((part) => part.lang !== lang);

/** A page as a reader of this language gets it. */
export function pageOf(game: Game, lang: string, slug: string): Page | undefined {
  const nearest = wordingsFor(game, lang).find(({ pages }) => pages.has(slug));
  return nearest?.filled.get(slug) ?? nearest?.pages.get(slug);
}

/** A game's written pages in their order, as a reader of this language gets them. */
export const pagesIn = (game: Game, lang: string): Page[] =>
  ['index', ...game.pages].flatMap((slug) => pageOf(game, lang, slug) ?? []);

/** A game's MDX pages as readers get them, in all its languages. */
export const writtenPages = ({ wordings }: Game): Page[] =>
  [...wordings.values()].flatMap(({ pages, filled }) => [
    ...new Map([...pages, ...filled]).values(),
  ]);

/** The pages that aids make, unless an MDX page has taken the name. */
export const generatedPages = ({ aids, pages }: Game): string[] =>
  [...aids].flatMap(([id, { page }]) => (page && !pages.includes(id) ? id : []));

/** Every page of a game, written or generated, starting with `index`. */
export const slugsOf = (game: Game): string[] => ['index', ...game.pages, ...generatedPages(game)];

/** All the pages that there are to translate: the written ones, and the texts of aids' pages. */
export const originalPages = (game: Game): Page[] =>
  slugsOf(game).flatMap((slug) => pageOf(game, game.original, slug) ?? []);

export function tableOf(game: Game, id: string): Table {
  const table = game.tables.find((each) => each.id === id);
  if (!table) throw new Error(`There is no table "${game.id}/${id}".`);
  return table;
}

export const idsOf = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);

/** What a site is drawn from. */
export interface SiteState {
  content: Content;
  hasPdfs: boolean;
  /** The files that each of the site's scripts imports. The dev server has none. */
  imports: Map<string, string[]>;
  /** Makes a module of a page that is not in the bundle, given the JSX runtime that will draw it. */
  compile: (page: Page, runtime: object) => Promise<Record<string, unknown>>;
}

declare global {
  var vademecumSite: () => SiteState;
}
