/** Keeps a search form's hits in step with what is typed. */
import { createTranslator } from '../../core/i18n/translator.ts';
import { createEngine, type Engine } from '../../core/search/engine.ts';
import { PAGEFIND_SCRIPT } from '../../core/search/files.ts';
import { hasFigure, SITUATION_SCRIPT } from '../../core/situation/files.ts';
import { adoptStyles, element, updateChildren } from '../dom.ts';
import { formatQuery } from '../../core/query.ts';
import { writeQuery } from '../address.ts';
import type { FindSituations, openSituations } from '../situation/situations.ts';
import { withBase } from '../urls.ts';
import { inTime, waitFor } from '../waiting.ts';
import { hitOf } from './hit.ts';
import css from './hits.css?inline';
import { openIndex } from './pagefind.ts';
import { keepSearch, restoreSearch } from './way-back.ts';

const AT_A_TIME = 6;
const FOLLOWED = 'followed';
let loading: Promise<Engine> | undefined;
let situations: Promise<FindSituations> | undefined;
let failures = 0;
let isHung = false;
let resume: (() => void) | undefined;

/** A browser remembers a failed import, so each try has an address of its own. */
const loadScript = <Module>(path: string): Promise<Module> =>
  inTime(import(/* @vite-ignore */ withBase(path + (failures ? `?${failures}` : ''))));

function loadEngine(): Promise<Engine> {
  // Pagefind cannot abort a request, and one that hangs would hold up the next for the same file.
  if (isHung) window.stop();
  isHung = false;
  loading ??= openIndex(
    withBase(''),
    document.documentElement.lang,
    loadScript(PAGEFIND_SCRIPT),
  ).then((index) => {
    adoptStyles(index.lexicon.accents + css);
    return createEngine(index);
  });
  return loading;
}

function loadSituations(engine: Engine): Promise<FindSituations> {
  situations ??= loadScript<{ openSituations: typeof openSituations }>(SITUATION_SCRIPT).then(
    (script) => script.openSituations(withBase(''), engine),
  );
  return situations;
}

/** Pagefind never gets over a failed start, so the next search begins afresh. `inTime` gives no error. */
function forgetEngine(error: unknown): void {
  isHung = !error;
  loading = situations = undefined;
  failures++;
}

/** Arrows walk from the box through the hits, and typing goes back to the box. */
function steerWithKeys(form: HTMLFormElement, box: HTMLInputElement): void {
  form.addEventListener('keydown', (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    const dialog = form.closest('dialog');
    // In a search box, Escape would only clear the text.
    if (event.key === 'Escape' && dialog) {
      event.preventDefault();
      return dialog.close();
    }
    const stops = [box, ...form.querySelectorAll<HTMLElement>('[data-hit], .more')];
    const at = stops.indexOf(event.target as HTMLElement);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (at < 0) return;
    if (step) {
      event.preventDefault();
      stops[at + step]?.focus();
    } else if (/^(Backspace|[^\s/])$/u.test(event.key)) box.focus();
  });
}

/** `isBack` when the reader has come back from a hit. */
export function startSearch(form: HTMLFormElement, isBack?: boolean): void {
  resume ??= follow(form, isBack);
  if (isBack) resume();
}

