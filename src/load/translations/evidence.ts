/** Signs that a translation is behind, for when no record can tell. */
import type { Language } from '../../core/book/model.ts';
import type { Files } from '../../core/files/folder.ts';
import { cached } from '../../core/maps.ts';
import { partsOf, type Text } from './fingerprints.ts';

/** A copy or a clone writes its files within this time of one another, and a ZIP rounds to it. */
const TOGETHER_MS = 2000;

/**
 * Whether an original's file was saved after its translation's. It does not count when all of the
 * original's files came later, as they do when folders are copied or written one after another.
 */
export function savedLater(
  files: Files,
  originals: Text[],
): (original: Text, translation: Text) => boolean {
  const timesOf = ({ place }: Text): { saved: number; made: number } =>
    files.get(place.file)?.times ?? { saved: 0, made: 0 };
  const begun = originals.reduce((first, text) => Math.min(first, timesOf(text).made), Infinity);
  return (original, translation) => {
    const limit = timesOf(translation).saved + TOGETHER_MS;
    const { saved } = timesOf(original);
    return begun <= limit && saved > limit && saved > begun + TOGETHER_MS;
  };
}

const NUMBER = 'marks.numbers.';
const ADDRESS = /\]\([^)]*\)|<[A-Z][^>]*>|{#[\w-]+}/g;

/** The words that a language writes small numbers with, each with its figure. A stem ends in `*`. */
export const numberWords = (language?: Language): Map<string, string> =>
  new Map(
    Object.entries(language?.strings ?? {})
      .filter(([key]) => key.startsWith(NUMBER))
      .flatMap(([key, words]) =>
        words.split(',').map((word) => [word.trim(), key.slice(NUMBER.length)] as const),
      ),
  );

/** Tells the figure that a word stands for in one language. */
function figureFinder(numbers: Map<string, string>): (word: string) => string | undefined {
  const stems = [...numbers].filter(([word]) => word.endsWith('*'));
  const known = new Map<string, string | undefined>();
  const find = (word: string): string | undefined =>
    numbers.get(word) ?? stems.find(([stem]) => word.startsWith(stem.slice(0, -1)))?.[1];
  return (word) => cached(known, word, find);
}

const finders = new WeakMap<Map<string, string>, ReturnType<typeof figureFinder>>();

const plain = (text: string): string => text.replace(ADDRESS, ' ');
const digitsIn = (text: string): string[] => plain(text).match(/\d+/g) ?? [];

function figuresIn(text: string, numbers: Map<string, string>): string[] {
  const figureOf = cached(finders, numbers, figureFinder);
  const words =
    plain(text)
      .normalize('NFC')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  return [...digitsIn(text), ...words.filter(figureOf).map((word) => figureOf(word) ?? '')];
}

/** A translation may word its way round a number, so one in words counts only when another took its place. */
export function figuresDiffer(
  [original, translation]: [Text, Text],
  [ofOriginal, ofTranslation]: [Map<string, string>, Map<string, string>],
): boolean {
  const translated = partsOf(translation.words);
  return [...partsOf(original.words)].some(([anchor, part]) => {
    const [given, kept] = [
      figuresIn(part, ofOriginal),
      figuresIn(translated.get(anchor) ?? part, ofTranslation),
    ];
    const lost = given.filter((figure) => !kept.includes(figure));
    const gained = kept.filter((figure) => !given.includes(figure));
    return lost.some((figure) => gained.length >= lost.length || digitsIn(part).includes(figure));
  });
}
