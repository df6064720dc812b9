/** A procedure as numbered instructions, for a player with only the paper. At build time only. */
import { formatNumber } from '../../i18n/format.ts';
import type { Translator } from '../../i18n/translator.ts';
import { facesOf } from '../dice.ts';
import { facesLabel } from '../scores.ts';
import { titleOf } from '../steps/grids.ts';
import type {
  Amount,
  CallStep,
  CheckStep,
  Counted,
  Grid,
  Hand,
  PairStep,
  Step,
  UnitsStep,
  ValueStep,
} from '../steps/kinds.ts';
import { tablesIn } from '../steps/parts.ts';
import { formulaOf } from '../steps/value.ts';
import type { Axis, Dice, Span, Table } from '../types.ts';
import { within } from '../values.ts';
import { conditionText, inputNamed, wantedText } from './conditions.ts';
import type { KeyLines } from './key.ts';
import { bandLabel, codeLabel, halfLabel, headerLabel, valueLabel } from './labels.ts';
import { withDetails } from './modifier-lists.ts';
import { diceLabel, nameLabel } from './names.ts';

interface Writer {
  t: Translator;
  say: (key: string, params?: Record<string, string | number | undefined>) => string;
  table: Table;
  owner: Table;
}

const amountText = (t: Translator, amount: Amount = 0): string =>
  typeof amount === 'number' ? formatNumber(t.lang, amount) : nameLabel(t, amount);

const named = (t: Translator, id: string): string =>
  t('procedure.named', { name: nameLabel(t, id) });

const targetText = (t: Translator, amount?: Amount): string =>
  typeof amount === 'string' ? named(t, amount) : amountText(t, amount);

