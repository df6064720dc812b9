/** Reads a chart's key: "DR = defender retreats", "AE: attacker eliminated". */
import { NO_EFFECT } from '../../tables/types.ts';
import { isHeading, listLines } from './list.ts';

export interface Meaning {
  /** As the cells have it, with # for a number. */
  code: string;
  text: string;
  line: string;
}

type CodeOf = (printed: string) => string | undefined;

const SEPARATOR = / ?[=:] ?|\t+| - /g;
const CODE_SHAPE = /^(?=.*[\p{Lu}#*†•])[\p{Lu}\d#*†•()+-]{1,5}\p{Ll}?\d?\*?$/u;
const NUMBER_MARK = /(?<!\p{Ll})[nx](?!\p{Ll})|(?<=^\p{L})[NX]$/u;

/** Tells the codes of this chart, or a part of one as `R` is of `D1R`. With no chart, any will do. */
function codesAmong(results: string[] | undefined): CodeOf {
  const halves = [...new Set(results?.flatMap((result) => [result, ...result.split('/')]))];
  const shapes = halves.map((half) => half.replace(/\d+/g, '#'));
  return (printed) => {
    if (/^(-+|_)$/.test(printed)) return NO_EFFECT;
    const tight = printed.replaceAll(' ', '');
    if (!results) return CODE_SHAPE.test(printed) ? printed : undefined;
    const whole =
      halves.find((half) => half === printed || half === tight) ??
      halves.find((half) => printed.length > 1 && half.toLowerCase() === printed.toLowerCase());
    if (whole) return whole;
    const codes = [tight, tight.replace(NUMBER_MARK, '#')];
    return codes.find(
      (code) =>
        (CODE_SHAPE.test(code) || /^\p{Ll}{1,2}$/u.test(code)) &&
        (code.includes('#') ? shapes : halves).some((each) => each.includes(code)),
    );
  };
}

interface Start {
  /** Where the code starts, and where its meaning does. */
  from: number;
  to: number;
  printed: string;
}

/** Each code that is followed by its meaning. */
function startsIn(line: string, codeOf: CodeOf): Start[] {
  const isCode = (text: string): boolean => text.split(/, ?/).every((each) => codeOf(each));
  const starts: Start[] = [];
  for (const { index, 0: mark } of line.matchAll(SEPARATOR)) {
    const end = starts.at(-1)?.to ?? 0;
    const before = line.slice(end, index);
    const last = (mark.includes('=') ? /(?<=\s)\S+$/ : /(?<=[.;,·•|] |\t)[^.;,\t]+$/).exec(
      before,
    )?.[0];
    const printed = end === 0 ? before : last;
    // A code that the chart lacks still ends the meaning before it.
    if (printed && (isCode(printed) || (mark.includes('=') && CODE_SHAPE.test(printed))))
      starts.push({ from: index - printed.length, to: index + mark.length, printed });
    else if (end === 0) break;
  }
  if (starts.length > 0) return starts;
  // With only a space between them, "DR results are ignored in towns." is no meaning.
  const [, printed = '', rest = ''] = /^([^\s+-]\S*) (\p{L}.*)$/u.exec(line) ?? [];
  const isMeaning =
    /^\p{Lu}\p{Ll}/u.test(rest) || (/^\p{L}\S/u.test(printed) && /^(\S+ ){0,3}\S*[^.]$/.test(rest));
  return codeOf(printed) && isMeaning ? [{ from: 0, to: printed.length + 1, printed }] : [];
}

/** `results` are the chart's cells. `unread` has every line or entry that explains none of them. */
export function readKey(
  text: string,
  results?: string[],
): { meanings: Meaning[]; unread: string[] } {
  const codeOf = codesAmong(results);
  const meanings: Meaning[] = [];
  const unread: string[] = [];
  const plain = results?.some((result) => result.includes('**')) ? text : text.replaceAll('**', '');
  let underModifiers = false;
  for (const line of listLines(plain)) {
    const [, lead = '', rest = ''] = /^([^:]*): ?(.+)$/.exec(line) ?? [];
    const listed = (isHeading('key', lead) ? rest : line).trim();
    const starts = underModifiers && /^[+-]\d/.test(line) ? [] : startsIn(listed, codeOf);
    if (starts.length === 0) {
      const [heads, headsKey] = [isHeading('modifiers', line), isHeading('key', line)];
      if (heads || headsKey) underModifiers = heads;
      if (heads || !headsKey) unread.push(line);
    }
    for (const [at, { from, to, printed }] of starts.entries()) {
      const end = starts[at + 1]?.from;
      const said = listed
        .slice(to, end)
        .replace(/\s+/g, ' ')
        .replace(/^[ =]+|[ ,;·•|]+$/g, '');
      const found = printed.split(/, ?/).flatMap((each) => {
        const code = codeOf(each);
        if (!code || !/\p{L}/u.test(said) || meanings.some((other) => other.code === code))
          return [];
        const mark = code.includes('#') && NUMBER_MARK.exec(each)?.[0];
        const text = mark
          ? said.replace(new RegExp(`(?<!\\p{L})${mark}(?!\\p{L})`, 'gu'), '#')
          : said;
        return { code, text, line };
      });
      meanings.push(...found);
      if (found.length === 0) unread.push(listed.slice(from, end).replace(/[\s,;·•|]+$/, ''));
    }
  }
  return { meanings, unread };
}
