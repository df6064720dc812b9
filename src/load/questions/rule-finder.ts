/** Finds the rule that a cell names, though a spreadsheet may have taken its number for a figure or a date. */
import { labelOf, numberKey, wholeOf, type Numbering } from '../../core/book/numbers.ts';
import { idOfRule, type Rule } from '../../core/book/rules.ts';
import { listOf } from '../../core/files/faults.ts';
import { nearest } from '../../core/files/suggest.ts';
import { cleanCell } from '../../core/files/text.ts';
import type { Doubt, Shown } from '../../core/importer/types.ts';
import { groupBy } from '../../core/maps.ts';
import { folded } from './words.ts';

/** A rule with a `note` is the likeliest reading, which the author is told of. */
export type Found = { rule: Rule; note?: string } | { doubt: Doubt };

const DECIMAL = /^\d+[.,]\d+$/;
const DATE =
  /^\d+[-/:]\d+([-/:.]\d+)*$|^0\d\.\d|\.(19|20)\d\d$|^\d+[-/. ]\p{L}{3}|^\p{L}{3}[-/]\d+$/u;
const AS_TEXT = 'Format the column as text, and type the number again.';

const valueOf = (number: string): number => Number(number.replace(',', '.'));
const numbersOf = (rules: Rule[]): string => rules.map(({ number }) => number).join(' or ');

/** `column` is every cell that names a rule: one 8.10 in it shows that it has kept its zeros. */
export function ruleFinder(
  rules: Rule[],
  numbering: Numbering,
  column: string[],
): (cell: Shown) => Found {
  const numbered = rules.filter(({ number }) => number);
  const byId = groupBy(rules, idOfRule);
  const byAnchor = groupBy(rules, ({ anchor }) => anchor);
  const byTitle = groupBy(rules, ({ title }) => folded(title));
  const byNumber = groupBy(numbered, ({ number }) => numberKey(number));
  const byValue = groupBy(
    numbered.filter(({ number }) => DECIMAL.test(number)),
    ({ number }) => valueOf(number),
  );
  const keepsZeros = column.some((text) => /^\d+\.\d*[1-9]0+$/.test(text));

  function asFigure(text: string, isFigure: boolean): Found | undefined {
    const alike = byValue.get(valueOf(text)) ?? [];
    const exact = alike.find(({ number }) => number === text);
    const [rule = exact, other] = alike;
    if (!rule || (other && alike.every(({ number }) => number === rule.number))) return undefined;
    if (!isFigure && (keepsZeros || text.endsWith('0'))) return undefined;
    if (!other)
      return exact
        ? { rule }
        : {
            rule,
            note: `"${text}" was taken for rule ${rule.number}, as a spreadsheet writes it.`,
          };
    if (exact && !isFigure)
      return {
        rule: exact,
        note: `"${text}" was taken as it stands, but a spreadsheet also saves ${numbersOf(alike.filter((each) => each !== exact))} so. Check it.`,
      };
    return {
      doubt: [
        `"${text}" is a figure to a spreadsheet, so it may be rule ${numbersOf(alike)}.`,
        AS_TEXT,
      ],
    };
  }

  function named(text: string): Rule[] {
    const { number, word, title } = labelOf(text, numbering);
    // What follows a number may be a second number, or a month.
    const labelled = (byNumber.get(numberKey(number)) ?? []).filter(
      (rule) => !title || folded(title) === folded(rule.title),
    );
    const worded = labelled.filter((rule) => word && rule.word === word);
    return (
      [
        byNumber.get(numberKey(text)),
        byId.get(text),
        worded,
        labelled,
        byNumber.get(numberKey(wholeOf(text) ?? text)),
        byAnchor.get(text.replace(/^#(?=.)/, '')),
        /\p{L}/u.test(text) ? byTitle.get(folded(text)) : [],
      ].find((found) => found?.length) ?? []
    );
  }

  function unknown(text: string): Doubt {
    const found = `There is no rule "${text}".`;
    if (DATE.test(text) && !/\d\.\d+\s*-/.test(text))
      return [`${found} A spreadsheet may have made a date or a time of its number.`, AS_TEXT];
    if (/\d(\s*[-,;/&+]\s*|\s.*)\w*\d/.test(text) && !DECIMAL.test(text))
      return [found, 'Name one rule. Other numbers become links if you put them in the text.'];
    const near = nearest(text, [...numbered.map(({ number }) => number), ...byId.keys()]);
    return [
      found,
      near
        ? `Did you mean "${near}"?`
        : 'Give its number as the book prints it, its page#anchor, or "index" for the game as a whole.',
    ];
  }

  return ({ text: typed, isNumber = false }) => {
    // A spreadsheet's own ways to keep a number as text can end up in a CSV file.
    const text = cleanCell(typed).replace(/^'|^="(.*)"$/, '$1');
    if (!text) return { doubt: ['This row names no rule.', "Give the rule's number."] };
    const figure = DECIMAL.test(text) && asFigure(text, isNumber || text.includes(','));
    if (figure) return figure;
    const found = named(text);
    if (found.length > 1)
      return {
        doubt: [`Several rules are "${text}".`, `Give one of: ${listOf(found.map(idOfRule))}.`],
      };
    return found[0] ? { rule: found[0] } : { doubt: unknown(text) };
  };
}
