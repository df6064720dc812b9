/** Tells the lines that start a rule from those that only start with a figure, by the run of numbers. */
import type { Numbering } from '../../core/book/numbers.ts';
import { isFinished } from './nodes.ts';
import { isTitle, standsOut, type Line } from './lines.ts';
import {
  isFirst,
  isSimple,
  isUnder,
  placesOf,
  strideOf,
  type Parts,
  type PartsOf,
  type Stride,
} from './series.ts';

interface Candidate {
  line: Line;
  /** Its place among all lines. */
  place: number;
  parts: Parts;
  /** What its print and its neighbours say for it, before its number is looked at. */
  weight: number;
}

const STRIDES: Record<Stride, number> = {
  next: 2,
  opens: 1,
  near: 0,
  same: -0.5,
  far: -2,
  back: -4,
};
/** More than any stride can cost. */
const SURE = 12;
/** How many false starts may lie between two rules. */
const REACH = 60;

/** The candidates whose weights and strides add up to the most. */
function bestRun(candidates: Candidate[]): Line[] {
  interface Run {
    last: Candidate;
    score: number;
    before?: Run;
  }
  const runs: Run[] = [];
  let best: Run | undefined;
  for (const last of candidates) {
    const run: Run = { last, score: last.weight + (last.parts.every(isFirst) ? 1 : -1.5) };
    for (const before of [...(best ? [best] : []), ...runs.slice(-REACH)]) {
      const score = before.score + last.weight;
      if (score + STRIDES.next <= run.score) continue;
      const gain = STRIDES[strideOf(before.last.parts, last.parts)];
      if (score + gain > run.score) Object.assign(run, { score: score + gain, before });
    }
    runs.push(run);
    if (run.score > (best?.score ?? 2)) best = run;
  }
  const lines: Line[] = [];
  for (let run = best; run; run = run.before) lines.push(run.last.line);
  return lines;
}

