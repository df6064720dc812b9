import type { Engine } from '../../core/search/engine.ts';
import { excerptOf, highlight } from '../../core/search/excerpt.ts';
import type { Card } from '../../core/search/files.ts';
import { element } from '../dom.ts';
import { urlOf } from '../urls.ts';

/** One hit: where it is, its heading, an excerpt or a code's orders, then its marks. */
export function hitOf(card: Card, stems: Set<string>, { lexicon, grammar }: Engine): HTMLElement {
  const marked = (text: string): (Node | string)[] =>
    highlight(text, stems, grammar).map((run) =>
      run.marked ? element('mark', {}, run.text) : run.text,
    );
  const game = lexicon.games[card.game] ?? card.game;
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
  const link = element(
    'a',
    {
      href: urlOf(lexicon.words.lang, card.game) + card.path,
      class: card.orders && 'decoded',
      'data-hit': '',
      'data-game': card.game,
    },
    element(
      'small',
      {},
      element('b', {}, game),
      card.page && card.page !== game ? ` › ${card.page} ` : ' ',
    ),
    element('strong', { lang: card.lang }, ...(lines ? [card.heading] : marked(card.heading)), ' '),
    ...(lines ?? [
      element('p', { lang: card.lang }, ...marked(excerptOf(card.text, stems, grammar))),
    ]),
    ...marks,
  );
  return element('li', {}, link);
}
