/** The files that make an imported chart a working table. */
import { Document, isScalar, visit } from 'yaml';
import { FORMAT, schemaLine } from '../../core/files/forms.ts';
import { isCurly } from '../../core/files/yaml-syntax.ts';
import type { StarterWords } from '../../core/importer/plan/axes.ts';
import type { TableDraft } from '../../core/importer/plan/draft.ts';

/** A file leaves out an empty list, and has no list round a lone condition or its lone value. */
function shortForm(key: unknown, value: unknown): unknown {
  if (!Array.isArray(value)) return value;
  const isLone = value.length === 1 && (key === 'when' || value[0] === true);
  return value.length === 0 ? undefined : isLone ? value[0] : value;
}

/** YAML laid out as a person would: short collections on one line, and a comment above some keys. */
function toYaml(value: object, comments: Record<string, string> = {}): string {
  const document = new Document(JSON.parse(JSON.stringify(value, shortForm)));
  visit(document, {
    Collection(_, node, path) {
      const inList = path.length > 3 && !('key' in (path.at(-1) ?? {}));
      const isLeaf = node.items.every(
        (item) =>
          isScalar(item) || (path.length > 3 && isScalar((item as { value?: unknown }).value)),
      );
      node.flow = inList || (isLeaf && JSON.stringify(node).length < 70);
    },
    // Left plain, it would be taken for a slip of a word processor.
    Scalar(_, node) {
      if (isCurly({ ...node, type: 'PLAIN' })) node.type = 'QUOTE_SINGLE';
    },
    Pair(_, { key }, path) {
      const comment = path.length === 2 && isScalar(key) && comments[String(key.value)];
      if (comment)
        Object.assign(key, { commentBefore: comment.replace(/^/gm, ' '), spaceBefore: true });
    },
  });
  return document.toString({ singleQuote: true, lineWidth: 0 });
}

/** Files that are yet to be written: their text, by their path from the content folder. */
export type Draft = Map<string, string>;

export interface Target {
  game: string;
  lang: string;
}

const COMMENTS = {
  dice: 'For example 1d6, 2d6, 1d10, 1d10 0..9, d66 or d100.',
  inputs: "What the player enters. Add the game's own, as in { id: river, type: flag }.",
  columns:
    'Add shifts and die modifiers as in { id: river, by: -1, when: { river: true } }.\n"below" and "above" say what happens past each end: nearest, unavailable or { result: CODE }.',
  legend:
    "The codes in the cells, with # for a number. Their meanings are in the language's folder.",
  notes: 'These tell players what the chart left unsaid. Delete each one once you have settled it.',
};

export const titleOf = (slug: string): string =>
  slug.charAt(0).toUpperCase() + slug.slice(1).replaceAll('-', ' ');
const page = (title: string, description: string, body: string[]): string =>
  [`---\n${toYaml({ title, description })}---`, ...body].join('\n\n') + '\n';

export function gameFiles(
  { game, lang }: Target,
  words: StarterWords,
  title: string = titleOf(game),
  pages: string[] = [],
): Draft {
  return new Map([
    [
      `games/${game}/game.yaml`,
      schemaLine('game', 2) + toYaml({ format: FORMAT, original: lang, pages }),
    ],
    [
      `games/${game}/${lang}/strings.yaml`,
      schemaLine('strings', 3) + toYaml({ title, summary: words.home }),
    ],
    [`games/${game}/${lang}/index.mdx`, page(title, words.home, [])],
  ]);
}

export function tableFiles(draft: TableDraft, { game, lang }: Target, words: StarterWords): Draft {
  const { id, descriptor, grid, notes } = draft;
  const strings = {
    tables: { [id]: draft.words },
    notes: notes[0] && Object.fromEntries(notes.map(({ id: note, ...said }) => [note, said])),
  };
  const body = [
    `<Resolver table="${id}" />`,
    ...(draft.hasModifiers
      ? [`## ${words.modifiers} {#modifiers}`, `<Modifiers table="${id}" />`]
      : []),
    ...(descriptor.legend[0] ? [`## ${words.results} {#results}`, `<Legend table="${id}" />`] : []),
  ];
  const about = `# How to read ${id}.tsv. It was guessed from the chart: check it against the rules.\n`;
  const path = `games/${game}`;
  return new Map([
    ...(grid ? [[`${path}/tables/${id}.tsv`, grid] as const] : []),
    [
      `${path}/tables/${id}.yaml`,
      schemaLine('table', 3) + (grid ? about : '') + toYaml(descriptor, COMMENTS),
    ],
    [`${path}/${lang}/table-${id}.yaml`, schemaLine('strings', 3) + toYaml(strings)],
    [`${path}/${lang}/${id}.mdx`, page(draft.name, words.description, body)],
  ]);
}
