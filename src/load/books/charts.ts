/** Finds the tables of a book that `import` can make resolvers of. */
import type { RootContent, Table } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import { planFor } from '../../core/importer/plan/plan.ts';
import { readChart } from '../../core/importer/read.ts';
import { ChartError } from '../../core/importer/types.ts';
import { allNodes, isFinished, oneLine, rewrite, textOf } from './nodes.ts';
import type { Section } from './sections.ts';

export interface BookChart {
  /** Its caption, or else the nearest title above it. */
  title: string;
  /** The table alone, in Markdown. */
  text: string;
  /** Higher for what is more like a combat table. */
  worth: number;
}

async function chartOf(table: Table, title: string): Promise<BookChart[]> {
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
        title,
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

/** A few words with no full stop, on a line of their own. */
function captionOf(above: RootContent | undefined): string {
  const text = above?.type === 'paragraph' ? oneLine(textOf(above)).replace(/:$/, '') : '';
  return /^\p{Lu}/u.test(text) && !isFinished(text) && text.split(' ').length <= 6 ? text : '';
}

/** The likeliest come first. */
export async function chartsIn(sections: Section[]): Promise<BookChart[]> {
  let title = '';
  const found = sections.flatMap(({ blocks, title: own }) => {
    title = own || title;
    return blocks.flatMap((block, at) =>
      allNodes([block]).flatMap((node) =>
        node.type === 'table' ? chartOf(node, captionOf(blocks[at - 1]) || title) : [],
      ),
    );
  });
  return (await Promise.all(found)).flat().sort((a, b) => b.worth - a.worth);
}
