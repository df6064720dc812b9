/** A string that is behind carries its mark and its original in its own text, so no place can drop them. */
import { baseKey, pluralForms, type Strings } from '../i18n/strings.ts';
import { keysFor } from '../i18n/translator.ts';
import { range } from '../maps.ts';
import type { Wording } from './model.ts';

/** Unicode's invisible isolates keep another script's direction in, and let search find the mark. */
const isolated = (text: string): string => `\u2068${text}\u2069`;
const MARK = / ?\u2068[^\u2068\u2069]*\u2068([^\u2068\u2069]*)\u2069[^\u2068\u2069]*\u2069/g;
/** Comes first, for a player who acts before reaching the end. */
const SIGN = '⚠\ufe0e\u00a0';

/** 1 and 0 come late: a form that also serves other counts must not borrow "one hex". */
const SAMPLE_COUNTS = [...range(2, 200), 1, 0, 0.5];

export const formFor = (
  { lang, strings }: Wording,
  key: string,
  count: number,
): string | undefined =>
  keysFor(lang, key, count)
    .map((each) => strings.get(each)?.text)
    .find(Boolean);

export function withOriginals(
  wording: Wording,
  original: Wording,
  beside = '[{{original}}]',
): Strings {
  const strings = new Map(wording.strings);
  const rules = new Intl.PluralRules(wording.lang);
  for (const { name } of wording.behind.filter(({ kind }) => kind === 'strings')) {
    const own = [...wording.strings].filter(([key]) => baseKey(key) === name);
    const place = own[0]?.[1].place;
    if (!place) continue;
    const hasForm = (form: string): boolean =>
      [wording, original].some((each) => each.strings.has(`${name}_${form}`));
    const counts = new Map(own.map(([key]) => [key, 2]));
    for (const form of hasForm('other') ? pluralForms(wording.lang) : [])
      counts.set(`${name}_${form}`, SAMPLE_COUNTS.find((each) => rules.select(each) === form) ?? 2);
    if (hasForm('zero')) counts.set(`${name}_zero`, 0);
    for (const [key, count] of counts) {
      const text = wording.strings.get(key)?.text ?? formFor(wording, name, count);
      const source = isolated(formFor(original, name, count) ?? '');
      const mark = beside.replace(/{{\s*original\s*}}/, () => source);
      strings.set(key, { place, text: `${SIGN}${text} ${isolated(mark)}` });
    }
  }
  return strings;
}

/** A text that sums others up is behind when one of them is. */
export function withMarksOf(text: string, others: string[]): string {
  const marks = new Set(others.flatMap((other) => other.match(MARK) ?? []));
  return marks.size === 0 || text.includes(SIGN) ? text : SIGN + text + [...marks].join('');
}

/** For a text that will be cut short: its words, and apart from them the originals that it carried. */
export const takeOriginals = (text: string): { text: string; originals: string[] } => ({
  text: text.replace(MARK, '').replaceAll(SIGN, ''),
  originals: [...text.matchAll(MARK)].map(([, original = '']) => original),
});
