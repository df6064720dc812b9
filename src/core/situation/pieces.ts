/** A query as words, figures and signs, before any table has a say. */
import { createTranslator } from '../i18n/translator.ts';
import { cached } from '../maps.ts';
import { fold, type Grammar } from '../search/grammar.ts';
import { ROLES, type Piece, type SituationsFile } from './types.ts';

export interface Speech {
  grammar: Grammar;
  split: (text: string) => Piece[];
  /** Remembers its answers, since tables share most of their names. */
  splitName: (text: string) => Piece[];
}

const NUMBER = String.raw`\d+(?:[.,]\d+)?`;
const SIGNS: [RegExp, Piece['kind']][] = [
  [/^:$/, 'colon'],
  [/^[/-]$/, 'dash'],
  [/^\+$/, 'plus'],
  [/^[?¿]$/, 'asking'],
  [/^[,;.!()]$/, 'stop'],
];

/** `links` may stand between two figures with no space, as in `13v4`. */
const patternFor = (links: string): RegExp =>
  new RegExp(
    [
      String.raw`(?<year>\d{4})-(?<month>\d\d)(?!\d)|(?<before>\d\d?)/(?<after>\d{4})`,
      // `2.º` and `T-34` are words.
      String.raw`\d+\.?[ºª°o](?![\p{L}\d])|\p{L}{1,2}-\d+`,
      String.raw`(?<figure>(?:(?<!\d)[+−–-])?${NUMBER}(?:\+${NUMBER})*)(?![.,]\d)(?=$|[^\p{L}\p{N}]|\p{L}{2}|(?:${links})\d)`,
      String.raw`(?<=\d)(?:${links})(?=\d)|\p{L}{3,}(?=\d)`,
      String.raw`[\p{L}\p{M}\p{N}]+(?:(?<=\d)[.,]\d+)*`,
      String.raw`(?<!\p{L})[−–-]|[^\s'’"“”„«»¡=−–-]`,
    ].join('|'),
    'giu',
  );

export function speechOf({ words, months }: SituationsFile, grammar: Grammar): Speech {
  const t = createTranslator(words);
  const listed = (key: string): string => (t.has(key) ? fold(t(key)) : '');
  const byWord = <Value>(lists: [string, Value][]): Map<string, Value> =>
    new Map(lists.flatMap(([list, value]) => list.split(/\s+/).map((word) => [word, value])));
  const roles = byWord(ROLES.map((role) => [listed(`situation.words.${role}`), role]));
  const [doubting, attacked] = ['doubting', 'attacked'].map(
    (key) => new Set(listed(`situation.words.${key}`).split(/\s+/)),
  );
  const numbers = byWord(
    listed('situation.words.numbers')
      .split(',')
      .map((list, value) => [list, String(value)]),
  );
  const monthNumbers = byWord(months.map((list, at) => [fold(list), String(at + 1)]));
  const links = [...roles].filter(
    ([word, role]) => /^\p{L}+$/u.test(word) && (role === 'against' || role === 'to'),
  );
  const pattern = patternFor(['v', ...links.map(([word]) => word)].join('|'));
  const monthOf = (year: string, month = ''): Pick<Piece, 'kind' | 'text'> => ({
    kind: 'month',
    text: `${year}-${month.padStart(2, '0')}`,
  });

  function pieceOf(match: RegExpMatchArray): Omit<Piece, 'start' | 'end' | 'typed'> {
    const { figure, before, after, year = after, month = before } = match.groups ?? {};
    const text = fold(match[0])
      .replace(/[−–]/, '-')
      .replace(/\.?[o°]$/, (end) => (/^\d/.test(match[0]) ? 'o' : end));
    if (year) return monthOf(year, month);
    if (figure) return { kind: 'figure', text };
    if (attacked?.has(text)) return { kind: 'against', text, isTurned: true };
    // Capitals tell `LOS` from "los".
    const isShort = /^\p{Lu}{2,}$/u.test(match[0]) && /\p{Ll}/u.test(match.input ?? '');
    const isFiller = grammar.isFiller(text) && !isShort;
    const number = numbers.get(text);
    if (number) return { kind: 'figure', text: number, isArticle: isFiller };
    if (roles.get(text) === 'filler') return { kind: 'word', text, isSpare: true };
    const sign = SIGNS.find(([form]) => form.test(text))?.[1];
    return { kind: roles.get(text) ?? sign ?? (isFiller ? 'filler' : 'word'), text };
  }

  function split(text: string): Piece[] {
    const pieces: Piece[] = [];
    for (const match of text.matchAll(pattern)) {
      const piece = {
        ...pieceOf(match),
        typed: fold(match[0]),
        castsDoubt: doubting?.has(fold(match[0])),
        start: match.index,
        end: match.index + match[0].length,
      };
      const at = pieces.length - (pieces.at(-1)?.kind === 'filler' ? 2 : 1);
      const month = /^\d{4}$/.test(piece.text) && monthNumbers.get(pieces[at]?.text ?? '');
      const start = month ? pieces.splice(at)[0]?.start : undefined;
      pieces.push(month ? { ...piece, ...monthOf(piece.text, month), start: start ?? 0 } : piece);
    }
    return pieces;
  }

  const names = new Map<string, Piece[]>();
  return { grammar, split, splitName: (text) => cached(names, text, split) };
}
