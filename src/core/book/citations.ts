/** Tells the rule numbers in a text from its figures: "see 1.5" from "1.5 hexes". */
import { groupBy } from '../maps.ts';
import { NUMBER, numberKey, wholeOf, type Label, type Numbering } from './numbers.ts';

export interface Citation<Rule> {
  start: number;
  end: number;
  /** Missing when the book has no rule of that number. */
  rule?: Rule;
  /** On both ends of a range. */
  range?: [first: Rule, last: Rule];
}

/** Where `amongFigures`, as in a table's cell, a number needs a word or a shape that no figure has. */
export type Cite<Rule> = (text: string, amongFigures?: boolean, from?: Rule) => Citation<Rule>[];

const CANDIDATE = new RegExp(
  String.raw`(?<![\p{L}\p{N}_$€£#]|[\p{N}\s]\.|^\.)(?![.a-z])${NUMBER}(?![\p{L}\p{N}_])`,
  'gu',
);
/** As many letters as are looked at on either side. */
const REACH = 24;

/** 7, B and IV: only a word such as "rule" makes these a reference. */
const BARE = /^(\d+|[A-Z]+)$/;
/** The decimals that rulebooks count in. */
const ROUND = /^(\d+\.(5|50|25|75)|[0-2]\.(00?|33|66|67))(?![\d.])/;
/** 13.4.5, F4.1, 8.13a, 1h1 and A3c, but not 2d6. */
const UNMISTAKABLE = /\..*\.|^[A-Z]+\d*\.\d|\.\d+[a-z]$|^(?!\d+d\d+$)\d+[a-z]\d|^[A-Z]\d+[a-z]/;
/** What is worth reporting if it leads nowhere. A book may cite another's Rule 7, and 2x2 is a size. */
const LOST = /^(?!\d+(x\d+)*$|0).*\d/;

/** A number, and what stands round it. */
interface Setting {
  number: string;
  before: string;
  after: string;
  /** The words on either side. */
  lead: string;
  next: string;
}

