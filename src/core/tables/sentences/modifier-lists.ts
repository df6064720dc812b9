/** A table's modifiers and their conditions in words, at build time only. */
import { formatNumber, formatSigned, monthWriter } from '../../i18n/format.ts';
import type { Translator } from '../../i18n/translator.ts';
import { groupBy } from '../../maps.ts';
import { defaultOf, readInputs } from '../inputs.ts';
import { applyModifiers, multipliersOf } from '../modifiers.ts';
import type {
  AxisName,
  Condition,
  Input,
  Modifier,
  Multiplier,
  Span,
  Table,
  Test,
  Value,
} from '../types.ts';
import { both, holds, monthText } from '../values.ts';
import { codeLabel, valueLabel } from './labels.ts';

const joined = (lang: string, type: Intl.ListFormatType, parts: string[]): string =>
  new Intl.ListFormat(lang, { type }).format(new Set(parts));

function wantedText(t: Translator, input: Input | undefined, wanted: Value | Span): string {
  if (typeof wanted !== 'object') return input ? valueLabel(t, input, wanted) : String(wanted);
  const isMonth = input?.type === 'month';
  const [min, max] = [wanted.min, wanted.max].map((end) => {
    if (end === undefined) return '';
    return isMonth ? monthWriter(t.lang)(monthText(end)) : formatNumber(t.lang, end);
  });
  if (min && min === max) return min;
  const key = min && max ? 'between' : min ? 'from' : 'upTo';
  return t(`conditions.${isMonth ? 'months' : 'numbers'}.${key}`, { min, max });
}

function testText(t: Translator, { inputs }: Table, { input: id, oneOf }: Test): string {
  if (id === 'doubles') return t(oneOf[0] ? 'conditions.doubles' : 'conditions.noDoubles');
  const input = inputs.find((each) => each.id === id);
  const wanted = oneOf.map((each) => wantedText(t, input, each));
  const values = joined(t.lang, 'disjunction', wanted);
  if (!input) return t('conditions.natural', { values });
  const key = input.type !== 'flag' || oneOf.length > 1 ? 'is' : oneOf[0] ? 'on' : 'off';
  return t(`conditions.${key}`, { label: t(`inputs.${id}.label`), values });
}

/** As in “Woods”, for a test that the terrain is woods. */
function nameOf(t: Translator, { input, oneOf: [only, other] }: Test): string | undefined {
  if (other !== undefined) return undefined;
  if (only === true) return t(`inputs.${input}.label`);
  return typeof only === 'string' ? t(`inputs.${input}.options.${only}`) : undefined;
}

/** Empty for a condition that always holds, or that `said` already names. */
function conditionText(t: Translator, table: Table, when: Condition, said = ''): string {
  const cases = when.map((tests) =>
    tests.filter((test) => when.length > 1 || nameOf(t, test) !== said),
  );
  if (cases.some((tests) => tests.length === 0)) return '';
  const clauses = cases.map((tests) => {
    const texts = tests.map((test) => testText(t, table, test));
    return t('conditions.if', { tests: joined(t.lang, 'conjunction', texts) });
  });
  return joined(t.lang, 'disjunction', clauses);
}

export interface ModifierList {
  title: string;
  lines: { id: string; term: string; text: string }[];
}

type ListedModifier = Modifier | Multiplier;

const limitLabel = (lang: string, { min, max }: Span): string =>
  [
    min !== undefined && `≥${formatSigned(lang, min)}`,
    max !== undefined && `≤${formatSigned(lang, max)}`,
  ]
    .filter(Boolean)
    .join(' ');

/** A third, and any other part that no decimal gives exactly, stays a fraction. */
function factorLabel(lang: string, by: number): string {
  const parts = [3, 6, 9, 12].find((each) => Number.isInteger(by * each));
  return parts && !Number.isInteger(by * 4) ? `${by * parts}/${parts}` : formatNumber(lang, by);
}

function termOf(lang: string, entry: ListedModifier): string {
  if ('input' in entry) return `×${factorLabel(lang, entry.by)}`;
  return entry.limit ? limitLabel(lang, entry.limit) : formatSigned(lang, entry.by);
}

/** A modifier's own condition, with those of the inputs that it cannot do without. */
export function fullCondition({ inputs }: Table, entry: ListedModifier): Condition {
  const per = 'per' in entry ? inputs.find(({ id }) => id === entry.per) : undefined;
  const counted = per && !defaultOf(per) ? per.when : undefined;

  const widen = (tests: Condition[number]): Condition =>
    tests.reduce<Condition>(
      (found, test) => {
        const input = inputs.find(({ id }) => id === test.input);
        // A hidden input takes its default.
        const needed = input?.when && !holds([[test]], () => defaultOf(input)) ? input.when : [[]];
        return both(both(found, [[test]]), needed.flatMap(widen));
      },
      [[]],
    );
  return both(entry.when, counted)
    .flatMap(widen)
    .map((tests) => [...new Map(tests.map((test) => [JSON.stringify(test), test])).values()]);
}

