/** A situation's hit: the resolver's answer, what it leaves out, and all that it rests on. */
import { formatPercent, formatSigned } from '../../core/i18n/format.ts';
import { createTranslator, type Translator, type Words } from '../../core/i18n/translator.ts';
import { inShort, labelOf } from '../../core/play/sentences.ts';
import { answerSituation } from '../../core/situation/answer.ts';
import { GLOSSARY, type Situation, type Span } from '../../core/situation/types.ts';
import { chances, likeliest } from '../../core/tables/chances.ts';
import { defaultOf } from '../../core/tables/inputs.ts';
import { netOf } from '../../core/tables/modifiers.ts';
import { explainOrders, headlineOf } from '../../core/tables/sentences/answer.ts';
import { explainAlternative } from '../../core/tables/sentences/explain.ts';
import { columnLabel, resultLabel, valueLabel } from '../../core/tables/sentences/labels.ts';
import { explainStatusOrNeeds } from '../../core/tables/sentences/needs.ts';
import { awaited } from '../../core/tables/settle.ts';
import { readingOf } from '../../core/tables/steps/list.ts';
import type { Resolution } from '../../core/tables/trace.ts';
import type { Input, Table } from '../../core/tables/types.ts';
import { element } from '../dom.ts';
import type { WordedTable } from '../grid/worded-table.ts';

/** The spaces are for whoever hears or copies the text. */
const line = (name: string, ...parts: (Node | string)[]): HTMLElement =>
  element('p', { class: name }, ...parts.flatMap((part) => [part, ' ']));

/** A pool's rarer results are left to its resolver. */
const MOST_CHANCES = 24;

const badge = (text: string): HTMLElement => element('span', { class: 'badge' }, text);

/** The result or why there is none, then the column and the net die modifier. */
function verdict(t: Translator, table: Table, answer: Resolution): HTMLElement {
  const { status, result, trace } = answer;
  const column = columnLabel(t, table, trace);
  const [grid, told] = readingOf(table, trace);
  const rolled = (['rows', 'columns'] as const).find((name) => grid?.[name].source.kind === 'roll');
  const net = rolled && !table.needs && !trace.automatic && netOf(told?.[rolled]?.adds ?? []);
  const place = [
    column &&
      (status !== 'needs-roll' || awaited(answer)?.code) &&
      `${t('resolver.column')} ${column}`,
    net && t('resolver.net', { by: formatSigned(t.lang, net) }),
    trace.automatic && result && !trace.throws[0] && t('resolver.automatic'),
  ];
  const lead = status === 'unavailable' ? `${t('explain.unavailable')}. ` : '';
  return element(
    'div',
    { class: 'verdict' },
    result === undefined
      ? element('strong', {}, lead + explainStatusOrNeeds(t, table, answer))
      : element('strong', { class: 'code' }, headlineOf(t, table, answer)),
    ` ${place.filter(Boolean).join(' · ')} `,
  );
}

function chancesLine(t: Translator, table: Table, { fields }: Situation): HTMLElement {
  const each = likeliest(chances(table, fields), MOST_CHANCES).map(({ result, count, outOf }) =>
    element(
      'span',
      {},
      element('b', {}, resultLabel(t, table, result)),
      ` ${formatPercent(t.lang, count, outOf)}`,
    ),
  );
  return line('chances-of', ...each);
}

export function situationHit(
  query: string,
  situation: Situation,
  { table, words, home }: WordedTable,
  own: Words,
  game: string,
): HTMLElement {
  const [t, say] = [createTranslator(words), createTranslator(own)];
  const { outline, facts, fields } = situation;
  const { answer, rolled, leftOut, assumed, query: search } = answerSituation(table, situation);
  const { status, result, trace } = answer;
  const typed = ({ start, end }: Span): string =>
    say('situation.quoted', { text: query.slice(start, end) });
  const inFull = (input: Input): string =>
    `${labelOf(t, input, table.inputs)}: ${valueLabel(t, input, defaultOf(input) ?? '')}`;

  const told = table.inputs.flatMap((input) => {
    const fact = facts.find((each) => Object.hasOwn(each.fields, input.id));
    // An alias may not mean just what the label says, so the reader sees how it was taken.
    const loose = fact?.pieces.find(
      ({ rank, senses }) => rank === GLOSSARY && senses?.[0]?.input === input.id,
    );
    const text = inShort(t, input, fields[input.id], table.inputs) || inFull(input);
    return fact ? (loose ? `${typed(loose)} → ${text}` : text) : [];
  });
  const denied = facts.flatMap(({ fields: set, pieces }) =>
    Object.keys(set)[0] ? [] : pieces.map(({ start, end }) => query.slice(start, end)).join(' '),
  );
  const dice = rolled[0] === undefined ? [] : [`${t('grid.roll')}\u00a0${rolled.join(', ')}`];
  const left = leftOut.map(
    (each) =>
      typed(each) + (each.why === 'unknown' ? '' : ` (${say(`situation.why.${each.why}`)})`),
  );
  const defaults = [...assumed.map(inFull), say('situation.nothingElse')];

  const lines = [
    left[0] && line('left-out', element('b', {}, say('situation.leftOut')), left.join(', ')),
    ...(result === undefined ? [] : explainOrders(t, table, trace.orders)).map(({ side, text }) =>
      line('order', ...(side ? [element('b', {}, `${side}:`)] : []), text),
    ),
    status === 'needs-roll' && trace.dice.length === 0 && chancesLine(t, table, situation),
    line('told', ...[...told, ...denied, ...dice].map((text) => element('span', {}, text))),
    status !== 'invalid' &&
      line('assumed', say('situation.assumed', { list: defaults.join(' · ') })),
    ...trace.alternatives.map((other) =>
      line('other', explainAlternative(t, table, trace.values, other)),
    ),
    ...trace.notes.map(({ id, standing }) =>
      element(
        'p',
        { class: standing, 'data-mark': '' },
        badge(t(`standing.${standing}`)),
        ` ${t(`notes.${id}.title`)} `,
      ),
    ),
  ];
  const link = element(
    'a',
    {
      href: `${home}${table.id}/${search}${outline.anchor ? `#${outline.anchor}` : ''}`,
      'data-hit': '',
      'data-game': table.game,
      'data-situation': result ?? status,
    },
    element('small', {}, element('b', {}, game), ` › ${t('table.name')} `),
    verdict(t, table, answer),
    ...lines.filter((each) => each instanceof Node),
  );
  return element('li', {}, link);
}