function settingOf(text: string, start: number, number: string): Setting {
  const before = text.slice(Math.max(0, start - REACH), start);
  const after = text.slice(start + number.length, start + number.length + REACH);
  const lead = /(\p{L}+\.?|§)[:\s]*[[(]?$/u.exec(before)?.[1] ?? '';
  const next = /^[\s-]?(\p{L}+|[%"″”°×])/u.exec(after)?.[1] ?? '';
  return { number, before, after, lead, next };
}

/** It counts something, as in "1.5 hexes" or "1.5x". */
const isCounted = ({ number, next }: Setting, { units }: Numbering): boolean =>
  !!(units(next) ?? (ROUND.test(number) && units(number.replace(ROUND, ''))));

/** "In this case 2 hexes" counts, and "in this case I think" cites nothing. */
const isOnlyAWord = ({ number, lead, next }: Setting, counts: boolean): boolean =>
  counts
    ? BARE.test(number) || ROUND.test(number)
    : number === 'I' && /^\p{Ll}/u.test(lead) && /^\p{Ll}/u.test(next);

/** As in "see 8.99". A short word such as "in" points at figures too. */
const isPointedAt = ({ number, lead }: Setting, { see }: Numbering): boolean =>
  lead.length > 2 && !!see(lead) && number.includes('.') && !ROUND.test(number);

/** With no word such as "rule" before it. */
function standsAlone(setting: Setting, words: Numbering, amongFigures: boolean): boolean {
  const { number, before, after, lead, next } = setting;
  if (UNMISTAKABLE.test(number)) return true;
  if (/([×*=+−<>≤≥]|\bx|\d:)\s*$/.test(before) || /^\s*([*=]|x\b)|^:\d/.test(after)) return false;
  const isAside = /[[(]$/.test(before) && /^([\]),;:]|\s*[-–—]|\s\p{L}+\s\w*\d)/u.test(after);
  if (!ROUND.test(number))
    return isAside || !!words.see(lead) || (!amongFigures && /^\d+\.\d+$/.test(number));
  const isNoun = /^\p{Ll}/u.test(next) && !words.lists(next) && !words.ranges(next);
  return (isAside && !amongFigures) || (!!words.see(lead) && (!isNoun || /[[(].*$/.test(before)));
}

/** How the text between two numbers joins them. */
function jointOf(between: string, words: Numbering): 'range' | 'list' | undefined {
  const [, sign, word] = /^[\])]?\s*([-–—,;/&])?\s*([\p{L}/]+)?\s*[[(]?$/u.exec(between) ?? [];
  if (sign && /[-–—]/.test(sign)) return word ? undefined : 'range';
  if (!word) return sign ? 'list' : undefined;
  return words.lists(word) ? 'list' : !sign && words.ranges(word) ? 'range' : undefined;
}

type Numbered = Omit<Label, 'label'> & { parent?: { title: string }; items?: string[] };

export function citer<Rule extends Numbered>(rules: Rule[], words: Numbering): Cite<Rule> {
  const byNumber = groupBy(rules, ({ number }) => numberKey(number));
  const places = new Map(rules.map((rule, at) => [rule, at]));
  const hasLetters = rules.some(({ number }) => /^\D+$/.test(number));
  const meansRule = (entry = ''): boolean => !!words.rules(entry.replace('*', ''));

  /** A book may have a Chapter 3 and a Rule 3, or a Step B in each phase. A wrong link is worse than none. */
  function findBare(all: Rule[], word: string | undefined, around: string): Rule | undefined {
    const named = all.filter((rule) => rule.word === word);
    const isLike = (rule: Rule): boolean =>
      meansRule(word)
        ? !rule.part
        : !rule.word && rule.title.split(' ').some((each) => words.parts(each) === word);
    const isNamed = ({ title }: { title: string } = { title: '' }): boolean =>
      title.length > 3 && around.toLowerCase().includes(title.toLowerCase());
    const [only] =
      [
        named,
        all.filter(
          (rule) => (!rule.word || rule.word === word) && (isNamed(rule) || isNamed(rule.parent)),
        ),
        named.length > 0 ? [] : all.filter(isLike),
      ].find(({ length }) => length === 1) ?? [];
    return only;
  }

  function find(number: string, word?: string, around = ''): Rule | undefined {
    const all = byNumber.get(numberKey(number)) ?? [];
    if (BARE.test(number)) return findBare(all, word, around);
    if (number.endsWith('.0')) return all.find((rule) => !rule.part);
    const whole = wholeOf(number);
    return all[0] ?? (whole ? find(whole) : undefined);
  }

  return (text, amongFigures = false, from = undefined) => {
    // Inside chapter A, A1.12 may be cited as 1.12.
    const chapter = /^[A-Z]+(?=\d)/.exec(from?.number ?? '')?.[0];
    const found: Citation<Rule>[] = [];
    // Most of a book's text has no figure, and looking for one is far quicker.
    if (!hasLetters && !/\d/.test(text)) return found;
    /** The last reference, which the next may continue as a list or a range. */
    let last: { number: string; word?: string; citation: Citation<Rule> } | undefined;

    for (const { 0: typed, index: start } of text.matchAll(CANDIDATE)) {
      if (!hasLetters && !/\d/.test(typed)) continue;
      const setting = settingOf(text, start, typed);
      const [isBare, counts] = [BARE.test(typed), isCounted(setting, words)];
      const between =
        last && start - last.citation.end < REACH && text.slice(last.citation.end, start);
      const joint = between && !counts ? jointOf(between, words) : undefined;
      let [number, word] = [typed, words.rules(setting.lead) ?? words.parts(setting.lead)];

      if (word) {
        if (isOnlyAWord(setting, counts)) continue;
      } else if (last && joint && isBare === BARE.test(last.number)) word = last.word;
      // "8.13–15" and "8.13–.15" end at 8.15.
      else if (last && /^[-–]\.?$/.test(between || '') && /^\d+$/.test(typed) && !counts)
        number = last.number.replace(/\d+$/, typed);
      else if (isBare || counts || !standsAlone(setting, words, amongFigures)) continue;

      const rule =
        find(number, word, text.slice(start, start + REACH * 2)) ??
        (chapter && /^\d+\./.test(number) ? find(chapter + number) : undefined);
      if (!rule && (!LOST.test(typed) || !(meansRule(word) || isPointedAt(setting, words))))
        continue;
      // "Step 2" in a rule that has numbered steps of its own may be one of those.
      const isOwn = isBare && word && !meansRule(word) && from?.items?.includes(typed);
      if (isOwn && !(rule?.title && text.toLowerCase().includes(rule.title.toLowerCase())))
        continue;
      const citation: Citation<Rule> = { start, end: start + typed.length, ...(rule && { rule }) };
      const first = (joint === 'range' || number !== typed) && last?.citation;
      if (first && first.rule && rule && Number(places.get(first.rule)) < Number(places.get(rule)))
        citation.range = first.range = [first.rule, rule];
      found.push(citation);
      last = { number, word, citation };
    }
    return found;
  };
}