/** All that a modifier does besides its figure, for one whose author wrote only a label. */
function detailsOf(t: Translator, table: Table, entry: ListedModifier): string[] {
  const label = t(`modifiers.${entry.id}.label`);
  const labelOf = (input: string): string => t(`inputs.${input}.label`);
  const say = (key: string, params = {}): string => t(`modifierLists.${key}`, params);
  const condition = conditionText(t, table, fullCondition(table, entry), label);
  if ('input' in entry) {
    const rounded = entry.round ? say(`round.${entry.round}`) : '';
    return [say('multiplies', { label: labelOf(entry.input) }), rounded, condition];
  }
  const { per, every, limit } = entry;
  if (!per) return [limit ? say('limit') : '', condition];
  const key = (every ? 'every' : 'per') + (labelOf(per) === label ? '' : 'Of');
  return [say(key, { every, label: labelOf(per) }), condition];
}

/** An author's line may be shared by tables that differ in a switch, so it cannot speak for one. */
function switchText(t: Translator, table: Table, entry: ListedModifier): string {
  const isSwitch = (id: string): boolean => table.inputs.some((it) => it.id === id && it.switch);
  const tests = fullCondition(table, entry).map((all) =>
    all.filter(({ input }) => isSwitch(input)),
  );
  return conditionText(t, table, tests);
}

/** A grid of rolls needed takes the other inputs at their defaults, with whatever those add. */
function isCounted({ needs, inputs }: Table, entry: ListedModifier): boolean {
  if (!needs || 'input' in entry) return false;
  return applyModifiers([entry], readInputs(inputs, {}).values).length > 0;
}

const withDetails = (text: string, details: string[]): string =>
  details.some(Boolean) ? `${text} (${details.filter(Boolean).join('; ')})` : text;

function listOf(
  t: Translator,
  table: Table,
  title: string,
  entries: ListedModifier[],
): ModifierList {
  const label = ({ id }: ListedModifier): string => t(`modifiers.${id}.label`);
  const rivalsOf = (entry: ListedModifier): unknown => ('rivals' in entry ? entry.rivals : entry);
  const switches = new Set(entries.map((entry) => switchText(t, table, entry)));
  const shared = switches.size === 1 ? [...switches] : [];
  const lines = entries.map((entry) => {
    const key = `modifiers.${entry.id}.rule`;
    const rule = t.has(key)
      ? withDetails(t(key), shared.length > 0 ? [] : [switchText(t, table, entry)])
      : withDetails(label(entry), detailsOf(t, table, entry));
    const counted = isCounted(table, entry) ? [t('modifierLists.counted')] : [];
    const others = entries
      .filter((other) => other !== entry && rivalsOf(other) === rivalsOf(entry))
      .map(label)
      .join(', ');
    const text = others ? t('modifierLists.rivals', { rule, others }) : rule;
    return { id: entry.id, term: termOf(t.lang, entry), text: withDetails(text, counted) };
  });
  return { title: withDetails(title, shared), lines };
}

/** Says what the modifiers are added to, unless that is the table's one roll. */
function addTitle(t: Translator, table: Table, name: AxisName): string {
  const { source } = table[name];
  if (source.kind === 'roll') {
    const both = table.rows.source.kind === table.columns.source.kind;
    return withDetails(t('modifierLists.roll'), both ? [t(`paper.takes.${source.take}`)] : []);
  }
  const key = 'input' in source ? `inputs.${source.input}.label` : `table.${name}`;
  return withDetails(t('modifierLists.value'), t.has(key) ? [t(key)] : []);
}

/** Codes whose further rolls take the same modifiers share a list. */
function furtherLists(t: Translator, table: Table): ModifierList[] {
  const rolls = table.legend.flatMap(({ code, roll }) =>
    roll ? { code, add: 'add' in roll ? roll.add : [] } : [],
  );
  const groups = [...groupBy(rolls, ({ add }) => JSON.stringify(add)).values()];
  return groups.map((group) => {
    const codes = groups.length > 1 ? group.map(({ code }) => codeLabel(t, code)).join(', ') : '';
    return listOf(t, table, withDetails(t('modifierLists.further'), [codes]), group[0]?.add ?? []);
  });
}

/** A table's modifiers as its chart would list them: shifts apart from what is added to a roll. */
export const modifierLists = (t: Translator, table: Table): ModifierList[] =>
  [
    listOf(t, table, t('modifierLists.strengths'), multipliersOf(table)),
    ...(['columns', 'rows'] as const).flatMap((name) => [
      listOf(t, table, addTitle(t, table, name), table[name].add),
      listOf(t, table, t(`modifierLists.${name}`), table[name].shift),
    ]),
    ...furtherLists(t, table),
  ].filter(({ lines }) => lines.length > 0);
