/** What the search is told of a language's tables. */
import { catalogueOf } from '../../core/book/catalogue.ts';
import { pageOf, type Content, type Game } from '../../core/book/model.ts';
import { monthWriter } from '../../core/i18n/format.ts';
import { range } from '../../core/maps.ts';
import { parseQuery } from '../../core/query.ts';
import type { SituationsFile, TableOutline } from '../../core/situation/types.ts';
import { gridOf } from '../../core/tables/steps/list.ts';
import type { Modifier, Table } from '../../core/tables/types.ts';
import { monthText } from '../../core/tables/values.ts';
import { sensesOf } from './senses.ts';

/** The input in which the player types the net of these modifiers, if there is just one. */
function netInput({ inputs }: Table, modifiers: Modifier[]): string | undefined {
  const nets = inputs.filter(
    (input) =>
      'max' in input &&
      (input.min ?? 0) < 0 &&
      modifiers.some(({ per, by, every }) => per === input.id && by === 1 && !every),
  );
  return nets[1] ? undefined : nets[0]?.id;
}

function outlineOf(content: Content, lang: string, game: Game, table: Table): TableOutline | [] {
  const { id, inputs, legend, procedure } = table;
  const grid = gridOf(table);
  const axes = grid ? [grid.columns, grid.rows] : [];
  const further = legend.flatMap(({ steps = [] }) => steps);
  // A pool's dice are too many to type.
  const throws = procedure ? table.steps : [...table.steps, ...further.slice(0, 1)];
  const dice = throws.some((step) => 'per' in step || 'hands' in step || 'counts' in step)
    ? []
    : throws.flatMap((step) => ('dice' in step && step.dice) || []).slice(0, 2);
  const compared = [
    ...axes.flatMap(({ source }) => ('of' in source ? source : [])),
    ...table.steps.flatMap((step) =>
      step.kind === 'value' && step.how === 'ratio'
        ? { kind: step.how, of: step.of.map(String) as [string, string] }
        : [],
    ),
  ].find(({ of }) => of.every((name) => inputs.some((input) => input.id === name)));
  const toRoll = grid?.dice
    ? axes.flatMap(({ source, add }) => (source.kind === 'roll' ? add : []))
    : further.flatMap((step) => ('add' in step ? step.add : []));
  const page = pageOf(game, lang, id);
  const use = page?.components.find(({ name, props }) => name === 'Resolver' && props.table === id);
  if (!use) return [];
  return {
    game: game.id,
    id,
    inputs,
    dice,
    pair: compared?.of,
    subtracts: compared?.kind === 'difference' || undefined,
    modifier: netInput(table, toRoll),
    shift: netInput(table, grid?.columns.shift ?? []),
    preset: Object.keys(parseQuery(use.props.start)),
    anchor: page?.headings.some(({ line = 0 }) => line < (use.line ?? 0)) ? 'resolver' : undefined,
    senses: sensesOf(catalogueOf(content, lang, game, id), game, table, dice),
  };
}

/** Long and short, alone and in a date. */
const monthsIn = (lang: string): string[] =>
  range(0, 11).map((month) => {
    const text = monthText(2000 * 12 + month);
    const inDate = new Intl.DateTimeFormat(lang, { dateStyle: 'long', timeZone: 'UTC' })
      .formatToParts(new Date(text))
      .find(({ type }) => type === 'month');
    const alone = (['long', 'short'] as const).map((form) => monthWriter(lang, form, false)(text));
    return [...new Set([...alone, inDate?.value])].join(' ').replaceAll('.', '');
  });

export const situationsOf = (content: Content, lang: string): SituationsFile => ({
  words: catalogueOf(content, lang).pick(['situation']),
  months: monthsIn(lang),
  tables: content.games.flatMap((game) =>
    game.tables.flatMap((table) => outlineOf(content, lang, game, table)),
  ),
});
