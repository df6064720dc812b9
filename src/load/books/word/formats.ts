/** A count in each of Word's usual number formats. */
import { LATIN, numeral } from '../html/numerals.ts';

const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const TENS = ['twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const ODD_ORDINALS: Record<string, string> = {
  ...{ one: 'first', two: 'second', three: 'third', five: 'fifth' },
  ...{ eight: 'eighth', nine: 'ninth', twelve: 'twelfth' },
};
const ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };
const RUSSIAN = 'абвгдежзиклмнопрстуфхцчшщыэюя';

/** After z Word counts aa, bb, cc. */
const doubled = (signs: string) => (count: number) =>
  signs
    .charAt((count - 1) % signs.length)
    .repeat(Math.min(Math.max(Math.ceil(count / signs.length), 0), 30));

const spelled = (count: number): string =>
  UNITS[count] ?? `${TENS[Math.floor(count / 10) - 2]}${count % 10 ? `-${UNITS[count % 10]}` : ''}`;
const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

const FORMATS: Record<string, (count: number) => string> = {
  none: () => '',
  bullet: () => '',
  decimal: String,
  decimalHalfWidth: String,
  decimalFullWidth: String,
  decimalZero: (count) => numeral(count, 'decimal-leading-zero'),
  decimalEnclosedCircle: (count) =>
    count > 0 && count < 21 ? String.fromCharCode(0x245f + count) : `${count}`,
  decimalEnclosedParen: (count) => `(${count})`,
  decimalEnclosedFullstop: (count) => `${count}.`,
  numberInDash: (count) => `- ${count} -`,
  lowerRoman: (count) => numeral(count, 'lower-roman'),
  upperRoman: (count) => numeral(count, 'upper-roman'),
  lowerLetter: doubled(LATIN),
  upperLetter: doubled(LATIN.toUpperCase()),
  russianLower: doubled(RUSSIAN),
  russianUpper: doubled(RUSSIAN.toUpperCase()),
  chicago: doubled('*†‡§'),
};

const ORDINAL_RULES = new Intl.PluralRules('en', { type: 'ordinal' });
const IN_ENGLISH: typeof FORMATS = {
  ordinal: (count) => `${count}${ENDINGS[ORDINAL_RULES.select(count)] ?? 'th'}`,
  cardinalText: (count) => capital(spelled(count)),
  ordinalText: (count) =>
    capital(
      spelled(count).replace(
        /\w+$/,
        (last) => ODD_ORDINALS[last] ?? `${last.replace(/y$/, 'ie')}th`,
      ),
    ),
};

/** Nothing for a format that is not known here. Word gives a custom one by example: "001, 002". */
export function formatted(count: number, format: string, lang: string): string | undefined {
  const padded = /^0+1/.exec(format)?.[0];
  if (padded) return String(count).padStart(padded.length, '0');
  if (Object.hasOwn(FORMATS, format)) return FORMATS[format]?.(count);
  const canSpell = /^en\b/.test(lang) && count >= 0 && (count < 100 || format === 'ordinal');
  return canSpell && Object.hasOwn(IN_ENGLISH, format) ? IN_ENGLISH[format]?.(count) : undefined;
}
