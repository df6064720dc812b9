/** A language's plural forms as gettext counts them, worked out from the rules that the site goes by. */
import { range } from '../../core/maps.ts';

export interface Plurals {
  /** Those that whole numbers take, in gettext's order. */
  forms: string[];
  /** The header `Plural-Forms`. */
  header: string;
  /** A few counts that take a form. */
  countsOf: (form: string) => number[];
}

const ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** A test in C for whether `of` is one of these rising numbers. */
function among(of: string, numbers: number[]): string[] {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return starts.map((start, at) =>
    start === ends[at] ? `${of}==${start}` : `${of}>=${start} && ${of}<=${ends[at]}`,
  );
}

const either = (tests: string[]): string =>
  tests.length > 1 ? `(${tests.join(' || ')})` : tests.join();

export function pluralsOf(lang: string): Plurals {
  const rules = new Intl.PluralRules(lang);
  const having = (form: string, counts: number[], plus = 0): number[] =>
    counts.filter((count) => rules.select(count + plus) === form);
  const forms = ORDER.filter((form) => having(form, range(0, 199)).length > 0);
  // From 100 up, the last two digits decide.
  const exceptions = range(0, 99).filter(
    (count) => rules.select(count) !== rules.select(count + 100),
  );

  function byEnding(form: string): string[] {
    const endings = having(form, range(0, 99), 100);
    const units = having(form, range(0, 9), 120);
    const isByUnit =
      endings.join() ===
      range(0, 99)
        .filter((count) => units.includes(count % 10) && (count < 10 || count >= 20))
        .join();
    return isByUnit && units.length > 0
      ? [`${either(among('n%10', units))} && (n%100<10 || n%100>=20)`]
      : among('n%100', endings);
  }
  const last = forms.findLast((form) => byEnding(form).length > 0) ?? '';
  const tests = [
    ...forms.map((form) => among('n', having(form, exceptions))),
    ...forms.map((form) => (form === last ? [] : byEnding(form))),
  ].flatMap((some, at) => (some[0] ? `${either(some)} ? ${at % forms.length} : ` : []));
  return {
    forms,
    header: `nplurals=${forms.length}; plural=(${tests.join('')}${forms.indexOf(last)});`,
    countsOf: (form) => having(form, [...range(1, 120), 0, 1.5]).slice(0, 4),
  };
}
