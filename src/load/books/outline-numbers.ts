/** Lists that go 1, a, i may be the book's own numbering, which it cites as 1.a.i. */
import { citer } from '../../core/book/citations.ts';
import type { Numbering } from '../../core/book/numbers.ts';
import type { Line } from './lines.ts';
import { placesOf } from './series.ts';

interface Level {
  /** Its label with the number blanked, and how deep in lists it is. */
  form: string;
  part: string;
  place: number;
}

const formOf = ({ label, nesting }: Line): string =>
  nesting +
  label.label
    .replace(/\d+/, '1')
    .replace(/[a-z]+/, 'a')
    .replace(/[A-Z]+/, 'A');

/** The full number that each item of a list would have, under the rule that holds it. */
function fullNumbers(lines: Line[], rules: Set<Line>): Map<Line, string> {
  const numbers = new Map<Line, string>();
  const taken = new Set([...rules].map(({ label }) => label.number));
  let [base, levels]: [string[], Level[]] = [[], []];
  for (const line of lines) {
    const { number: part, label, word } = line.label;
    if (rules.has(line)) [base, levels] = [[part.replace(/\.0$/, '')], []];
    if (rules.has(line) || word || !/^[([]?(\d+|[A-Za-z]+)[.)\]]/.test(label) || part.includes('.'))
      continue;
    const [form, places] = [formOf(line), placesOf(part)];
    const at = levels.findLastIndex(
      (level) => level.form === form && places.includes(level.place + 1),
    );
    if (at < 0 && !places.includes(1)) continue;
    const place = (levels[at]?.place ?? 0) + 1;
    // A list that starts afresh beside another is an ordinary one, but "i." may lie under "a.".
    if (at < 0 && levels.some((level) => level.form === form) && !/^i$/i.test(part)) continue;
    levels = [...(at < 0 ? levels : levels.slice(0, at)), { form, part, place }];
    const number = [...base, ...levels.map((level) => level.part)].join('.');
    if (!taken.has(number) && /\d/.test(number)) numbers.set(line, number);
    taken.add(number);
  }
  return numbers;
}

/** The items of such lists with their full numbers, if the book cites them so or has little else. */
export function outlineNumbers(
  lines: Line[],
  rules: Set<Line>,
  words: Numbering,
): Map<Line, string> {
  const numbers = fullNumbers(lines, rules);
  if (numbers.size < 4) return new Map();
  const full = new Set(numbers.values());
  const cite = citer(
    [...full].map((number) => ({ number, title: '' })),
    words,
  );
  const cited = new Set(
    lines.flatMap(({ label: { title } }) =>
      cite(title).flatMap(({ start, end, rule }) =>
        rule?.number === title.slice(start, end) ? rule : [],
      ),
    ),
  );

  const itemNodes = new Set([...numbers.keys()].map(({ node }) => node));
  const sizeOf = (some: Line[]): number => some.reduce((sum, { text }) => sum + text.length, 0);
  const prose = lines.filter(({ node }) => node.type !== 'heading');
  const held = sizeOf(prose.filter(({ node }) => itemNodes.has(node))) / sizeOf(prose);
  const hasOwn =
    [...rules].filter(({ label }) => /\d\D+\d*[1-9]|\d[a-z]/.test(label.number)).length > 2;
  const isOwn = hasOwn ? cited.size >= 2 : held > 0.7 || (cited.size >= 2 && held > 0.2);
  return isOwn ? numbers : new Map();
}
