/** Signs that a translation is behind, for when no record can tell. */
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '../../rules/cached.ts';
import type { Language } from '../model.ts';
import { partsOf, type Text } from './fingerprints.ts';

/** A copy or a clone writes its files within this time of one another, and a ZIP rounds to it. */
const TOGETHER_MS = 2000;

interface Times {
  saved: number;
  made: number;
}

function readTimes(path: string): Times {
  const { mtimeMs = 0, birthtimeMs } = statSync(path, { throwIfNoEntry: false }) ?? {};
  return { saved: mtimeMs, made: Math.min(birthtimeMs || mtimeMs, mtimeMs) };
}

/**
 * Whether an original's file was saved after its translation's. It does not count when all of the
 * original's files came later, as they do when folders are copied or written one after another.
 */
export function savedLater(
  root: string,
  originals: Text[],
): (original: Text, translation: Text) => boolean {
  const known = new Map<string, Times>();
  const timesOf = (file: string): Times => cached(known, join(root, file), readTimes);
  const files = new Set(originals.map(({ place }) => place.file));
  const begun = Math.min(...[...files].map((file) => timesOf(file).made));
  return (original, translation) => {
    const limit = timesOf(translation.place.file).saved + TOGETHER_MS;
    const { saved } = timesOf(original.place.file);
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

function figuresIn(
  text: string,
  numbers: Map<string, string>,
): { digits: string[]; all: string[] } {
  const words =
    text
      .replace(ADDRESS, ' ')
      .normalize('NFC')
      .toLowerCase()
      .match(/\d+|\p{L}+/gu) ?? [];
  const digits = words.filter((word) => /\d/.test(word));
  const stems = [...numbers].filter(([word]) => word.endsWith('*'));
  const figureOf = (word: string): string | undefined =>
    numbers.get(word) ?? stems.find(([stem]) => word.startsWith(stem.slice(0, -1)))?.[1];
  return { digits, all: [...digits, ...words.flatMap((word) => figureOf(word) ?? [])] };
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
    const lost = given.all.filter((figure) => !kept.all.includes(figure));
    const gained = kept.all.filter((figure) => !given.all.includes(figure));
    return lost.some((figure) => gained.length >= lost.length || given.digits.includes(figure));
  });
}
