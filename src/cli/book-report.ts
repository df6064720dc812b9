/** What `import-book` says at its end: what it found, what to look at, and what to do next. */
import { join, relative } from 'node:path';
import { listOf } from '../core/files/faults.ts';
import type { Findings } from '../load/books/findings.ts';
import { allNodes } from '../load/books/nodes.ts';
import type { Section } from '../load/books/sections.ts';
import type { AddedBook } from '../load/starter/add-book.ts';
import { counted, forTerminal } from './columns.ts';
import { asWord } from './content-folder.ts';

const MOST = { named: 12, commands: 3 };

interface Outcome {
  id: string;
  root: string;
  /** The `--content` that later commands need, if any. */
  flag: string;
  sections: Section[];
  findings: Findings;
  added: Pick<AddedBook, 'pictures' | 'lostLinks' | 'charts'>;
  remarks: string[];
  /** What became of it, and the rules that need a look, which are all named. */
  done: string;
  lists?: [lead: string, items: string[]][];
}

const nameOf = ({ number, title }: Section): string => number || `"${title}"`;
const listed = (what: string, names: string[]): string[] =>
  names.length > 0 ? [`${what} (${names.length}): ${listOf(names, MOST.named)}.`] : [];

export function pathFrom(root: string, file: string): string {
  const near = relative('.', join(root, file));
  return asWord(near.startsWith('..') ? join(root, file) : near);
}

/** Sentences get a line each. */
const inFull = ([lead, items]: [string, string[]]): string[] =>
  items[0]?.endsWith('.')
    ? [[`${lead} (${items.length}):`, ...items].join('\n  - ')]
    : items.slice(0, 1).map(() => `${lead} (${items.length}): ${items.join(', ')}.`);

export function reportOf({
  id,
  root,
  flag,
  done,
  lists = [],
  sections,
  findings,
  added,
  remarks,
}: Outcome): string {
  const pathOf = (file: string): string => pathFrom(root, file);
  const nodes = allNodes(sections.flatMap(({ blocks }) => blocks));
  const numbered = sections.filter(({ number }) => number).length;
  const amounts: [number, string][] = [
    [numbered, 'numbered rule'],
    [sections.length - numbered - 1, 'unnumbered section'],
    [nodes.filter(({ type }) => type === 'table').length, 'table'],
    [added.pictures, 'picture'],
    [nodes.filter(({ type }) => type === 'footnoteReference').length, 'footnote'],
  ];
  const found = amounts
    .filter(([count], at) => count > 0 || at === 0)
    .map((amount) => counted(...amount));

  const doubts = [
    ...(sections.length === 1
      ? [
          'No heading or numbered rule was found. Give the chapters a heading style, and import it again.',
        ]
      : []),
    ...listed(
      'Gaps in the numbers',
      findings.gaps.map(([from, to]) => `${from.number} to ${to.number}`),
    ),
    ...listed('Numbers that more than one rule has', [...new Set(findings.repeats.map(nameOf))]),
    ...listed(
      'Numbers that start a paragraph out of turn, and were kept as text',
      findings.strays.map(([number, section]) => `${number} in ${nameOf(section)}`),
    ),
    ...listed(
      'References that lead nowhere',
      [...findings.lost].map(([number, section]) => `${number} in ${nameOf(section)}`),
    ),
    ...listed(
      'Links that are dead or unsafe, and are now text',
      added.lostLinks.map((url) => `"${url.slice(0, 40)}"`),
    ),
    ...new Set(remarks),
    ...lists.flatMap(inFull),
  ];
  const { charts } = added;
  const commands = charts
    .slice(0, MOST.commands)
    .map(({ file, name }) => `  vademecum import ${pathOf(file)} --into ${id}/${name}${flag}`);
  if (charts.length > MOST.commands)
    commands.push(
      `  and so on for the other ${charts.length - MOST.commands} in ${pathOf(`games/${id}/_charts`)}`,
    );

  return forTerminal(
    [
      `Found ${found.join(', ')}.\n${done}`,
      doubts.length > 0 && `To look at:\n${doubts.map((doubt) => `- ${doubt}`).join('\n')}`,
      charts.length > 0 && `To make a resolver of a table:\n${commands.join('\n')}`,
      `Next, read it with: vademecum dev${flag}`,
    ]
      .filter(Boolean)
      .join('\n\n'),
  );
}
