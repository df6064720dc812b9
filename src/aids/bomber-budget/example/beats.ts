import type { Params, Translator } from '../../../core/i18n/translator.ts';
import { budget } from '../../../core/play/budget.ts';
import { valueLabel } from '../../../core/tables/sentences/labels.ts';
import type { Beat } from '../../../ui/stepper/beats.ts';
import type { BudgetExample } from './compile.ts';

export type Token = 'free' | 'first' | 'second' | 'forfeit';

export type BudgetBeat = Beat & { tokens: Token[] };

/** A label loses its capital, unless the language gives one to every noun, as it then does to "year". */
function midSentence(lang: string, label: string): string {
  const noun = new Intl.DisplayNames(lang, { type: 'dateTimeField' }).of('year') ?? '';
  return /^\p{Lu}/u.test(noun)
    ? label
    : label.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLocaleLowerCase(lang));
}

export function budgetBeats(
  t: Translator,
  { chart, season, row, date, cases }: BudgetExample,
): BudgetBeat[] {
  const { boxes } = row;
  const { cap, capNote, weather } = season;
  const { turn, most } = budget({ boxes, cap });
  const say = (key: string, params: Params): string => t(`charts.${chart.id}.${key}`, params);
  const marked = (token: Token, count: number): Token[] => Array<Token>(count).fill(token);

  const reading = t('guided.boxes', {
    side: valueLabel(t, chart.side, row.side),
    date: valueLabel(t, chart.date, date),
    weather: weather.map((id) => midSentence(t.lang, t(`inputs.weather.options.${id}`))).join('/'),
    boxes: boxes.join('/'),
  });
  const ofCase = (spent: number, at: number): BudgetBeat[] => {
    const { left, forfeit } = budget({ boxes, cap }, spent);
    const [, second] = left;
    const leaves = say('leaves', { turn, spent, rest: turn - spent, box: boxes[1], second });
    const supposing = t('guided.case', { number: at + 1, label: t('inputs.flown.label'), spent });
    const tokens = [
      ...marked('first', spent),
      ...marked('second', second),
      ...marked('forfeit', forfeit),
    ];
    return [
      { text: `${supposing} ${leaves}`, tokens },
      ...(forfeit > 0 ? [{ text: say('forfeit', { count: forfeit }), tokens }] : []),
    ];
  };
  const tokens = marked('free', turn);
  return [
    { text: reading, tokens, notes: row.confirmed ? [] : chart.unconfirmed && [chart.unconfirmed] },
    { text: say('limits', { cap, turn, first: most[0] }), tokens, notes: capNote && [capNote] },
    ...cases.flatMap(ofCase),
  ];
}
