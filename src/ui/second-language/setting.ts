/** The reader's pair of languages. The picker holds the second, and `secondlanguage` tells of a change. */
import { readPreference, writePreference } from '../preferences.ts';
import { reload, waitFor } from '../waiting.ts';

const { lang } = document.documentElement;
const picker = document.querySelector<HTMLSelectElement>('[data-second-language]');
let chosen = '';
let end: (() => void) | undefined;

function choose(second: string): void {
  writePreference('second', (chosen = second));
  if (!picker) return;
  picker.value = second;
  // The site may lack that language.
  picker.value ||= '';
  dispatchEvent(new Event('secondlanguage'));
}

/** By whatever way the reader comes to a page in their second language, the two change places. */
function arrive(): void {
  const saved = readPreference('second') ?? chosen;
  if (saved === lang) choose(readPreference('lang') ?? '');
  else if (saved !== chosen) choose(saved);
  writePreference('lang', lang);
}

export function watchLanguages(): void {
  if (picker) {
    picker.addEventListener('change', () => {
      // Another tab may have been read since.
      writePreference('lang', lang);
      choose(picker.value);
    });
    addEventListener('secondlanguage', () => {
      (document.querySelector('[data-language-menu]') as HTMLElement).dataset.second =
        picker.value && `+${picker.value}`;
      end?.();
      if (picker.value && document.querySelector('article.prose, .term-entry'))
        end = waitFor({
          place: document.getElementById('notices'),
          failed: picker.dataset.failed,
          load: () => import('./twins.ts'),
          use: ({ showTwins }) => (end = showTwins(picker)),
          reopen: reload,
        });
    });
  }
  arrive();
  // Back may bring a page from memory, with the choice that it had then.
  addEventListener('pageshow', ({ persisted }) => persisted && arrive());
}
