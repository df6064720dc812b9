/** The files that make an imported chart a working table. */
import { Document, isScalar, visit } from 'yaml';
import { describeAxis, type StarterWords } from '../../core/importer/plan/axes.ts';
import type { Plan } from '../../core/importer/plan/plan.ts';
import { ENDS, type PrintedChart } from '../../core/importer/types.ts';
import { FORMAT } from '../../core/files/schema.ts';
import { isCurly } from '../../core/files/yaml-syntax.ts';
import { schemaLine } from '../json-schemas.ts';

/** YAML laid out as a person would: short collections on one line, and a comment above some keys. */
function toYaml(value: object, comments: Record<string, string> = {}): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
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
  table: string;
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
const field = (text: string): string =>
  text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text;
const page = (title: string, description: string, body: string[]): string =>
  [`---\n${toYaml({ title, description })}---`, ...body].join('\n\n') + '\n';

function gridText({ columns, lines = [['', columns.headers]], rows, cells }: PrintedChart): string {
  const body = cells.map((row, at): [string, string[]] => [rows.headers[at] ?? '', row]);
  return [...lines, ...body].map((line) => `${line.flat().map(field).join('\t')}\n`).join('');
}

export function gameFiles({ game, lang }: Omit<Target, 'table'>, words: StarterWords): Draft {
  const title = titleOf(game);
  return new Map([
    [`games/${game}/game.yaml`, schemaLine('game', 2) + toYaml({ format: FORMAT, original: lang })],
    [
      `games/${game}/${lang}/strings.yaml`,
      schemaLine('strings', 3) + toYaml({ title, summary: words.home }),
    ],
    [`games/${game}/${lang}/index.mdx`, page(title, words.home, [])],
  ]);
}

function legendOf(
  { codes, targets, dice, needs }: Plan,
  words: StarterWords,
): { entries: object[]; texts: Record<string, string>; names?: object } {
  const entries = codes.map((code) => ({ code }));
  const texts = Object.fromEntries(codes.map((code) => [code, words.undescribed]));
  if (!needs) return { entries, texts };
  const roll = { dice, needs, pass: 'success', fail: 'failure' };
  const [asked, success, failure] =
    needs === 'at-least'
      ? [words.reach, words.succeeds, words.fails]
      : [words.stayUnder, words.staysUnder, words.goesOver];
  return {
    entries: [
      ...targets.map((code) => ({ code, roll })),
      ...entries,
      { code: roll.pass },
      { code: roll.fail },
    ],
    texts: {
      ...Object.fromEntries(targets.map((code) => [code, asked])),
      ...texts,
      success,
      failure,
    },
    names: { success: words.success, failure: words.failure },
  };
}

export function tableFiles(
  chart: PrintedChart,
  plan: Plan,
  { game, table, lang }: Target,
  words: StarterWords,
): Draft {
  const [columns, rows] = [
    describeAxis(chart, 'columns', plan, words),
    describeAxis(chart, 'rows', plan, words),
  ];
  const all = [columns, rows].flatMap((axis) => axis?.inputs ?? []);
  const inputs = [...new Map(all.map((input) => [input.id, input])).values()].sort(
    (left, right) => Number(!!left.modifies) - Number(!!right.modifies),
  );
  const modifiers = inputs.filter(({ modifies }) => modifies);
  const at = Object.entries({ columns, rows }).flatMap(([name, axis]) =>
    ENDS.filter((end) => axis?.source[end] === 'unavailable').map((end) => `${end}-${name}`),
  );
  const notes = [
    at.length > 0 && { id: `${table}-ends`, title: words.edgesTitle, text: words.edgesText, at },
    plan.diceInDoubt && { id: `${table}-dice`, title: words.diceTitle, text: words.assumed },
    (chart.columns.stepsGuessed ?? chart.rows.stepsGuessed) && {
      id: `${table}-steps`,
      title: words.stepsTitle,
      text: words.assumed,
    },
  ].filter((note) => !!note);
  const sides = chart.sides
    ? { left: chart.sides[0], right: chart.sides[1] }
    : { attacker: words.attacker, defender: words.defender };
  const legend = legendOf(plan, words);

  const descriptor = {
    dice: plan.rolled && plan.dice,
    sides: plan.twoSides ? Object.keys(sides) : undefined,
    inputs: inputs.map(({ id, source }) => ({ id, ...source })),
    columns: columns?.source,
    rows: rows?.source,
    legend: legend.entries,
    notes: notes[0] && notes.map(({ id, at }) => ({ id, standing: 'doubtful', at })),
  };
  const own = {
    name: titleOf(table),
    rows: rows?.title ?? words.result,
    columns: columns?.title ?? words.result,
    sides: plan.twoSides ? sides : undefined,
    inputs: Object.fromEntries(
      inputs.map(({ id, label, source: { options } }) => [
        id,
        {
          label,
          options: options && Object.fromEntries(options.map((option) => [option, option])),
        },
      ]),
    ),
    modifiers:
      modifiers.length > 0
        ? Object.fromEntries(modifiers.map(({ id, label }) => [id, { label }]))
        : undefined,
    names: legend.names,
    legend: legend.texts,
  };
  const strings = {
    tables: { [table]: own },
    notes:
      notes[0] && Object.fromEntries(notes.map(({ id, title, text }) => [id, { title, text }])),
  };
  const body = [
    `<Resolver table="${table}" />`,
    `## ${words.results} {#results}`,
    `<Legend table="${table}" />`,
  ];
  const path = `games/${game}`;
  return new Map([
    [`${path}/tables/${table}.tsv`, gridText(chart)],
    [
      `${path}/tables/${table}.yaml`,
      `${schemaLine('table', 3)}# How to read ${table}.tsv. It was guessed from the chart: check it against the rules.\n${toYaml(descriptor, COMMENTS)}`,
    ],
    [`${path}/${lang}/table-${table}.yaml`, schemaLine('strings', 3) + toYaml(strings)],
    [`${path}/${lang}/${table}.mdx`, page(own.name, words.description, body)],
  ]);
}