const isHeading = ({ node }: Line): boolean => node.type === 'heading';
/** Bold, brackets or a word mark a label as one. "8.13)" may only be the end of an aside. */
const isMarked = (line: Line): boolean =>
  isHeading(line) || line.stressed > 0 || /^[[(]|^[^.]*\)|^\p{L}.*[.:–—-]$/u.test(line.label.label);

const share = <Item>(items: Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / (items.length || 1);

const startsLow = ({ label }: Line): boolean => /^[\p{Ll},;]/u.test(label.title);

function weigh(
  line: Line,
  before: Line | undefined,
  words: Numbering,
  isLowUsual: boolean,
): number {
  if (isHeading(line)) return SURE * 10;
  const { title } = line.label;
  const lead = before && !isHeading(before) && !isTitle(before) ? before.text : '.';
  const isItem = line.nesting > 0 && line.at === 0;
  const isBroken = !isItem && !isFinished(lead) && !/[;,] \p{L}+$/u.test(lead.slice(-12));
  const lastWord = /[\p{L}§.]*$/u.exec(lead.slice(-24))?.[0] ?? '';
  const isPointed =
    !isItem &&
    (isBroken || (line.at > 0 && lastWord.length < 5)) &&
    !!(words.see(lastWord) ?? words.rules(lastWord) ?? /[([]$/.exec(lead.slice(-1)));
  const isLower = !isLowUsual && startsLow(line) && !/([:;]|[;,] \p{L}+)$/u.test(lead.slice(-12));

  const runsOn = isBroken && (line.at > 0 || isLower);
  const isPrinted = (line.at === 0 || line.isLast) && standsOut(line) && isTitle(line);
  if (isMarked(line) && (isPrinted || !(isPointed || runsOn))) return title ? SURE : 2.5;
  const isCounted =
    /^(\p{Ll}|\p{Lu}\p{Lu}s?\b)/u.test(title) && words.units(/^\p{L}+/u.exec(title)?.[0] ?? '');
  const doubts = [
    line.at > 0 && 0.4,
    isBroken && (line.at > 0 ? 2 : 0.75),
    isPointed && 3,
    isLower && 3.5,
    isCounted && 3.5,
    !title && line.at > 0 && 2,
  ];
  return doubts.reduce((weight: number, doubt) => weight - (doubt || 0), 1);
}

/** A plain "4." starts a chapter, or is an item of an ordinary list. */
function plainChapters(all: Candidate[], lines: Line[], hasChapters: boolean): Candidate[] {
  let counted = 0;
  return all.flatMap((each, at) => {
    const { line, parts, place } = each;
    if (!isSimple(line.label.number) || isHeading(line)) return ((counted = 0), []);
    const number = Number(line.label.number);
    const next = all[at + 1];
    const isParent = !!next && isUnder(next.parts, parts);
    const isListed = number === counted + 1 && at > 0 && (counted > 0 || !standsOut(line));
    const isBare =
      !isParent && next?.place === place + 1 && Number(next.line.label.number) === number + 1;
    if (isListed && (counted > 0 || !isParent)) counted = number;
    const isTitled = isTitle(line) && !!lines[place + 1];
    if (line.label.word || /^[a-z]/.test(line.label.number) || each.weight < -1) return [];
    if (isParent && (isTitled || !isListed)) return { ...each, weight: isTitled ? -0.5 : -2.5 };
    if (hasChapters || isBare || !isTitled || !number) return [];
    return standsOut(line) ? { ...each, weight: -0.5 } : isListed ? [] : { ...each, weight: -1 };
  });
}

/** The lines whose numbers are the book's own. */
export function numberedLines(lines: Line[], partsOf: PartsOf, words: Numbering): Set<Line> {
  const openers = lines.filter(({ at, label }) => at === 0 && label.number.includes('.'));
  const isLowUsual = openers.length > 4 && share(openers, startsLow) > 0.5;
  const all = lines.flatMap((line, place): Candidate | [] => {
    const parts = partsOf(line.label.number);
    // "7.5cm" is a gun.
    if (parts.length === 0 || parts.slice(1).some((part) => placesOf(part).length === 0)) return [];
    return { line, place, parts, weight: weigh(line, lines[place - 1], words, isLowUsual) };
  });
  const compound = all.filter(({ line }) => !isSimple(line.label.number));
  const isDotted = ({ line }: Candidate): boolean => line.label.number.includes('.');
  const dotted = share(compound, isDotted);
  for (const level of Map.groupBy(compound, ({ parts }) => parts.length).values()) {
    const marked = share(level, ({ line }) => isMarked(line));
    for (const each of level.filter(({ line }) => !isHeading(line))) {
      if (marked > 0.8 && !isMarked(each.line)) each.weight -= 2.5;
      if (!isDotted(each) && dotted > 0.8) each.weight = Math.min(each.weight, -2.5);
    }
  }

  const headings = all.filter(({ line }) => isHeading(line));
  const tops = new Set(compound.map(({ parts }) => parts[0]));
  const chapters = all.filter(
    ({ line, parts }, at) =>
      isSimple(line.label.number) &&
      (isHeading(line) || line.label.word) &&
      (tops.size === 0 || isUnder(all[at + 1]?.parts ?? [], parts)),
  );
  const hasChapters =
    chapters.length + compound.filter(({ parts }) => parts.length === 1).length > 1 ||
    (compound.length < 3 && lines.filter(isHeading).length > 2);
  const main = [...compound, ...chapters, ...plainChapters(all, lines, hasChapters)];

  // "Step 2" is a heading only where it is printed as one, and no numbered rule holds it.
  const worded = all.filter(
    ({ line }) =>
      isSimple(line.label.number) &&
      line.label.word &&
      (!line.label.part ||
        (isTitle(line) && standsOut(line) && !line.nesting && compound.length < 10)),
  );
  return new Set([
    ...headings.map(({ line }) => line),
    ...bestRun(main.sort((a, b) => a.place - b.place)),
    ...[...Map.groupBy(worded, ({ line }) => line.label.word).values()].flatMap(bestRun),
  ]);
}
