/** Finds the tables of a book that `import` can make resolvers of. */
import type { Table } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { planFor } from '../../core/importer/plan/plan.ts';
import { readChart } from '../../core/importer/read.ts';
import { ChartError } from '../../core/importer/types.ts';
import { allNodes, oneLine, rewrite, textOf } from './nodes.ts';
import type { Section } from './sections.ts';

export interface BookChart {
  section: Section;
  /** The table alone, in Markdown. */
  text: string;
  /** Higher for what is more like a combat table. */
  worth: number;
}

async function chartOf(table: Table, section: Section): Promise<BookChart[]> {
  const plain = rewrite([table], (node) =>
    node.type === 'tableCell'
      ? { ...node, children: [{ type: 'text', value: oneLine(textOf(node)) }] }
      : node,
  );
  const text = toMarkdown(
    { type: 'root', children: plain },
    { extensions: [gfmToMarkdown({ tablePipeAlign: false })] },
  );
  try {
    const { chart } = await readChart(new TextEncoder().encode(text));
    const plan = planFor(chart, {});
    const figures = [chart.rows, chart.columns].filter(({ kind }) => kind !== 'names').length;
    const isWhole = chart.rows.headers.length >= table.children.length - 3;
    return [
      {
        section,
        text,
        worth:
          Number(isWhole) * 4 + Number(!!plan.rolled) * 2 + figures - Number(!!plan.diceInDoubt),
      },
    ];
  } catch (error) {
    if (error instanceof ChartError) return [];
    throw error;
  }
}

/** The likeliest come first. */
export async function chartsIn(sections: Section[]): Promise<BookChart[]> {
  const found = sections.flatMap((section) =>
    allNodes(section.blocks).flatMap((node) =>
      node.type === 'table' ? chartOf(node, section) : [],
    ),
  );
  return (await Promise.all(found)).flat().sort((a, b) => b.worth - a.worth);
}
