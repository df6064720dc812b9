/** The files that make an imported chart a working table. */
import { Document, isScalar, visit } from 'yaml';
import { causesOf, describeAxis, type StarterWords } from '../../core/importer/plan/axes.ts';
import { sourcesOf } from '../../core/importer/plan/modifiers.ts';
import type { Plan } from '../../core/importer/plan/plan.ts';
import { ENDS, UNNAMED, type PrintedChart } from '../../core/importer/types.ts';
import { freeId } from '../../core/importer/words.ts';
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
  { codes, targets, dice, needs, modifiers }: Plan,
  words: StarterWords,
): { entries: object[]; texts: Record<string, string>; names?: object } {
  const entries = codes.map(({ code }) => ({ code }));
  const texts = Object.fromEntries(
    codes.map(({ code, meaning }) => [
      code,
      meaning?.text.replace(/^./, (first) => first.toUpperCase()) ?? words.undescribed,
    ]),
  );
  if (!needs) return { entries, texts };
  const add = sourcesOf(modifiers, 'add');
  const roll = { dice, needs, add: add[0] && add, pass: 'success', fail: 'failure' };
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
  const all = [...[columns, rows].flatMap((axis) => axis?.inputs ?? []), ...causesOf(plan)];
  const inputs = [...new Map(all.map((input) => [input.id, input])).values()].sort(
    (left, right) => Number(!!left.modifies) - Number(!!right.modifies),
  );
  const modifiers = [...plan.modifiers, ...inputs.filter(({ modifies }) => modifies)].map(
    ({ id, label, ...rest }) => [id, { label, rule: 'rule' in rest ? rest.rule : undefined }],
  );
  const guessed = plan.modifiers.filter(({ guess }) => guess).map(({ id }) => id);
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
    inputs.some(({ source }) => source.years) && {
      id: `${table}-years`,
      title: words.yearsTitle,
      text: words.assumed,
    },
    guessed.length > 0 && {
      id: `${table}-modifiers`,
      title: words.modifiersTitle,
      text: words.assumed,
      modifiers: guessed,
    },
  ].filter((note) => !!note);
  const sides = chart.sides
    ? { left: chart.sides[0], right: chart.sides[1] }
    : { attacker: words.attacker, defender: words.defender };
  const named = [words.result, words.effect];
  const ids = new Set<string>();
  const parts = chart.columns.headers.map((header) => [
    freeId(header, ids),
    named[UNNAMED.indexOf(header)] ?? header,
  ]);
  const grid =
    plan.answer === 'row' ? { ...chart, columns: { ...chart.columns, headers: [...ids] } } : chart;
  const legend = legendOf(plan, words);

  const descriptor = {
    text: plan.answer !== 'code' || undefined,
    dice: plan.rolled && plan.dice,
    sides: plan.twoSides ? Object.keys(sides) : undefined,
    inputs: inputs.map(({ id, source }) => ({ id, ...source })),
    columns: columns?.source,
    rows: rows?.source,
    legend: legend.entries[0] && legend.entries,
    notes:
      notes[0] &&
      notes.map(({ id, at, modifiers }) => ({ id, standing: 'doubtful', at, modifiers })),
  };
  const own = {
    name: titleOf(table),
    rows: rows?.title ?? words.result,
    columns: columns?.title ?? words.result,
    sides: plan.twoSides ? sides : plan.answer === 'row' ? Object.fromEntries(parts) : undefined,
    inputs: Object.fromEntries(
      inputs.map(({ id, label, hint, source: { options } }) => [
        id,
        {
          label,
          hint,
          options: options && Object.fromEntries(options.map((option) => [option, option])),
        },
      ]),
    ),
    modifiers: modifiers[0] && Object.fromEntries(modifiers),
    names: legend.names,
    legend: legend.entries[0] && legend.texts,
  };
  const strings = {
    tables: { [table]: own },
    notes:
      notes[0] && Object.fromEntries(notes.map(({ id, title, text }) => [id, { title, text }])),
  };
  const body = [
    `<Resolver table="${table}" />`,
    ...(plan.modifiers[0]
      ? [`## ${words.modifiers} {#modifiers}`, `<Modifiers table="${table}" />`]
      : []),
    ...(legend.entries[0] ? [`## ${words.results} {#results}`, `<Legend table="${table}" />`] : []),
  ];
  const path = `games/${game}`;
  return new Map([
    [`${path}/tables/${table}.tsv`, gridText(grid)],
    [
      `${path}/tables/${table}.yaml`,
      `${schemaLine('table', 3)}# How to read ${table}.tsv. It was guessed from the chart: check it against the rules.\n${toYaml(descriptor, COMMENTS)}`,
    ],
    [`${path}/${lang}/table-${table}.yaml`, schemaLine('strings', 3) + toYaml(strings)],
    [`${path}/${lang}/${table}.mdx`, page(own.name, words.description, body)],
  ]);
}
