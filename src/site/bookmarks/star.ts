import type { Translator } from '../../core/i18n/translator.ts';
import { escaped } from '../prose/dress.ts';

/** The control beside a rule's heading or a page's title. */
export const starOf = (t: Translator): string =>
  `<button class="star icon-button needs-js" aria-label="${escaped(t('bookmarks.add'))}"></button>`;
