/** The files of a budget and of its scraps, read and checked. */
import { z } from 'zod';
import { idsOf } from '../../core/book/model.ts';
import { under, type Complain } from '../../core/files/faults.ts';
import { format, inputId, slug } from '../../core/files/schema.ts';
import { expectKnown } from '../../core/files/suggest.ts';
import type { BudgetChart, Season, Weather } from '../../core/play/budget.ts';
import { findInput } from '../../core/tables/descriptor/scope.ts';
import { findNote, type FileScope } from '../../load/aid.ts';
import { filled } from '../../load/charts.ts';
import type { ScrapsChart } from './chart.ts';

const figure = z.int().min(0).max(99);
const weather = z.tuple([slug, slug]);

const year = z.string().regex(/^\d{4}$/, 'Use a year, such as 1941');

const bySideAndYear = <Item extends z.ZodType>(
  item: Item,
): z.ZodType<Record<string, Record<string, z.output<Item>>>> =>
  z.record(z.string(), z.record(year, item));

export const budgetSchema = z.strictObject({
  format,
  kind: z.literal('budget').describe('Something to spend over the two phases of a turn.'),
  side: inputId.describe("The game's choice of side."),
  date: inputId.describe("The game's month input."),
  phase: inputId.describe("The game's choice between the two phases."),
  spentBy: inputId.optional().describe('The count that says how many a combat spends.'),
  weathers: z.array(slug).min(1).describe('The weather that a phase may have.'),
  unconfirmed: slug.optional().describe('The note for pairs that are not confirmed.'),
  lost: slug.optional().describe('The note for weather that has no figures.'),
  seasons: filled(
    z.strictObject({
      months: z.array(z.int().min(1).max(12)).min(1),
      cap: z.literal([1, 2]).describe('The box that also limits the whole turn.'),
      capNote: slug.optional().describe('A note on that limit.'),
      weather: weather.describe('The weather of each phase that the boxes are for.'),
      boxes: bySideAndYear(z.tuple([figure, figure])).describe('By side, then year.'),
      confirmed: z
        .record(z.string(), z.array(z.int()))
        .default({})
        .describe('By side, the years whose pair the source bears out.'),
    }),
  ),
});

export const scrapsSchema = z.strictObject({
  format,
  kind: z.literal('scraps').describe('Figures of a budget that cannot be placed.'),
  of: slug.describe('The budget chart.'),
  seasons: filled(
    z.strictObject({
      headings: z.array(weather).default([]).describe('The weather headings, as they survive.'),
      figures: bySideAndYear(z.array(z.number())).describe('By side, then year.'),
    }),
  ),
});

function rowsOf<Item>(
  bySide: Record<string, Record<string, Item>>,
  sides: string[],
  complain: Complain,
): { side: string; year: number; figures: Item }[] {
  return Object.entries(bySide).flatMap(([side, years]) => {
    expectKnown(under(complain, side), 'side', side, sides);
    return Object.entries(years).map(([year, figures]) => ({ side, year: Number(year), figures }));
  });
}

function checkWeather(weather: Weather, known: string[], complain: Complain): void {
  for (const each of weather) expectKnown(complain, 'weather', each, known);
}

function compileSeasons(
  source: z.output<typeof budgetSchema>,
  sides: string[],
  scope: FileScope,
): Season[] {
  return Object.entries(source.seasons).map(([id, { boxes, confirmed, capNote, ...season }]) => {
    const complain = under(scope.complain, 'seasons', id);
    checkWeather(season.weather, source.weathers, under(complain, 'weather'));
    for (const [side, years] of Object.entries(confirmed)) {
      for (const year of years.filter((each) => !boxes[side]?.[each]))
        complain(['confirmed', side], `"${side}" has no boxes for ${year}.`, 'Add them to boxes.');
    }
    return {
      ...season,
      id,
      capNote: findNote(scope, capNote, 'seasons', id, 'capNote'),
      rows: rowsOf(boxes, sides, under(complain, 'boxes')).map(({ side, year, figures }) => ({
        side,
        year,
        boxes: figures,
        confirmed: !source.unconfirmed || (confirmed[side]?.includes(year) ?? false),
      })),
    };
  });
}

export function compileBudget(
  source: z.output<typeof budgetSchema>,
  scope: FileScope,
): BudgetChart | undefined {
  const { id, game, complain } = scope;
  const [side, date, phase] = (['side', 'date', 'phase'] as const).map((role) =>
    findInput({ inputs: game.inputs, complain: under(complain, role) }, source[role], [
      role === 'date' ? 'month' : 'choice',
    ]),
  );
  if (side?.type !== 'choice' || date?.type !== 'month' || phase?.type !== 'choice')
    return undefined;
  if (phase.options.length !== 2)
    complain(['phase'], `"${phase.id}" does not have two options.`, 'A budget has two phases.');

  const { spentBy } = source;
  const asked = game.tables.flatMap((table) => table.inputs);
  if (spentBy)
    findInput(
      { inputs: [...game.inputs, ...asked], complain: under(complain, 'spentBy') },
      spentBy,
      ['count'],
    );

  const seasons = compileSeasons(source, side.options, scope);
  for (let month = 1; month <= 12; month += 1) {
    const count = seasons.filter(({ months }) => months.includes(month)).length;
    if (count !== 1)
      complain(['seasons'], `Month ${month} is in ${count} seasons.`, 'Put it in exactly one.');
  }
  const [first, ...others] = seasons;
  return (
    first && {
      kind: 'budget',
      id,
      side,
      date,
      phase,
      spentBy,
      weathers: source.weathers,
      seasons: [first, ...others],
      unconfirmed: findNote(scope, source.unconfirmed, 'unconfirmed'),
      lost: findNote(scope, source.lost, 'lost'),
    }
  );
}

export function compileScraps(
  source: z.output<typeof scrapsSchema>,
  { id, complain }: FileScope,
  budgets: BudgetChart[],
): ScrapsChart | undefined {
  expectKnown(under(complain, 'of'), 'budget chart', source.of, idsOf(budgets));
  const whole = budgets.find((chart) => chart.id === source.of);
  if (!whole) return undefined;
  const seasons = Object.entries(source.seasons).map(([season, { headings, figures }]) => {
    const here = under(complain, 'seasons', season);
    expectKnown(here, 'season', season, idsOf(whole.seasons));
    headings.forEach((each, at) => checkWeather(each, whole.weathers, under(here, 'headings', at)));
    const rows = rowsOf(figures, whole.side.options, under(here, 'figures'));
    return { id: season, headings, rows };
  });
  return { kind: 'scraps', id, side: whole.side.id, seasons };
}