/** A result with values in it is written as its key has it, with # for each, and then says what they are. */
function resultText({ t, say, table }: Writer, result: string): string {
  const names = [...result.matchAll(/{(.+?)}/g)].map(([, id = '']) => named(t, id));
  if (!names[0])
    return result
      .split(t.has(`names.${result}`) ? /$^/ : '/')
      .map((half) => halfLabel(t, table, half))
      .join('/');
  const code = result.replace(/{.+?}|[^{]+/g, (text) =>
    text.startsWith('{') ? '#' : text.replace(/\S+/g, (word) => codeLabel(t, word)),
  );
  return code === '#'
    ? names[0]
    : say(names[1] ? 'withValues' : 'withValue', { code, names: names.join(', ') });
}

const rollText = ({ t, say }: Writer, { dice, per, add }: Hand): string =>
  say(`roll${per ? 'Per' : ''}${add[0] ? 'Modified' : ''}`, {
    dice: diceLabel(t, dice).replace(/^1 × /, ''),
    per: per && nameLabel(t, per),
  });

function spansText(t: Translator, dice: Dice, spans: Span[]): string {
  if (!dice.symbols)
    return spans.map(({ min, max }) => bandLabel(t.lang, `${min ?? ''}..${max ?? ''}`)).join(', ');
  return facesLabel(
    t,
    dice,
    facesOf(dice).filter((face) => spans.some((span) => within(face, span))),
  );
}

function countedText(
  writer: Writer,
  dice: Dice,
  { id, on, needs, against, always, never, when }: Counted,
): string {
  const { t, say, table } = writer;
  const faces = on?.[0]
    ? spansText(t, dice, on)
    : needs
      ? say(needs, { target: targetText(t, against) })
      : say('unmodified', { faces: spansText(t, dice, always ?? []) });
  return `${withDetails(
    say(dice.summed ? 'countTotals' : 'count', { name: nameLabel(t, id), faces }),
    [
      conditionText(t, table, when),
      always && (on?.[0] ?? needs) ? say('always', { faces: spansText(t, dice, always) }) : '',
      never ? say('never', { faces: spansText(t, dice, never) }) : '',
    ],
  )}.`;
}

function axisText({ t, say }: Writer, axis: Axis, name: string): string {
  const { source } = axis;
  // A roll is read down the rows unless something else is said.
  const isUsual = name === 'rows' && 'take' in source && source.take === 'total';
  if (isUsual || source.kind === 'single' || source.kind === 'all') return '';
  const what =
    'input' in source
      ? nameLabel(t, source.input)
      : 'of' in source
        ? formulaOf(
            t,
            source.kind,
            source.of.map((id) => nameLabel(t, id)),
          )
        : 'take' in source
          ? nameLabel(t, source.take === 'total' ? 'roll' : `roll.${source.take}`)
          : headerLabel(t, axis, axis.headers.indexOf('header' in source ? source.header : ''));
  return say(name, { what });
}

function gridText(writer: Writer, grid: Grid): string[] {
  const { t, say, table, owner } = writer;
  const { dice, rows, columns, cells, name } = grid;
  const roll = dice ? [rollText(writer, { dice, add: [...rows.add, ...columns.add] })] : [];
  if (name === undefined) {
    const lines = cells.map(
      ([cell = ''], at) =>
        `${headerLabel(t, rows, at)}: ${resultText(writer, cell).replace(/\.$/, '')}`,
    );
    return [...roll, `${lines.join('; ')}.`];
  }
  const read = say('read', { grid: t(`${titleOf(table, owner, grid)}.name`) });
  return [
    ...roll,
    `${withDetails(read, [axisText(writer, columns, 'columns'), axisText(writer, rows, 'rows')])}.`,
  ];
}

function checkText(writer: Writer, step: CheckStep): string[] {
  const { t, say } = writer;
  const target = targetText(t, step.against);
  return [
    rollText(writer, step),
    `${withDetails(say('needs', { need: say(step.needs, { target }) }), [step.harder ? say('harder') : ''])}.`,
    ...(['pass', 'fail'] as const).flatMap((key) =>
      step[key] ? say(key, { result: resultText(writer, step[key]) }) : [],
    ),
    ...(step.naturals ?? []).map(([band, result]) =>
      t('explain.naturalGives', {
        roll: bandLabel(t.lang, band),
        result: resultText(writer, result),
      }),
    ),
  ];
}

const pairText = (writer: Writer, { hands, ties, most }: PairStep): string[] => [
  ...hands.map(
    (hand) =>
      `${writer.t(`sides.${hand.side}`)}: ${rollText(writer, { ...hand, add: [...hand.add, ...hand.highest] })}`,
  ),
  writer.say('pair'),
  ...(most ? [writer.say('most', { most })] : []),
  ties ? writer.t('steps.pair.ties', { side: writer.t(`sides.${ties}`) }) : writer.say('noTies'),
];

const valueText = (
  { t, say }: Writer,
  { how, of, add, multiply, round, limit }: ValueStep,
): string[] => [
  `${withDetails(
    formulaOf(
      t,
      how,
      of.map((term) => amountText(t, term)),
    ),
    [
      add[0] || multiply ? say('modified') : '',
      round ? t(`modifierLists.round.${round}`) : '',
      limit ? wantedText(t, undefined, limit) : '',
    ],
  )}.`,
];

const unitsText = ({ t, say }: Writer, { input, round, rounds, least }: UnitsStep): string[] => [
  `${withDetails(say('units', { name: nameLabel(t, input) }), [
    round ? say(`rounds.${rounds}`, { round: t(`modifierLists.round.${round}`) }) : '',
    least ? say('least', { least }) : '',
  ])}.`,
];

function callText({ t, say, table }: Writer, step: CallStep): string[] {
  const given = [
    ...Object.entries(step.set).map(([id, value]) => {
      const input = inputNamed(table, id);
      return `${nameLabel(t, id)}: ${input ? valueLabel(t, input, value) : value}`;
    }),
    ...Object.entries(step.with).flatMap(([id, name]) =>
      id === name ? [] : `${nameLabel(t, id)}: ${nameLabel(t, name)}`,
    ),
  ];
  return [`${withDetails(say('call', { table: t(`tables.${step.table.id}.name`) }), given)}.`];
}

function sentencesOf(writer: Writer, step: Step): string[] {
  switch (step.kind) {
    case 'read':
    case 'lookup':
      return gridText(writer, step);
    case 'result':
    case 'also':
      return [
        writer.say(step.kind, { result: resultText(writer, step.result).replace(/\.$/, '') }),
      ];
    case 'check':
      return checkText(writer, step);
    case 'throw':
      return [rollText(writer, step)];
    case 'pool':
      return [
        rollText(writer, step),
        ...step.counts.map((each) => countedText(writer, step.dice, each)),
      ];
    case 'pair':
      return pairText(writer, step);
    case 'value':
      return valueText(writer, step);
    case 'units':
      return unitsText(writer, step);
    case 'call':
      return callText(writer, step);
  }
}

function stepText(writer: Writer, step: Step, earlier: Step[]): string {
  const { t, say, table } = writer;
  const condition = conditionText(t, table, step.when);
  const isOtherwise = step.kind === 'result' && earlier.at(-1)?.kind === 'result' && !condition;
  const lead = [
    condition && `${condition.charAt(0).toLocaleUpperCase(t.lang)}${condition.slice(1)}:`,
    isOtherwise && say('otherwise'),
    step.id &&
      !('result' in step) &&
      step.kind !== 'pair' &&
      `${nameLabel(t, step.id)}${step.kind === 'value' ? ' =' : ':'}`,
  ];
  const text = sentencesOf(writer, step).join(' ');
  // After a colon the sentence goes on, unless it starts with a name.
  const goesOn =
    lead.some(Boolean) &&
    !/^(value|units|pair)$/.test(step.kind) &&
    !('cells' in step && step.name === undefined && !step.dice);
  return [...lead, goesOn ? text.charAt(0).toLocaleLowerCase(t.lang) + text.slice(1) : text]
    .filter(Boolean)
    .join(' ');
}

/** A list for the table, and one for each code and other table that takes more than a glance. */
export function procedureLines(t: Translator, table: Table): KeyLines[] {
  const say: Writer['say'] = (key, params) => t(`procedure.${key}`, params);
  return tablesIn(table).flatMap((owner) => {
    const listOf = (title: string, steps: Step[]): KeyLines => ({
      title,
      lines: steps.map((step, at) => ({
        term: `${at + 1}.`,
        text: stepText({ t, say, table, owner }, step, steps.slice(0, at)),
        notes: [],
      })),
    });
    const own =
      owner.procedure || owner !== table
        ? owner.steps
        : owner.steps.filter(({ kind }) => kind === 'units');
    return [
      listOf(owner === table ? say('title') : t(`tables.${owner.id}.name`), own),
      ...(owner.procedure ? owner.legend : []).map(({ code, steps = [] }) =>
        listOf(
          say('code', {
            code: t.has(`names.${code}_other`)
              ? t(`names.${code}`, { count: '#' })
              : codeLabel(t, code),
          }),
          steps,
        ),
      ),
    ].filter(({ lines }) => lines.length > 0);
  });
}
