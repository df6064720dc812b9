/** Compares what must be the same in every language: figures, codes and references. */
import { codesOf } from '../../core/book/codes.ts';
import type { Content, Game, Language, Wording } from '../../core/book/model.ts';
import { isCompound, numberKey } from '../../core/book/numbers.ts';
import { splitName, untagged } from '../../core/book/parts.ts';
import { bookOf } from '../../core/book/rules.ts';
import type { Folder } from '../../core/files/folder.ts';
import { cached } from '../../core/maps.ts';
import { KINDS, textsOf, type Text } from './fingerprints.ts';

type Worded = Pick<Text, 'words' | 'part'>;

interface Fact {
  kind: 'figure' | 'code' | 'reference' | 'link';
  value: string;
  typed: string;
  /** A translation may word its way round it, so it counts only when another took its place. */
  isLoose?: boolean;
}

/** What a game gives its own meaning to. */
interface Names {
  numbers: Set<string>;
  codes: Set<string>;
  /** Words in capitals that both languages use. */
  shared: Set<string>;
}

const NUMBER = 'marks.numbers.';
const TOKEN =
  /(?:(?<![\p{L}\p{N}%)])[-+−–])?[\p{L}\p{N}]+(?:(?<=\d)[.,:](?=\d)[\p{L}\p{N}]+)*(?:\.?[º°ª])?|[≥≤×÷]/gu;
const FIGURE = /(^[-+−–])?(\d+(?:[.,:]\d+)*)(st|nd|rd|th|\.?[º°ª])?/g;
const CAPITALS = /^\p{Lu}[\p{Lu}\d]{1,4}$/u;

/** Tells the figure that a word stands for, by the locale's list. A stem ends in `*`. */
function figureFinder({ strings }: Language): (word: string) => string | undefined {
  const numbers = new Map(
    Object.entries(strings)
      .filter(([key]) => key.startsWith(NUMBER))
      .flatMap(([key, words]) =>
        words.split(',').map((word) => [word.trim(), key.slice(NUMBER.length)] as const),
      ),
  );
  // The longest first, since 14 may start as 4 does.
  const stems = [...numbers]
    .filter(([word]) => word.endsWith('*'))
    .sort(([a], [b]) => b.length - a.length);
  return (word) =>
    numbers.get(word) ?? stems.find(([stem]) => word.startsWith(stem.slice(0, -1)))?.[1];
}

/** A word that may be a fact, with its figure if it spells one. */
type Token = [typed: string, spelt?: string];

