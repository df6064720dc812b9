/** A table's modifiers in words, at build time only. */
import { formatNumber, formatSigned } from '../../i18n/format.ts';
import type { Translator } from '../../i18n/translator.ts';
import { groupBy } from '../../maps.ts';
import { defaultOf, readInputs } from '../inputs.ts';
import { applyModifiers } from '../modifiers.ts';
import { titleOf } from '../steps/grids.ts';
import type { Grid, Step } from '../steps/kinds.ts';
import { isGrid } from '../steps/list.ts';
import { tablesIn } from '../steps/parts.ts';
import type { AxisName, Condition, Modifier, Multiplier, Span, Table } from '../types.ts';
import { both, holds } from '../values.ts';
import { conditionText } from './conditions.ts';
import { codeLabel } from './labels.ts';
import { nameLabel } from './names.ts';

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
  const labelOf = (input: string): string => nameLabel(t, input);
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

export const withDetails = (text: string, details: string[]): string =>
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

/** Says what the modifiers are added to, unless that is the grid's one roll. */
function addTitle(t: Translator, grid: Grid, name: AxisName, title: string): string {
  const { source } = grid[name];
  if (source.kind === 'roll') {
    const both = grid.rows.source.kind === grid.columns.source.kind;
    const key = `${t.has(`paper.takes.${source.take}`) ? 'paper.takes' : 'aspects'}.${source.take}`;
    return withDetails(t('modifierLists.roll'), both ? [t(key)] : []);
  }
  const what =
    'input' in source
      ? nameLabel(t, source.input)
      : t.has(`${title}.${name}`)
        ? t(`${title}.${name}`)
        : '';
  return withDetails(t('modifierLists.value'), [what]);
}

type Listed = [title: string, entries: ListedModifier[]];

/** In a procedure, each list also says which step it belongs to. */
function listsOfStep(t: Translator, table: Table, owner: Table, step: Step): Listed[] {
  const say = (key: string, about = ''): string =>
    [table.procedure && about, t(`modifierLists.${key}`)].filter(Boolean).join(' · ');
  const named = step.id ?? ('per' in step ? step.per : undefined);
  const about = named ? nameLabel(t, named) : owner === table ? '' : t(`tables.${owner.id}.name`);
  if (isGrid(step)) {
    const title = titleOf(table, owner, step);
    const of = table.procedure ? about || (step.name ? t(`${title}.name`) : '') : '';
    return [
      [say('strengths', of), [step.columns, step.rows].flatMap(({ multiply = [] }) => multiply)],
      ...(['columns', 'rows'] as const).flatMap((name): Listed[] => [
        [[of, addTitle(t, step, name, title)].filter(Boolean).join(' · '), step[name].add],
        [say(name, of), step[name].shift],
      ]),
    ];
  }
  if (step.kind === 'units') return [[t('modifierLists.units'), step.multiply]];
  if (step.kind === 'pair')
    return step.hands.flatMap(({ side, add, highest }): Listed[] => [
      [say('each', t(`sides.${side}`)), add],
      [say('highest', t(`sides.${side}`)), highest],
    ]);
  if (step.kind === 'value')
    return [
      [say('strengths', about), step.multiply ?? []],
      [say('value', about), step.add],
    ];
  return 'add' in step ? [[say(step.kind === 'pool' ? 'each' : 'roll', about), step.add]] : [];
}

/** Codes whose further steps take the same modifiers share their lists. */
function furtherLists(t: Translator, table: Table, owner: Table): Listed[] {
  const all = owner.legend.flatMap(({ code, steps }) =>
    steps
      ? {
          code,
          lists: steps
            .flatMap((step) => listsOfStep(t, table, owner, step))
            .filter(([, entries]) => entries[0]),
        }
      : [],
  );
  const groups = [...groupBy(all, ({ lists }) => JSON.stringify(lists)).values()];
  return groups.flatMap((group) => {
    const codes =
      groups.length > 1 || table.procedure
        ? group.map(({ code }) => codeLabel(t, code)).join(', ')
        : '';
    return (group[0]?.lists ?? []).map(([title, entries]): Listed => [
      withDetails(table.procedure ? title : t('modifierLists.further'), [codes]),
      entries,
    ]);
  });
}

/** A table's modifiers as its chart would list them: shifts apart from what is added to a roll. */
export const modifierLists = (t: Translator, table: Table): ModifierList[] => {
  const all = tablesIn(table).flatMap((owner) => [
    ...owner.steps.flatMap((step) => listsOfStep(t, table, owner, step)),
    ...furtherLists(t, table, owner),
  ]);
  const strengths = groupBy(all, (list) => (list[0] === t('modifierLists.units') ? list[0] : list));
  return [...strengths.values()]
    .map((lists) =>
      listOf(
        t,
        table,
        lists[0]?.[0] ?? '',
        lists.flatMap(([, entries]) => entries),
      ),
    )
    .filter(({ lines }) => lines.length > 0);
};
