/** What an aid makes of one game. The check, the pages, search and other aids know it only by this. */
import type { Translator } from '../i18n/translator.ts';
import type { BudgetChart } from '../play/budget.ts';
import type { KeyLines } from '../tables/sentences/key.ts';
import type { Input, Note } from '../tables/types.ts';
import type { ComponentUse, Content, Game, Page } from './model.ts';

export interface GameAid {
  /** For the aid's own components. */
  data?: unknown;
  /** The keys that each language has to give. */
  strings?: string[];
  /** Its MDX components, which its page.ts exports under the same names. */
  components?: Record<string, ComponentSpec>;
  /** The page that it makes, at its id. The body is the default export of its page.ts. */
  page?: {
    anchors?: string[];
    forPaper?: boolean;
    /** It has nothing to show, so it is not listed. */
    isEmpty?: boolean;
    /** It repeats the written pages. So it is not searched, and is printed only in the languages that have some. */
    isBook?: boolean;
    /** Words of its own, for search to find. */
    passages?: (t: Translator) => Passage[];
  };
  /** The MDX pages that it sends readers to. */
  linksTo?: string[];
  /** Runs on each MDX page, in every language. */
  checkPage?: (page: Page) => void;
  /** Runs once the whole folder has been read, and before any words are asked for. */
  finish?: (content: Content) => void;
  /** Each `page#anchor` that its files name. A new printing keeps them true, and they may open over any page. */
  rules?: { file: string; path: PropertyKey[]; id: string }[];
  printables?: Printable[];
  /** The author's own, which its components get from `aidPicture`. */
  pictures?: AidPicture[];
  /** Its weather is a part of the game's state, and combats may spend it. */
  budget?: BudgetChart;
  /** For the page of saved games: what its saved.ts is handed, and the settings and names that it adds. */
  saved?: { data: unknown; inputs?: Input[]; strings?: string[] };
}

/** A file of the content folder, and the pixels that its longer side is drawn at. */
export interface AidPicture {
  path: string;
  side: number;
}

/** Several aids may offer a component of one name. Its attribute then says whose it is. */
export interface ComponentSpec {
  /** The attribute that it needs, and the values that it may have. */
  prop?: { name: string; choices?: string[]; isOptional?: boolean };
  /** Attributes that it can do without. */
  optional?: string[];
  /** It shows what stands between its tags. */
  wraps?: boolean;
  /** The anchors that it puts on the page. */
  anchors?: (value: string) => string[];
  /** The words that it puts on the page, for the tree of rules. */
  passages?: (value: string, t: Translator, ofTable: (id: string) => Translator) => Passage[];
  /** The notes that it shows, each with the anchor that it makes for them, if any. */
  notes?: (value: string, t: Translator) => { anchor?: string; notes: Note[] }[];
  /** Its notes bear on single `lines` and not on their rule, or it is the `home` where they are explained. */
  showsNotesAs?: 'lines' | 'home';
  /** Its page comments on the rules, so search puts the rules themselves first. */
  isComment?: boolean;
}

/** With a heading it starts a rule. Without one, it adds to the rule above. */
export interface Passage {
  heading?: { id: string; text: string; depth: number };
  text?: string;
}

/** As `<Note>` shows it. */
export const passageOfNote = (t: Translator, { id, standing }: Note): string =>
  `${t(`standing.${standing}`)}: ${t(`notes.${id}.title`)}\n${t(`notes.${id}.text`)}`;

export interface Footnote extends Note {
  mark?: string;
}

/** Something that a section of the reference sheet can hold. */
export interface Printable {
  /** sheet.yaml asks for it with this key and name. */
  key: 'charts' | 'sequence';
  name: string;
  /** The id of its section on a sheet with no sheet.yaml. Without one, it is left out there. */
  section?: string;
  /** The key of its title. */
  title: string;
  /** Those with a mark carry it in a figure. The others bear on the whole section. */
  notes?: Footnote[];
  /** Its notes are printed with their text. */
  explained?: boolean;
  lists?: (t: Translator) => KeyLines[];
  /** Exports of the aid's page.ts, each with its props and the class of its block. */
  figures?: { component: string; props: object; block: 'figure' | 'loop' }[];
}

/** The mark of a note in a figure. A sheet hands its figures `marks` in place of it, one for each note's id. */
export const DAGGER = '†';

export const dataOf = <Data>({ aids }: Game, aid: string): Data => aids.get(aid)?.data as Data;

/** The aids that offer a component, with the one that knows its attribute's value first. */
export function offersOf(
  { aids }: Game,
  { name, props }: Pick<ComponentUse, 'name' | 'props'>,
): (ComponentSpec & { aid: string; value: string })[] {
  const offers = [...aids].flatMap(([aid, { components }]) => {
    const spec = components?.[name];
    return spec ? { ...spec, aid, value: props[spec.prop?.name ?? ''] ?? '' } : [];
  });
  const knows = ({ prop, value }: (typeof offers)[number]): number =>
    Number(prop?.choices?.includes(value));
  return offers.sort((left, right) => knows(right) - knows(left));
}

export const anchorsOf = (game: Game, { headings, components }: Page): string[] => [
  ...headings.map(({ id }) => id),
  ...components.flatMap((use) => {
    const [spec] = offersOf(game, use);
    return spec?.anchors?.(spec.value) ?? [];
  }),
];

/** One of a game's charts/, as its aid keeps it. */
export interface LoadedChart<Chart extends { id: string }> {
  chart: Chart;
  /** The game's strings that it uses, apart from its notes. */
  strings: string[];
  notes: Footnote[];
  /** Those that a player's settings may be for. */
  inputs?: Input[];
  /** A sheet has it only when sheet.yaml asks for it. */
  offSheet?: boolean;
  /** Its figures in words, for search to find. */
  lines?: (t: Translator) => string[];
}

export const componentNames = ({ aids }: Game): string[] => [
  ...new Set([...aids.values()].flatMap(({ components = {} }) => Object.keys(components))),
];
