import type { BudgetChart, Chart, ScrapsChart, Season, Weather } from '../../rules/charts.ts';
import { under, type Complain } from '../files/faults.ts';
import { expectKnown, findInput } from '../table/scope.ts';
import type { ChartSource } from './schema.ts';
import { findNote, type ChartScope } from './scope.ts';

function rowsOf<Item>(
  bySide: Record<string, Record<string, Item>>,
  sides: string[],
  complain: Complain,
): { side: string; year: number; item: Item }[] {
  return Object.entries(bySide).flatMap(([side, years]) => {
    expectKnown(under(complain, side), 'side', side, sides);
    return Object.entries(years).map(([year, item]) => ({ side, year: Number(year), item }));
  });
}

function checkWeather(weather: Weather, known: string[], complain: Complain): void {
  for (const each of weather) expectKnown(complain, 'weather', each, known);
}

function compileSeasons(
  source: ChartSource<'budget'>,
  sides: string[],
  scope: ChartScope,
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
      rows: rowsOf(boxes, sides, under(complain, 'boxes')).map(({ side, year, item }) => ({
        side,
        year,
        boxes: item,
        confirmed: !source.unconfirmed || (confirmed[side]?.includes(year) ?? false),
      })),
    };
  });
}

export function compileBudget(
  source: ChartSource<'budget'>,
  scope: ChartScope,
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
      weathers: source.weathers,
      seasons: [first, ...others],
      unconfirmed: findNote(scope, source.unconfirmed, 'unconfirmed'),
      lost: findNote(scope, source.lost, 'lost'),
    }
  );
}

export function compileScraps(
  source: ChartSource<'scraps'>,
  { id, complain }: ChartScope,
  charts: Chart[],
): ScrapsChart | undefined {
  const budgets = charts.filter((chart) => chart.kind === 'budget');
  const ids = (items: { id: string }[]): string[] => items.map((item) => item.id);
  expectKnown(under(complain, 'of'), 'budget chart', source.of, ids(budgets));
  const whole = budgets.find((chart) => chart.id === source.of);
  if (!whole) return undefined;
  const seasons = Object.entries(source.seasons).map(([season, { headings, figures }]) => {
    const here = under(complain, 'seasons', season);
    expectKnown(here, 'season', season, ids(whole.seasons));
    headings.forEach((each, at) => checkWeather(each, whole.weathers, under(here, 'headings', at)));
    const rows = rowsOf(figures, whole.side.options, under(here, 'figures'));
    return {
      id: season,
      headings,
      rows: rows.map(({ item, ...row }) => ({ ...row, figures: item })),
    };
  });
  return { kind: 'scraps', id, side: whole.side.id, seasons };
}
