import { catalogueOf } from '../../core/book/catalogue.ts';
import type { Content } from '../../core/book/model.ts';
import { suggest } from '../../core/files/suggest.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { chances, resolve } from '../../core/index.ts';
import { chanceLabel, outcomesFor } from '../../core/tables/chances.ts';
import { parseFaces, thrown } from '../../core/tables/dice.ts';
import { explainOrders, headlineOf } from '../../core/tables/sentences/answer.ts';
import { explain, explainAlternative } from '../../core/tables/sentences/explain.ts';
import { explainProblem, resultLabel } from '../../core/tables/sentences/labels.ts';
import { explainStatusOrNeeds } from '../../core/tables/sentences/needs.ts';
import { meaningsOf } from '../../core/tables/sentences/meanings.ts';
import { stepsOf } from '../../core/tables/steps/list.ts';
import { diceIn, tablesIn } from '../../core/tables/steps/parts.ts';
import type { Resolution } from '../../core/tables/trace.ts';
import type { RawInputs, Table } from '../../core/tables/types.ts';
import { defineCommand, UsageError } from '../command.ts';
import { readFolder } from '../disk.ts';
import { loadTable } from '../library.ts';

/** Of a result, for lining up its chance. */
const WIDEST = 60;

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

/** A d66 is called out as one number, so `43` is the faces 4 and 3. A symbol stands for its first face. */
function parseDice(table: Table, text = ''): number[] {
  const all = diceIn(tablesIn(table).flatMap(stepsOf));
  const digits = all.some((each) => each.digits) && all.every(({ max }) => max < 11);
  const numbered = text.replace(/[a-z][\w-]*/g, (name) => {
    const dice = all.find(({ symbols }) => symbols?.includes(name));
    return dice?.symbols ? String(dice.min + dice.symbols.indexOf(name)) : name;
  });
  return thrown(parseFaces(digits ? numbered.replace(/\b([1-6])([1-6])\b/g, '$1,$2') : numbered));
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
    const allowed =
      input?.type === 'choice'
        ? input.options
        : input && 'marks' in input
          ? input.marks?.map((mark) => `4+3:${mark}`)
          : undefined;
    return `${problem.input}: ${explainProblem(t, problem)}${allowed ? ` (${allowed.join(', ')})` : ''}`;
  });
}

/** Each result, and then what they come to. A count that is no longer exact is left out. */
function chanceLines(t: Translator, table: Table, inputs: RawInputs): string[] {
  const each = chances(table, inputs).map((chance) => ({
    ...chance,
    result: resultLabel(t, table, chance.result),
  }));
  const width = Math.min(WIDEST, Math.max(...each.slice(-1000).map(({ result }) => result.length)));
  return [
    ...each.map(
      ({ result, count, outOf }) =>
        `  ${result.padEnd(width)} ${chanceLabel(t.lang, { count, outOf }).padStart(7)}${Number.isSafeInteger(outOf) ? `  ${count}/${outOf}` : ''}`,
    ),
    ...meaningsOf(t, outcomesFor(table, inputs)).map(
      ({ result, count, outOf }) => `${chanceLabel(t.lang, { count, outOf })}  ${result}`,
    ),
  ];
}

function answerLines(t: Translator, table: Table, answer: Resolution, inputs: RawInputs): string[] {
  const { result, status, trace } = answer;
  const outcome =
    result === undefined
      ? [
          status === 'unavailable'
            ? t('explain.unavailable')
            : explainStatusOrNeeds(t, table, answer),
          ...(trace.dice.length === 0 ? chanceLines(t, table, inputs) : []),
        ]
      : [
          ...[headlineOf(t, table, answer)].filter(Boolean),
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
  const several = (trace.throws.at(-1)?.dice.count ?? 1) > 1;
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
      help: 'The faces rolled, in the order in which they are asked for. Without them, the chances',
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
    if (values.json)
      print(JSON.stringify({ status, result, chances: chances(table, inputs), trace }, null, 2));
    else if (status !== 'invalid')
      answerLines(t, table, answer, inputs).forEach((line) => print(line));
    problemLines(t, table, answer).forEach((line) => log(line));
    hintLines(table, whole, answer, dice).forEach((line) => log(line));
    return status === 'invalid' ? 1 : 0;
  },
});
