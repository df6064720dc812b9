/** Fetches a game's pages as they were built, and makes chapters of them. */
import { element } from '../dom.ts';
import { fetchInTime } from '../waiting.ts';

export interface Chapter {
  /** The address of its own page. */
  path: string;
  slug: string;
  text: HTMLElement;
  css: string;
  /** The home page may have one. */
  cover: Element | null;
}

const AT_ONCE = 6;
/** A widget leaves what it shows to a reader with no script, which is what is of use on paper. */
const SCREEN_ONLY =
  'script, template, .needs-js, .without-js, .anchor, .cited-by, .stepper-bar, [data-footnote-backref], button:not(.enlarge), a.button';

/** A picture has no size to measure until it has come. */
export async function loadPictures(text: Element): Promise<void> {
  const pictures = [...text.querySelectorAll('img')];
  for (const each of pictures) each.loading = 'eager';
  await Promise.allSettled(pictures.map((each) => each.decode()));
}

export async function fetchChapter(path: string, slug: string): Promise<Chapter> {
  const html = await (await fetchInTime(path)).text();
  // This page's policy would refuse the styles in the head.
  const [, css = '', body = ''] = /<style>(.*?)<\/style>.*?<\/head>(.*)/s.exec(html) ?? [];
  const page = new DOMParser().parseFromString(body, 'text/html');
  const article = page.querySelector('main > .prose');
  if (!article) throw new Error(`Another page came in place of ${path}.`);

  // An article would be given its second language, for which the pages have no room.
  const prose = element('div', { class: 'prose', lang: article.getAttribute('lang') ?? undefined });
  prose.append(...article.childNodes);
  const text = element('div', {}, ...page.querySelectorAll('main h1, main > .notice'), prose);
  for (const each of text.querySelectorAll(SCREEN_ONLY)) each.remove();
  for (const each of text.querySelectorAll('.enlarge')) each.replaceWith(...each.children);
  for (const each of text.querySelectorAll('[data-asleep]')) each.removeAttribute('data-asleep');
  for (const each of text.querySelectorAll('details')) {
    each.removeAttribute('name');
    each.open = true;
  }
  return { path, slug, text, css, cover: page.querySelector('main .cover') };
}

async function fetchWhole(entry: HTMLElement): Promise<Chapter> {
  const path = entry.querySelector('a')?.pathname ?? '';
  const chapter = await fetchChapter(path, entry.dataset.slug ?? '');
  await loadPictures(chapter.text);
  return chapter;
}

export async function fetchChapters(
  entries: HTMLElement[],
  onProgress: (share: number) => void,
): Promise<Chapter[]> {
  const chapters: Chapter[] = [];
  for (let at = 0; at < entries.length; at += AT_ONCE) {
    onProgress(at / entries.length);
    chapters.push(...(await Promise.all(entries.slice(at, at + AT_ONCE).map(fetchWhole))));
  }
  return chapters;
}

/**
 * What the chapters' styles add to this page's. They are made the same on screen as on paper, since
 * the pages are measured on the one and printed on the other.
 */
export function stylesOf(chapters: Chapter[]): string {
  const rulesIn = (css: string): CSSRule[] => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    return [...sheet.cssRules];
  };
  const onPaper = (rule: CSSRule): string[] => {
    if (!(rule instanceof CSSMediaRule)) return [rule.cssText];
    return rule.media.mediaText === 'print' ? [...rule.cssRules].flatMap(onPaper) : [];
  };
  const own = rulesIn(document.querySelector('style')?.textContent ?? '');
  const theirs = [...new Set(chapters.map(({ css }) => css))].flatMap(rulesIn);
  const known = new Set(own.flatMap(onPaper));
  const added = theirs.flatMap(onPaper).filter((rule) => !known.has(rule));
  // Where a rule comes twice, the later one counts.
  return [...new Set(added.reverse())].reverse().join('');
}
