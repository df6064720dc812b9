/** What lies under what. Numbers say so and, where they are silent, the depths of the headings do. */
import type { Section } from './sections.ts';
import { isSimple, isUnder, strideOf } from './series.ts';

interface Open {
  section: Section;
  rank?: number;
  /** It has a place in the book's own numbering, as 4 and 4.2 have and "Step B" has not. */
  isMain: boolean;
}

/** Type may set "Rule 7" smaller than its own sub-headings. Then few of those have a rule under them. */
function raiseRules(sections: Section[]): void {
  const rules = sections.filter(({ word, part }) => word && !part);
  for (const series of Map.groupBy(rules, ({ word }) => word).values()) {
    const [first, last] = [series[0] as Section, series.at(-1) as Section];
    const among = sections.slice(sections.indexOf(first), sections.indexOf(last));
    const higher = among.filter(({ number, rank = 9 }) => !number && rank < (first.rank ?? 8) + 1);
    if (series.length < 3 || higher.length < series.length * 1.5) continue;
    const rank = Math.min(...new Set(higher.map((each) => each.rank ?? 9))) - 0.5;
    for (const rule of series) rule.rank = rank;
  }
}

/** How many of the open sections stay open above one that has no place in the numbering. */
function keptByPrint(open: Open[], { rank, word, number, parts }: Section): number {
  if (rank !== undefined) return open.findLastIndex((each) => (each.rank ?? 9) < rank) + 1;
  const peer = open.findLastIndex(
    ({ section }) => section.word === word && section.parts.length === parts.length,
  );
  const named = open.findLastIndex(({ section }) => section.word) + 1;
  if (!number) return Math.max(peer >= 0 ? peer : open.length, named);
  return peer >= 0 ? peer : Math.max(open.findLastIndex((each) => each.rank) + 1, named);
}

/** A number or three that stray from their chapter, which goes on or is followed by the next, must not end it. */
function misprintsIn(sections: Section[]): Set<Section> {
  const follows = (from?: Section, to?: Section): boolean =>
    !!from && !!to && /next|near|opens/.test(strideOf(from.parts, to.parts));
  return new Set(
    sections.flatMap((first, at) => {
      const before = sections[at - 1];
      const few = sections.slice(at, at + 4);
      const count = few.findIndex(({ parts }) => parts[0] !== first.parts[0]);
      const after = few[count];
      const strays =
        first.parts.length > 1 &&
        first.parts[0] !== before?.parts[0] &&
        (before?.parts[0] === after?.parts[0] || !follows(before, first));
      return strays && follows(before, after) ? few.slice(0, count) : [];
    }),
  );
}

export function nest(root: Section, sections: Section[]): void {
  raiseRules(sections);
  const compound = sections.filter(({ number }) => number && !isSimple(number));
  const misprints = misprintsIn(compound);
  const run = compound.filter((section) => !misprints.has(section));

  const open: Open[] = [];
  let done = 0;
  for (const [at, section] of sections.entries()) {
    const [last, coming] = [run[done - 1], run[done]];
    const ahead = coming?.parts ?? [];
    const holder = open.findLastIndex((each) => each.isMain && isUnder(ahead, each.section.parts));
    const chapter = open.findIndex((each) => each.isMain);
    const isNext = sections[at + 1] === coming;
    const isMain = section === coming || (isUnder(ahead, section.parts) && (holder < 0 || isNext));
    // Such as "Errata", over numbers that the book has passed.
    const startsAfresh =
      !section.number &&
      isNext &&
      last &&
      coming?.rank === undefined &&
      holder < 0 &&
      strideOf(last.parts, ahead) === 'back' &&
      open[chapter]?.section.parts.length === 1;

    let { rank } = section;
    let kept = section === coming && rank === undefined ? open.length : keptByPrint(open, section);
    if (misprints.has(section))
      kept = Math.max(holder + 1, chapter + 1, Math.min(kept, open.length - 1));
    else if (holder >= 0 && !isMain) kept = Math.max(kept, holder + 1);
    else if (holder >= 0 && section === coming) kept = holder + 1;
    else if (chapter >= 0 && (isMain || startsAfresh)) {
      kept = Math.min(kept, chapter);
      // A chart at the back that bears a rule's number stands where a chapter would.
      rank = open[chapter]?.rank ?? rank;
    }
    open.length = kept;
    (open.at(-1)?.section ?? root).sections.push(section);
    open.push({ section, rank, isMain });
    if (section === coming) done++;
  }
}
