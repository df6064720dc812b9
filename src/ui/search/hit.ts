import { createTranslator } from '../../core/i18n/translator.ts';
import type { Engine } from '../../core/search/engine.ts';
import { excerptOf, highlight, weightIn, type Stems } from '../../core/search/excerpt.ts';
import type { Card } from '../../core/search/files.ts';
import { element } from '../dom.ts';
import { urlOf } from '../urls.ts';

const MOST_QUESTIONS = 2;

/** One hit: where it is, its heading, an excerpt or a code's orders, then its addenda and marks. */
export function hitOf(card: Card, stems: Stems, { lexicon, grammar }: Engine): HTMLElement {
  const marked = (text: string): (Node | string)[] =>
    highlight(text, stems, grammar).map((run) =>
      run.marked ? element('mark', {}, run.text) : run.text,
    );
  const game = lexicon.games[card.game] ?? card.game;
  // On a site of one game, its title would only take up a line.
  const isOnly = card.page && Object.keys(lexicon.games).length === 1;
  const [first = '', ...rest] = new Set([isOnly ? [] : game, card.page ?? []].flat());
  const excerpt = [card.context, card.text]
    .flatMap((text) => (text ? excerptOf(text, stems, grammar) : []))
    .join(' ');
  const lines = card.orders?.map(({ side, text }) =>
    element('p', {}, ...(side ? [element('b', {}, `${side}: `)] : []), `${text} `),
  );
  const marks = (card.marks ?? []).map(({ standing, label, lead, text, lang }) =>
    element(
      'p',
      { class: standing, 'data-mark': '' },
      element('span', { class: 'badge' }, label),
      lead ? ` ${lead} ` : ' ',
      // A note's own hit has its title already.
      element('span', { lang }, text === card.heading ? '' : `${excerptOf(text, stems, grammar)} `),
    ),
  );
  // All that changes a rule shows, and the questions that are closest to the query.
  const questions = (card.addenda ?? [])
    .filter(({ kind }) => kind === 'question')
    .sort((a, b) => weightIn(b.text, stems, grammar) - weightIn(a.text, stems, grammar));
  const count = questions.length - MOST_QUESTIONS;
  const more =
    count > 0 ? [createTranslator(lexicon.words)('search.answers.questions', { count })] : [];
  const addenda = [
    ...(card.addenda ?? []).filter(({ kind }) => kind !== 'question'),
    ...questions.slice(0, MOST_QUESTIONS),
  ].map(({ kind, label, text, lang }) =>
    element(
      'p',
      { 'data-addendum': kind },
      element('span', { class: 'badge' }, label),
      element('span', { lang }, ' ', ...marked(excerptOf(text, stems, grammar)), ' '),
    ),
  );
  const link = element(
    'a',
    {
      href: urlOf(lexicon.words.lang, card.game) + card.path,
      class: card.orders && 'decoded',
      'data-hit': '',
      'data-game': card.game,
      'data-rule': card.number,
    },
    element('small', {}, element('b', {}, first), ...rest.map((name) => ` › ${name}`), ' '),
    element('strong', { lang: card.lang }, ...(lines ? [card.heading] : marked(card.heading)), ' '),
    ...(lines ?? [element('p', { lang: card.lang }, ...marked(excerpt))]),
    ...addenda,
    ...more.map((text) => element('small', {}, text, ' ')),
    ...marks,
  );
  return element('li', {}, link);
}