/** A book has a million words and few different ones, so each is looked at only once. */
function tokenReader(language: Language): (text: Worded) => Token[] {
  const [find, words, texts] = [
    figureFinder(language),
    new Map<string, Token[]>(),
    new WeakMap<Worded, Token[]>(),
  ];
  const inWord = (word: string): Token[] =>
    (
      word
        .replace(/https?:.*|\{\{.*?\}\}|[½¼¾\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/gu, ' ')
        .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
        .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
        .normalize('NFC')
        .match(TOKEN) ?? []
    )
      .map((typed): Token => [typed, find(typed.toLowerCase())])
      .filter(([typed, spelt]) => spelt ?? /[\d≥≤×÷]|.\p{Lu}/u.test(typed));
  function inText({ words: all, part }: Worded): Token[] {
    const tokens: Token[] = [];
    const plain = (part ? untagged(all) : all).replace(/(\d)[ \u00a0\u202f](?=\d{3}\b)/g, '$1');
    for (const word of plain.split(/\s/))
      for (const token of cached(words, word, inWord)) tokens.push(token);
    return tokens;
  }
  return (text) => cached(texts, text, inText);
}

const readers = new WeakMap<Language, ReturnType<typeof tokenReader>>();

const tokensOf = (text: Worded, language?: Language): Token[] =>
  language ? cached(readers, language, tokenReader)(text) : [];

/** `1,5` is `1.5`, and `1.000` is `1000`. */
const figureOf = (digits: string): string =>
  digits
    .replace(/(?<=^[1-9]\d{0,2}(?:[.,]\d{3})*)[.,](?=\d{3}(?![\d:]))/g, '')
    .replaceAll(',', '.');

/** `other` is the language that it is compared with. */
function factsOf(text: Worded, [language, other]: Pair, names?: Names): Fact[] {
  const inWords = tokensOf(text, language).flatMap(([typed, spelt]): Fact | Fact[] => {
    const word = typed.replace(/^[-+−–]/, '');
    if (names?.codes.has(word)) return { kind: 'code', value: word, typed: word };
    if (!/\d/.test(word)) {
      if (names?.shared.has(word) || /[≥≤×÷]/.test(word))
        return { kind: 'code', value: word, typed, isLoose: true };
      return spelt ? { kind: 'figure', value: spelt, typed, isLoose: true } : [];
    }
    // 1.5 may be a figure too, which another language writes as 1,5.
    if (/\p{L}/u.test(word) && names?.numbers.has(numberKey(word)))
      return { kind: 'reference', value: numberKey(word), typed: word };
    // Such as 2d6, which is 2k6 in Polish, or MP3.
    if (/\d\p{L}+\d|^\p{Lu}{2}/u.test(word))
      return { kind: 'code', value: word.replace(/\D+/g, ' ').trim(), typed, isLoose: true };
    return [...typed.matchAll(FIGURE)].map(([, sign, digits = '', ordinal]) => ({
      kind: 'figure',
      value: (sign && sign !== '+' ? '-' : '') + figureOf(digits),
      typed,
      // The other may spell it out, in words that no locale lists.
      isLoose: !!ordinal || (!other?.hasNumberWords && /^\d$/.test(typed)),
    }));
  });
  const links = [...(names ? (text.part?.tags.values() ?? []) : [])]
    .filter(({ kind, open }) => kind === 'a' && !URL.canParse(open))
    .map(({ open }): Fact => ({ kind: 'link', value: open.replace(/^[\w-]*#/, '#'), typed: open }));
  return [...inWords, ...links];
}

/** Those of `facts` that `others` do not answer one for one. */
function unanswered(facts: Fact[], others: Fact[]): Fact[] {
  const left = others.map(({ value }) => value);
  return facts
    .toSorted((a, b) => Number(!!a.isLoose) - Number(!!b.isLoose))
    .filter(({ value }) => !left.includes(value) || !left.splice(left.indexOf(value), 1));
}

/** What the original has and what the translation has in its place, if that matters. */
function slipsOf(given: Fact[], kept: Fact[]): [lost: Fact[], gained: Fact[]] {
  const isAbsent = (fact: Fact, from: Fact[]): boolean =>
    !from.some(({ value }) => value === fact.value);
  const [lost = [], gained = []] = [
    [given, kept],
    [kept, given],
  ].map(([facts = [], others = []]) =>
    unanswered(facts, others).filter((fact) => !fact.isLoose || isAbsent(fact, others)),
  );
  const matters = (own: Fact[], others: Fact[], all: Fact[]) => (fact: Fact) => {
    const [like = [], swapped = []] = [own, others].map((some) =>
      some.filter(({ kind }) => kind === fact.kind),
    );
    // "One" is also an article, so it tells only where it is all that differs.
    const isArticle = ({ isLoose, value }: Fact): boolean => !!isLoose && value === '1';
    const isSwap =
      like.length === swapped.length || (!isArticle(fact) && !swapped.every(isArticle));
    return (swapped.length > 0 && isSwap) || (!fact.isLoose && isAbsent(fact, all));
  };
  return [lost.filter(matters(lost, gained, kept)), gained.filter(matters(gained, lost, given))];
}

type Pair = (Language | undefined)[];

function compared(
  languages: Language[],
  codes: string[],
  original: Worded,
  translation: Worded,
  names?: Names,
): ReturnType<typeof slipsOf> {
  const pair = codes.map((lang) => languages.find(({ code }) => code === lang));
  const [given, kept] = [original, translation].map((text, at) =>
    String(tokensOf(text, pair[at]).map(([typed, spelt]) => spelt ?? typed)),
  );
  // Most have the very same, and no link.
  if (given === kept && !original.part?.tags.size && !translation.part?.tags.size) return [[], []];
  return slipsOf(factsOf(original, pair, names), factsOf(translation, pair.toReversed(), names));
}

/** For when no record can tell whether a translation is behind. */
export const figuresDiffer =
  (languages: Language[], from: string, to: string) =>
  (original: Worded, translation: Worded): boolean =>
    compared(languages, [from, to], original, translation)[0].length > 0;

function capitalsOf({ languages }: Content, wording: Wording): Set<string> {
  const language = languages.find(({ code }) => code === wording.lang);
  const tokens = [...textsOf(wording).rules.values()].flatMap((text) => tokensOf(text, language));
  return new Set(tokens.map(([typed]) => typed).filter((word) => CAPITALS.test(word)));
}

/** Names each rule and string whose figures, codes or references differ from its original's. */
export function checkSlips(folder: Folder, content: Content, game: Game): void {
  const original = game.wordings.get(game.original);
  if (!original || game.wordings.size === 1) return;
  const now = textsOf(original);
  const { rules, pages } = bookOf(content, game, game.original);
  const quoted = [...now.rules.values()].flatMap(({ words }) =>
    [...words.matchAll(/<code>(.*?)<\/code>/g)].map(([, code = '']) => code),
  );
  const known = {
    numbers: new Set(rules.flatMap(({ number }) => (isCompound(number) ? numberKey(number) : []))),
    // A lone letter is also a word.
    codes: new Set(
      [...game.tables.flatMap(codesOf), ...quoted].filter((code) =>
        /^(?=.*\p{Lu})[\p{L}\d]{2,}$/u.test(code),
      ),
    ),
  };
  const capitals = capitalsOf(content, original);

  for (const wording of game.wordings.values()) {
    if (wording === original) continue;
    const names = { ...known, shared: capitalsOf(content, wording).intersection(capitals) };
    const own = textsOf(wording);
    for (const kind of KINDS)
      for (const [name, translation] of own[kind]) {
        const source = now[kind].get(name);
        if (
          !source ||
          source.hash === translation.hash ||
          wording.record?.[kind].get(name)?.isMeant
        )
          continue;
        const [lost, gained] = compared(
          content.languages,
          [original.lang, wording.lang],
          source,
          translation,
          names,
        ).map((facts) => [...new Set(facts.map(({ typed }) => `"${typed}"`))].join(', '));
        if (!lost && !gained) continue;
        const [slug, anchor] = splitName(name);
        const number = kind === 'rules' && pages.get(slug)?.get(anchor)?.number;
        const how = !gained
          ? `lacks ${lost}, which the original has`
          : `has ${gained}${lost ? ` where the original has ${lost}` : ', which the original lacks'}`;
        folder.report(
          translation.place,
          `${number ? `Rule ${number} (${name})` : `The ${kind.slice(0, -1)} ${name}`} ${SLIP} it ${how}.`,
          `Compare it with ${source.place.file}:${source.place.line}. If it is right, run "vademecum translated ${game.id}/${name} --lang ${wording.lang}".`,
          'warning',
        );
      }
  }
}

/** In every such fault, so that a command can pick them out. */
export const SLIP = 'differs from its original:';
