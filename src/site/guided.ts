import { budgetBeats, tableBeats, type Beat } from '../i18n/beats.ts';
import type { Translator, Words } from '../i18n/translator.ts';
import type { BudgetExample } from '../load/examples/budget.ts';
import type { GuidedExample } from '../load/examples/guided.ts';
import { pageOf } from '../load/model.ts';
import { resolve } from '../rules/resolve.ts';
import type { Table, Values } from '../rules/types.ts';
import { cellNotes } from '../widgets/table/Grid.tsx';
import { formatQuery } from '../widgets/query.ts';
import { queryOf } from '../widgets/resolver-link.ts';
import { translatorOf, type GameContext } from './context.ts';
import { tableOf } from './kit.ts';
import { urlOf } from './urls.ts';

export interface Guide {
  t: Translator;
  label: string;
  beats: Beat[];
  /** The few strings that the widget itself needs. */
  words: Words;
  /** Opens the same case in the live widget. */
  href?: string;
  table?: Table;
  values?: Values;
}

function guideToTable({ lang, game }: GameContext, example: GuidedExample): Guide {
  const table = tableOf(game, example.table);
  const t = translatorOf(lang, game, table.id);
  const answer = resolve(table, example.inputs, example.dice);
  const headed = [table.rows, table.columns].flatMap(({ source, lines }) => [
    ...(source.kind === 'choice' ? [source.input] : []),
    ...(lines ? [lines.input] : []),
  ]);
  return {
    t,
    label: t('table.name'),
    beats: tableBeats(t, table, answer),
    words: t.pick([
      ...['stepper', 'table', 'grid', 'names', 'sides', 'standing'],
      ...headed.map((id) => `inputs.${id}`),
      ...cellNotes(table).map(({ id }) => `notes.${id}`),
    ]),
    href: urlOf(lang, game.id, table.id) + queryOf(table, example.inputs, example.dice),
    // A table of rolls needed has no grid that a player would recognise.
    ...(!table.needs && { table, values: answer.trace.values }),
  };
}

function guideToBudget({ lang, game, t }: GameContext, example: BudgetExample): Guide {
  const { chart, season, row, cases } = example;
  const page = ['index', ...game.pages].find((slug) =>
    pageOf(game, lang, slug)?.components.some(
      ({ name, props }) => name === 'Chart' && props.id === chart.id,
    ),
  );
  const phase = (number: number): string => t(`charts.${chart.id}.phase`, { number });
  const phases = { 'guided.tokens.first': phase(1), 'guided.tokens.second': phase(2) };
  const [box1 = '', box2 = '', flown = ''] = [...row.boxes, cases.at(-1)].map(String);
  return {
    t,
    label: t(`charts.${chart.id}.name`),
    beats: budgetBeats(t, example),
    words: { lang, strings: { ...t.pick(['stepper', 'guided.tokens']).strings, ...phases } },
    href:
      page && urlOf(lang, game.id, page) + formatQuery({ months: season.id, box1, box2, flown }),
  };
}

export function guideTo(context: GameContext, id: string): Guide {
  const example = context.game.examples.all.find((each) => each.id === id);
  if (example?.kind === 'table') return guideToTable(context, example);
  if (example?.kind === 'budget') return guideToBudget(context, example);
  throw new Error(`There is no guided example "${context.game.id}/${id}".`);
}
