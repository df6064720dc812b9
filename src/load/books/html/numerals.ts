/** A count as a list shows it, by the names that CSS gives to the ways of counting. */
const ROMAN = Object.entries({
  ...{ m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50 },
  ...{ xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 },
});

export const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const GREEK = 'αβγδεζηθικλμνξοπρστυφχψω';

function roman(count: number): string {
  const [sign, value] = ROMAN.find(([, value]) => value <= count) ?? [];
  return sign && value ? sign + roman(count - value) : '';
}

const lettered = (count: number, letters: string): string =>
  count < 1
    ? ''
    : lettered(Math.floor((count - 1) / letters.length), letters) +
      letters.charAt((count - 1) % letters.length);

export function numeral(count: number, style: string): string {
  if (style === 'none') return '';
  if (style === 'decimal-leading-zero') return String(count).padStart(2, '0');
  const [, size, kind] = /^(lower|upper)-(alpha|latin|greek|roman)$/.exec(style) ?? [];
  if (!kind || count < 1 || count > 3999) return String(count);
  const lower = kind === 'roman' ? roman(count) : lettered(count, kind === 'greek' ? GREEK : LATIN);
  return size === 'upper' ? lower.toUpperCase() : lower;
}
