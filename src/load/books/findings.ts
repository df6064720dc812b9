/** What an author should look at in a book that was just read. */
import { citer } from '../../core/book/citations.ts';
import { labelOf, numberKey, type Numbering } from '../../core/book/numbers.ts';
import { allNodes, textOf } from './nodes.ts';
import type { Section } from './sections.ts';
import { strideOf } from './series.ts';

export interface Findings {
  /** The rules on either side of each gap. */
  gaps: [Section, Section][];
  /** Each rule whose number an earlier one has. */
  repeats: Section[];
  /** Each number that starts a paragraph as a rule's would, with the rule that holds it. */
  strays: [string, Section][];
  /** Each number that no rule has, with the first rule that cites it. */
  lost: Map<string, Section>;
}

/** `sections` are all of the book's, in reading order. */
export function findingsOf(sections: Section[], words: Numbering): Findings {
  // Steps and phases are numbered afresh by design.
  const isOwn = ({ parts, number, word, part, sections: inner }: Section): boolean =>
    parts.length > 1 ||
    number.includes('.') ||
    (word
      ? !part
      : /\d/.test(number) &&
        (inner.some((each) => each.parts.length > 1) ||
          !!sections[0]?.sections.some((each) => each.parts === parts)));
  const findings: Findings = { gaps: [], repeats: [], strays: [], lost: new Map() };
  const numbered = sections.filter(isOwn);
  const seen = new Set<string>();
  const all = new Set(numbered.map(({ parts }) => parts.join('.')));
  const last = new Map<string, Section>();
  for (const section of numbered) {
    const series =
      section.parts.length === 1 &&
      !all.has(`${section.parts[0]}.1`) &&
      section.sections.every(({ parts }) => parts.length < 2)
        ? (section.word ?? '')
        : '';
    const key = `${series} ${numberKey(section.number)}`;
    if (seen.has(key)) {
      findings.repeats.push(section);
      continue;
    }
    seen.add(key);
    const before = last.get(series);
    const stride = before && strideOf(before.parts, section.parts);
    if (before && (stride === 'near' || stride === 'far')) findings.gaps.push([before, section]);
    if (stride !== 'back') last.set(series, section);
  }

  const keys = new Set(sections.map(({ number }) => numberKey(number)));
  const cite = citer(sections, words);
  for (const section of sections)
    for (const node of allNodes(section.blocks)) {
      if (node.type !== 'paragraph' && node.type !== 'tableCell') continue;
      const text = textOf(node);
      const { number: start, title } = labelOf(node.type === 'paragraph' ? text : '', words);
      if (/\d\.\d+[a-z]?$/.test(start) && /^\p{Lu}/u.test(title) && !keys.has(numberKey(start)))
        findings.strays.push([start, section]);
      for (const { start, end, rule } of cite(text, node.type === 'tableCell', section)) {
        const number = text.slice(start, end);
        if (!rule && !findings.lost.has(number)) findings.lost.set(number, section);
      }
    }
  return findings;
}
