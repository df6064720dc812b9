/** Keeps a search form's hits in step with what is typed. */
import { createTranslator } from '../../i18n/translator.ts';
import { createEngine, type Engine } from '../../search/engine.ts';
import { PAGEFIND_SCRIPT } from '../../search/files.ts';
import { openIndex } from '../../search/pagefind.ts';
import { withBase } from '../../site/urls.ts';
import css from '../../styles/hits.css?inline';
import { formatQuery, writeQuery } from '../../widgets/query.ts';
import { adoptStyles, element, updateChildren } from './dom.ts';
import { hitOf } from './hit.ts';
import { steerWithKeys } from './search-keys.ts';

const AT_A_TIME = 6;
let loading: Promise<Engine> | undefined;
let started = false;

function loadEngine(): Promise<Engine> {
  loading ??= openIndex(
    withBase(''),
    document.documentElement.lang,
    import(/* @vite-ignore */ withBase(PAGEFIND_SCRIPT)),
  ).then((index) => {
    adoptStyles(index.lexicon.accents + css);
    return createEngine(index);
  });
  return loading;
}

export function startSearch(form: HTMLFormElement): void {
  if (started) return;
  started = true;
  const box: HTMLInputElement = form.q;
  const dialog = form.closest('dialog');
  const answer = form.querySelector('[data-search]') as HTMLElement;
  const [status, list] = answer.children as unknown as [HTMLElement, HTMLElement];
  const hint = status.textContent;
  const more = element('button', { type: 'button', class: 'button more' });
  let shown = AT_A_TIME;
  let latest = 0;

  function show(state: string, message: string, hits: HTMLElement[] = [], all = 0): void {
    status.textContent = message;
    updateChildren(list, hits);
    if (all > hits.length) answer.append(more);
    else more.remove();
    answer.dataset.search = state;
  }

  async function update(): Promise<void> {
    const turn = ++latest;
    const fields = Object.fromEntries(new FormData(form)) as Record<string, string>;
    const { q = '', game, only } = fields;
    const asPage = form.querySelector<HTMLAnchorElement>('[data-as-page]');
    if (asPage) asPage.search = formatQuery(fields);
    else writeQuery(fields);
    if (!q.trim()) return show('idle', hint);
    answer.dataset.search = 'busy';
    try {
      const engine = await loadEngine();
      if (turn !== latest) return;
      const { hits, stems, instead } = await engine.search(q, { game: only || game, only: !!only });
      if (turn !== latest) return;
      const cards = await Promise.all(hits.slice(0, shown).map((card) => card()));
      if (turn !== latest) return;
      const t = createTranslator(engine.lexicon.words);
      const say = (key: string, query?: string): string =>
        t(`search.answers.${key}`, { query, count: hits.length });
      const found = `${instead ? `${say('instead', instead)} ` : ''}${say('count')}`;
      more.textContent = say('more');
      show(
        'done',
        hits.length > 0 ? found : say(only ? 'noneInGame' : 'none', q.trim()),
        cards.map((card) => hitOf(card, stems, engine)),
        hits.length,
      );
    } catch {
      loading = undefined;
      if (turn === latest) show('failed', form.dataset.failed ?? '');
    }
  }

  const hitAt = (at: number): HTMLElement | undefined => list.querySelectorAll('a')[at];
  // The files start to load while the reader types. A failure shows when they search.
  loadEngine().catch(() => (loading = undefined));
  let settled = update();
  form.addEventListener('input', () => {
    shown = AT_A_TIME;
    answer.scrollTop = 0;
    settled = update();
  });
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    await (answer.dataset.search === 'failed' ? update() : settled);
    hitAt(0)?.focus();
    if (dialog) hitAt(0)?.click();
  });
  more.addEventListener('click', async () => {
    const next = shown;
    shown += 2 * AT_A_TIME;
    await update();
    hitAt(next)?.focus();
  });
  // A hit on this very page loads nothing, so the dialog has to get out of the way.
  list.addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    if (!link || !dialog || event.ctrlKey || event.metaKey) return;
    if (link.pathname === location.pathname) link.search = location.search;
    dialog.close();
  });
  steerWithKeys(form, box);
}
