import { catalogueOf } from '../../core/book/catalogue.ts';
import type { Content } from '../../core/book/model.ts';
import { suggest } from '../../core/files/suggest.ts';
import { formatPercent } from '../../core/i18n/format.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { chances, resolve } from '../../core/index.ts';
import { parseFaces, thrown } from '../../core/tables/dice.ts';
import { explainOrders, explainStatus } from '../../core/tables/sentences/answer.ts';
import { explain, explainAlternative } from '../../core/tables/sentences/explain.ts';
import { explainProblem, resultLabel } from '../../core/tables/sentences/labels.ts';
import type { Chance, Resolution } from '../../core/tables/trace.ts';
import type { Table } from '../../core/tables/types.ts';
import { defineCommand, UsageError } from '../command.ts';
import { readFolder } from '../disk.ts';
import { loadTable } from '../library.ts';

/** Unlike a link, a command line has no reason to carry unknown names, so one is a slip. */
function parseInputs(table: Table, words: string[]): Record<string, string> {
  const known = table.inputs.map(({ id }) => id);
  return Object.fromEntries(
    words.map((word) => {
      const [name = '', ...value] = word.split('=');
      const input = table.inputs.find(({ id }) => id === name);
      if (!input)
        throw new UsageError(`This table has no input "${name}". ${suggest(name, known)}`);
      if (value.length === 0 && input.type !== 'flag')
        throw new UsageError(`Give "${name}" a value, as in ${name}=4.`);
      return [name, value.length > 0 ? value.join('=') : 'true'];
    }),
  );
}

/** A d66 is called out as one number, so `43` is the faces 4 and 3. */
function parseDice({ dice, legend }: Table, text = ''): number[] {
  const all = [dice, ...legend.map(({ roll }) => roll?.dice)].filter((each) => each !== undefined);
  const digits = all.some((each) => each.digits) && all.every(({ max }) => max < 11);
  return thrown(parseFaces(digits ? text.replace(/\b([1-6])([1-6])\b/g, '$1,$2') : text));
}

function translatorFor(content: Content, table: Table, asked: string | undefined): Translator {
  const game = content.games.find(({ id }) => id === table.game);
  const codes = content.languages.map(({ code }) => code);
  if (asked && !codes.includes(asked))
    throw new UsageError(`There is no language "${asked}". Use one of: ${codes.join(', ')}.`);
  const [system = ''] = Intl.DateTimeFormat().resolvedOptions().locale.split('-');
  const lang = asked ?? (game?.wordings.has(system) ? system : game?.original) ?? system;
  return catalogueOf(content, lang, game, table.id);
}

function problemLines(t: Translator, table: Table, { trace }: Resolution): string[] {
  return trace.problems.map((problem) => {
    const input = table.inputs.find(({ id }) => id === problem.input);
    return `${problem.input}: ${explainProblem(t, problem)}${input?.type === 'choice' ? ` (${input.options.join(', ')})` : ''}`;
  });
}

function answerLines(t: Translator, table: Table, answer: Resolution, odds: Chance[]): string[] {
  const { result, status, trace } = answer;
  const width = Math.max(...odds.map((chance) => resultLabel(t, table, chance.result).length));
  const chanceLine = ({ result: code, count, outOf }: Chance): string =>
    `  ${resultLabel(t, table, code).padEnd(width)} ${formatPercent(t.lang, count, outOf).padStart(7)}  ${count}/${outOf}`;
  const outcome =
    result === undefined
      ? [
          status === 'unavailable' ? t('explain.unavailable') : explainStatus(t, table, answer),
          ...(trace.dice.length === 0 ? odds.map(chanceLine) : []),
        ]
      : [
          resultLabel(t, table, result),
          ...explainOrders(t, table, trace.orders).map(
            ({ side, text }) => `  ${side ? `${side}: ` : ''}${text}`,
          ),
        ];
  return [
    `${t('title')}: ${t('table.name')}`,
    ...explain(t, table, answer).map(({ text }) => `  ${text}`),
    ...outcome,
    ...trace.alternatives.map((other) => explainAlternative(t, table, trace.values, other)),
    ...trace.notes.map(
      ({ id, standing }) =>
        `${t(`standing.${standing}`)}: ${t(`notes.${id}.title`)}. ${t(`notes.${id}.text`)}`,
    ),
  ];
}

/** What would otherwise leave an author puzzled by the answer. */
function hintLines(
  table: Table,
  { faults }: Content,
  { status, trace }: Resolution,
  dice: number[],
): string[] {
  const spare = dice.slice(trace.dice.length);
  const several = ((trace.further?.dice ?? table.dice)?.count ?? 1) > 1;
  return [
    several &&
      trace.problems.some(({ input }) => input === 'dice') &&
      'Give each face, not the total, as in --dice 4,3.',
    status === 'resolved' &&
      !trace.automatic &&
      spare.length > 0 &&
      `Note: the table did not need the dice ${spare.join(',')}.`,
    faults.some(
      ({ file, severity }) => severity === 'error' && file.startsWith(`games/${table.game}/`),
    ) && 'Note: the game has faults, so some words may be missing. Run "vademecum check".',
  ].filter((line) => typeof line === 'string');
}

export default defineCommand({
  summary: 'Resolve a table and explain the result, or give its chances',
  usage: 'resolve GAME/TABLE [INPUT=VALUE…]',
  details:
    'Example: vademecum resolve my-game/combat attack=4+3+6 defence=4 river --dice 6\n' +
    'The exit code is 1 when an input or a die is invalid.',
  positionals: [1, Infinity],
  options: {
    dice: {
      type: 'string',
      value: '4,2',
      help: 'The faces rolled, then those of any further roll. Without them, the chances',
    },
    lang: {
      type: 'string',
      value: 'CODE',
      help: "The answer's language (default: the system's, or else the game's own)",
    },
    json: { type: 'boolean', help: 'Print { status, result, chances, trace }' },
  },
  async run({ values, positionals: [name = '', ...words] }, { content, print, log }) {
    const table = await loadTable(name, content);
    const inputs = parseInputs(table, words);
    const whole = readFolder(content, { allowCode: true });
    const t = translatorFor(whole, table, values.lang);
    const dice = parseDice(table, values.dice);
    const answer = resolve(table, inputs, dice);
    const { status, result, trace } = answer;
    const odds = chances(table, inputs);
    if (values.json) print(JSON.stringify({ status, result, chances: odds, trace }, null, 2));
    else if (status !== 'invalid')
      answerLines(t, table, answer, odds).forEach((line) => print(line));
    problemLines(t, table, answer).forEach((line) => log(line));
    hintLines(table, whole, answer, dice).forEach((line) => log(line));
    return status === 'invalid' ? 1 : 0;
  },
});
