/** Takes rules from the pages that they are on, as those were built: with their errata, marks and stand-ins. */
import { cached } from '../../../core/maps.ts';
import { adoptStyles, element } from '../../../ui/dom.ts';
import { fetchChapter, loadPictures, stylesOf, type Chapter } from '../../../ui/paper/chapters.ts';
import { joinLinks } from '../../../ui/paper/links.ts';
import { urlOf } from '../../../ui/urls.ts';
import { addHeading, blocksOf, headingOf, shortenRepeats, textOf } from './rule-blocks.ts';

export interface Quote {
  /** The address of its page. */
  path: string;
  /** With none, it is the whole page. */
  anchor: string;
  /** Of a page, only what stands before its first heading. */
  isOpening?: boolean;
  /** Its section's title says the same. */
  isHeadless?: boolean;
  /** What follows the rule of an anchor, such as the reader's note. */
  after?: (anchor: string) => Node | undefined;
}

const chapters = new Map<string, Promise<Chapter>>();
const styled = new Set<string>();
let copies = 0;

/** One that failed is asked for again. */
export const chapterAt = (path: string): Promise<Chapter> =>
  cached(chapters, path, () =>
    fetchChapter(path, '').catch((error: unknown) => {
      chapters.delete(path);
      throw error;
    }),
  );

const depthOf = (box: Element): number => Number(headingOf(box)?.tagName[1]);
const languageOf = (box: Element): string | undefined => box.closest<HTMLElement>('[lang]')?.lang;

/** A rule's box and those of its sub-rules. A page's own is its `.prose`. */
function boxesOf({ text }: Chapter, { anchor, isOpening }: Quote): Element[] {
  const rulesIn = (parent?: Element | null): Element[] => [
    ...(parent?.querySelectorAll(':scope > .rule') ?? []),
  ];
  const page = text.lastElementChild as Element;
  if (!anchor) return [page, ...(isOpening ? [] : rulesIn(page))];
  const heading = text.querySelector(`[id="${CSS.escape(anchor)}"]`);
  const top = heading?.closest('.heading')?.parentElement;
  // A heading inside a widget has no box.
  if (!top) return heading?.parentElement ? [heading.parentElement] : [];
  const all = rulesIn(top.parentElement);
  const at = all.indexOf(top);
  const end = all.findIndex((box, nth) => nth > at && depthOf(box) <= depthOf(top));
  return all.slice(at, end < 0 ? undefined : end);
}

function copyOf(box: Element, chapter: Chapter, level: 'none' | 'top' | 'under'): HTMLElement {
  // An example's step has its board just before it.
  const board = box.previousElementSibling?.matches('.replay-step > .still')
    ? [box.previousElementSibling]
    : [];
  const text = textOf([...board, ...box.childNodes], chapter.text);
  const title = chapter.text.querySelector('h1')?.textContent ?? '';
  if (level !== 'none' && headingOf(box)) addHeading(text, box, level === 'top');
  else if (level !== 'none' && box.matches('.prose')) text.prepend(element('h3', {}, title));
  return text;
}

/** A rule comes once, however many of the quotes take it in. `second` is a language to set under each. */
export async function quote(quotes: Quote[], second?: string): Promise<HTMLElement[]> {
  const { lang } = document.documentElement;
  const pages = await Promise.all(
    quotes.map(({ path }) =>
      Promise.all([
        chapterAt(path),
        second ? chapterAt(urlOf(second) + path.slice(urlOf(lang).length)) : undefined,
      ]),
    ),
  );
  const seen = new Set<Element>();
  const blocks = pages.flatMap(([chapter, twins], at) => {
    const asked = quotes[at] as Quote;
    const boxes = boxesOf(chapter, asked);
    const holder = element('div', {});
    for (const box of boxes.filter((each) => !seen.has(each))) {
      const inner = [...box.querySelectorAll(':scope > :not(.rule) .rule')];
      for (const each of [box, ...inner]) seen.add(each);
      const anchor = headingOf(box)?.id ?? '';
      const isTop =
        box === boxes[0] || (!!asked.isHeadless && depthOf(box) <= depthOf(boxes[1] ?? box));
      const level = box === boxes[0] && asked.isHeadless ? 'none' : isTop ? 'top' : 'under';
      const text = copyOf(box, chapter, level);
      for (const each of [box, ...inner])
        text.append(asked.after?.(headingOf(each)?.id ?? '') ?? '');
      const own = languageOf(box) ?? lang;
      holder.append(...blocksOf(text, '', own === lang ? undefined : own));

      const [twin] = twins ? boxesOf(twins, { ...asked, anchor: anchor || asked.anchor }) : [];
      const other = twin && (languageOf(twin) ?? second);
      if (!twins || !twin || other === own) continue;
      const words = copyOf(twin, twins, level);
      for (const picture of words.querySelectorAll('figure')) picture.remove();
      holder.append(...blocksOf(words, 'second', other));
    }
    // Two drawings may give their parts the same ids.
    joinLinks([{ ...chapter, slug: `quote${++copies}`, text: holder }]);
    if (!styled.has(chapter.css)) adoptStyles(`@layer{${stylesOf([chapter])}}`);
    styled.add(chapter.css);
    return [...holder.children] as HTMLElement[];
  });
  shortenRepeats(blocks);
  await Promise.all(blocks.map(loadPictures));
  return blocks;
}