/** Returns a function that brings back the search which the history holds. */
function follow(form: HTMLFormElement, isBack?: boolean): () => void {
  const box: HTMLInputElement = form.q;
  const dialog = form.closest('dialog');
  const answer = form.querySelector('[data-search]') as HTMLElement;
  const [status, list] = answer.children as unknown as [HTMLElement, HTMLElement];
  const hint = status.textContent;
  const more = element('button', { type: 'button', class: 'button more' });
  let shown = AT_A_TIME;
  let endWait: (() => void) | undefined;
  let latest: Record<string, string> | undefined;

  function show(state: string, message: string, hits: HTMLElement[] = [], all = 0): void {
    status.textContent = message;
    updateChildren(list, hits);
    if (all > hits.length) answer.append(more);
    else more.remove();
    answer.dataset.search = state;
  }

  /** Returns a function that shows the answer. Nothing is fetched for a query that has been typed over. */
  async function find(fields: Record<string, string>): Promise<(() => void) | undefined> {
    const { q = '', game, only } = fields;
    const used = loadEngine();
    try {
      const engine = await used;
      if (fields !== latest) return undefined;
      const scope = { game: only || game, only: !!only };
      const findSituations = hasFigure(q) ? await loadSituations(engine) : undefined;
      if (fields !== latest) return undefined;
      const resolved = findSituations?.(q, scope) ?? [];
      // A worked example with other dice could be taken for the situation's result.
      const rulesOnly = resolved.length > 0;
      const {
        hits: cards,
        stems,
        instead,
        isPhraseLost,
      } = await engine.search(q, { ...scope, rulesOnly });
      if (fields !== latest) return undefined;
      const hits = [
        ...resolved,
        ...cards.map((card) => async () => hitOf(await card(), stems, engine)),
      ];
      const drawn = await Promise.all(hits.slice(0, shown).map((draw) => draw()));
      const t = createTranslator(engine.lexicon.words);
      const say = (key: string, query?: string): string =>
        t(`search.answers.${key}`, { query, count: hits.length });
      // A situation is read from the words as they were typed.
      const notes = [
        instead && !resolved[0] && say('instead', instead),
        isPhraseLost && say('noPhrase'),
      ];
      const found = [...notes, say('count')].filter(Boolean).join(' ');
      return () => {
        more.textContent = say('more');
        show(
          'done',
          hits.length > 0 ? found : say(only ? 'noneInGame' : 'none', q.trim()),
          drawn,
          hits.length,
        );
      };
    } catch (error) {
      if (loading === used) forgetEngine(error);
      throw error;
    }
  }

  function update(then?: () => void): void {
    endWait?.();
    const fields = Object.fromEntries(new FormData(form)) as Record<string, string>;
    latest = fields;
    const asPage = form.querySelector<HTMLAnchorElement>('[data-as-page]');
    if (asPage) asPage.search = formatQuery(fields);
    else writeQuery(fields);
    if (!fields.q?.trim()) return show('idle', hint);
    answer.dataset.search = 'busy';
    endWait = waitFor({
      place: answer,
      failed: form.dataset.failed,
      load: () => find(fields),
      use(showAnswer) {
        showAnswer?.();
        then?.();
      },
      clear: (state) => show(state, ''),
    });
  }

  const hitAt = (at: number): HTMLElement | undefined => list.querySelectorAll('a')[at];
  // The files start to load while the reader types. A failure shows when they search.
  loadEngine().catch(forgetEngine);
  if (!isBack) update();
  form.addEventListener('input', () => {
    shown = AT_A_TIME;
    // Scrolling lays the page out, which can wait until the fetching has begun.
    requestAnimationFrame(() => (answer.scrollTop = 0));
    update();
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    update(() => {
      hitAt(0)?.focus();
      if (dialog) hitAt(0)?.click();
    });
  });
  more.addEventListener('click', () => {
    const next = shown;
    shown += 2 * AT_A_TIME;
    update(() => hitAt(next)?.focus());
  });
  form.addEventListener('click', (event) => {
    const link = (event.target as Element).closest('a');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const { state } = history;
    keepSearch({ fields: latest ?? {}, shown, at: [...list.querySelectorAll('a')].indexOf(link) });
    if (!dialog || link.pathname !== location.pathname) return;
    // A rule keeps what has been typed on this page, but a situation brings its own.
    if (!link.dataset.situation) link.search = location.search;
    // A link to the present address takes the place of its entry, so it gets a spare one.
    if (link.href === location.href) history.pushState({ ...state, search: undefined }, '');
    // A rule on this very page loads nothing, so the dialog has to get out of the way.
    if (link.hash && link.search === location.search) dialog.close(FOLLOWED);
  });
  dialog?.addEventListener('close', () => {
    if (!dialog.open && dialog.returnValue !== FOLLOWED) keepSearch();
    dialog.returnValue = '';
  });
  // Once the search has changed, a reload must not bring the old one back.
  form.addEventListener('input', () => keepSearch());
  steerWithKeys(form, box);
  return () => {
    const left = restoreSearch(form);
    shown = left?.shown ?? AT_A_TIME;
    update(() => left && hitAt(left.at)?.focus());
  };
}
