/** Tells the rule numbers in a text from its figures: "see 1.5" from "1.5 hexes". */
import { groupBy } from '../maps.ts';
import { NUMBER, numberKey, type Label, type Numbering } from './numbers.ts';

type Numbered = Pick<Label, 'number' | 'word'>;

export interface Citation<Rule> {
  start: number;
  end: number;
  /** Missing when the book has no rule of that number. */
  rule?: Rule;
  /** On both ends of a range. */
  range?: [first: Rule, last: Rule];
}

/** Where `amongFigures`, as in a table's cell, a number needs a word or a shape that no figure has. */
export type Cite<Rule> = (text: string, amongFigures?: boolean) => Citation<Rule>[];

const CANDIDATE = new RegExp(
  String.raw`(?<![\p{L}\p{N}_.$€£#])(?![.a-z])${NUMBER}(?![\p{L}\p{N}_])`,
  'gu',
);
const WORD_BEFORE = /(\p{L}+\.?|§)[:\s]*[[(]?$/u;
const WORD_AFTER = /^[\s-]?(\p{L}+|[%"″”°×])/u;
const JOINT = /^[\])]?\s*([,;/&]|[-–—])?\s*(\p{L}+(?:\/\p{L}+)?)?\s*[[(]?$/u;
const REACH = 24;

/** 7, B and IV: only a word such as "rule" makes these a reference. */
const BARE = /^(\d+|[A-Z]+)$/;
const DECIMAL = /^\d+\.\d+$/;
/** The decimals that rulebooks count in. */
const ROUND = /^\d+\.(0|00|5|50|25|75|33|66|67)$/;
/** 13.4.5, F4.1, 8.13a and 1h1, but not 2d6. */
const UNMISTAKABLE =
  /\..*\.|^[A-Z]+\d*\.\d|\.\d+[a-z]$|^(?!\d+d\d+$)[A-Z]?\d+[a-z]\d|^[A-Z]\d+[a-z]/;

export function citer<Rule extends Numbered>(rules: Rule[], words: Numbering): Cite<Rule> {
  const byNumber = groupBy(
    rules.filter(({ number }) => number),
    ({ number }) => numberKey(number),
  );
  const places = new Map(rules.map((rule, at) => [rule, at]));

  function find(number: string, word?: string): Rule | undefined {
    const all = byNumber.get(numberKey(number)) ?? [];
    if (!BARE.test(number)) {
      // "22.13d" is a paragraph of 22.13.
      const whole = /^(.*\..*?)(?:(?<=\d)[a-z]|\.[A-Za-z]+)$/.exec(number)?.[1];
      return all[0] ?? (whole && !BARE.test(whole) ? find(whole) : undefined);
    }
    const named = all.filter((rule) => rule.word === word);
    const others = all.filter((rule) => !rule.word || words.rules(rule.word.replace('*', '')));
    const [only, another] =
      named.length > 0 || !words.rules(word?.replace('*', '') ?? '') ? named : others;
    // Steps may be lettered afresh in each phase, and a wrong link is worse than none.
    return another ? undefined : only;
  }

  return (text, amongFigures = false) => {
    const found: Citation<Rule>[] = [];
    /** The last citation, which the next may continue as a list or a range. */
    let last: { citation: Citation<Rule>; number: string; word?: string } | undefined;

    for (const { 0: number, index: start } of text.matchAll(CANDIDATE)) {
      const end = start + number.length;
      const [before, after] = [
        text.slice(Math.max(0, start - REACH), start),
        text.slice(end, end + REACH),
      ];
      const lead = WORD_BEFORE.exec(before)?.[1] ?? '';
      const next = WORD_AFTER.exec(after)?.[1] ?? '';
      const named = words.rules(lead) ?? words.parts(lead);
      const isCounted =
        !!words.units(next) ||
        (!!words.units(/(?<=\d)[a-z]+$/.exec(number)?.[0] ?? '') &&
          ROUND.test(number.replace(/[a-z]+$/, '')));

      const [joint, sign = '', link = ''] =
        (last &&
          start - last.citation.end < REACH &&
          JOINT.exec(text.slice(last.citation.end, start))) ||
        [];
      const isRange = /[-–—]/.test(sign) ? !link : !sign && !!words.ranges(link);
      const isListed = !isRange && (link ? !!words.lists(link) : !!sign);
      const follows = joint !== undefined && (isRange || isListed) && !isCounted ? last : undefined;

      let [full, word, isCited] = [number, named, false];
      if (named && !(/\.$/.test(lead) && lead.length > 5)) {
        // "The rules 2 hexes away" counts hexes, and "this case I think" cites nothing.
        isCited = BARE.test(number) ? !isCounted : !!words.rules(lead) || !isCounted;
      } else if (follows && BARE.test(number) === BARE.test(follows.number)) {
        [word, isCited] = [follows.word, true];
      } else if (follows && isRange && /^\d+$/.test(number) && /[-–—]/.test(joint?.[0] ?? '')) {
        // "8.13–15" ends at 8.15.
        [full, isCited] = [follows.number.replace(/\d+$/, number), true];
      } else if (!BARE.test(number) && !isCounted) {
        const isSum =
          /[×*=+−<>≤≥]\s*$|\bx\s*$|\d:$/.test(before) || /^\s*([*=]|x\b)|^:\d/.test(after);
        const isAside = /[[(]$/.test(before) && /^([\]),;:]|\s*[-–—]|\s\p{L}+\s\w*\d)/u.test(after);
        const isPointed =
          !!words.see(lead) &&
          !(
            ROUND.test(number) &&
            /\p{Ll}/u.test(next) &&
            !words.lists(next) &&
            !words.ranges(next)
          );
        isCited =
          UNMISTAKABLE.test(number) ||
          (!isSum &&
            (isPointed ||
              (amongFigures && ROUND.test(number) ? false : isAside) ||
              (!amongFigures && DECIMAL.test(number) && !ROUND.test(number))));
      }
      if (!isCited) continue;

      const rule = find(full, word);
      // Only what can be nothing else is worth reporting as lost.
      const isLost = !BARE.test(full) && (words.rules(lead) || follows);
      if (!rule && !isLost) continue;
      const citation: Citation<Rule> = { start, end, ...(rule && { rule }) };
      const first = follows && isRange ? follows.citation.rule : undefined;
      if (follows && first && rule && (places.get(first) ?? 0) < (places.get(rule) ?? 0))
        citation.range = follows.citation.range = [first, rule];
      found.push(citation);
      last = { citation, number: full, word };
    }
    return found;
  };
}
