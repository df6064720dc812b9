/** Gives chapters that were pages one set of ids, and turns the links between them inward. */
import type { Chapter } from './chapters.ts';

const NAMING = /^(aria-(labelledby|describedby|controls)|for|headers)$/;

/** An id stays as it is unless it is taken. The empty one is the chapter's title. */
function renameIds({ slug, text }: Chapter, taken: Set<string>): Map<string, string> {
  const names = new Map<string, string>();
  for (const each of text.querySelectorAll('h1, [id]')) {
    const name = each.id && !taken.has(each.id) ? each.id : `${slug}_${each.id}`;
    names.set(each.id, name);
    taken.add((each.id = name));
  }
  const renamed = (id: string): string => names.get(id) ?? id;
  for (const each of text.querySelectorAll(
    'svg, svg *, [aria-labelledby], [aria-describedby], [for], [headers]',
  ))
    for (const attribute of each.attributes) {
      const value = NAMING.test(attribute.name)
        ? attribute.value.replace(/\S+/g, renamed)
        : each.matches('a')
          ? attribute.value
          : attribute.value.replace(/(?<=^#|url\(#)[^)]+/, renamed);
      if (value !== attribute.value) attribute.value = value;
    }
  return names;
}

export function joinLinks(chapters: Chapter[]): void {
  const taken = new Set([...document.querySelectorAll('[id]')].map(({ id }) => id));
  const ids = new Map(chapters.map((chapter) => [chapter.path, renameIds(chapter, taken)]));
  for (const { path, text } of chapters)
    for (const link of text.querySelectorAll('a[href]')) {
      const href = link.getAttribute('href') ?? '';
      if (/^([a-z][\w+.-]*:|\/\/)/i.test(href)) continue;
      const { pathname, hash } = new URL(href, location.origin + path);
      const names = ids.get(pathname);
      const id = names?.get(hash.slice(1)) ?? names?.get('');
      // These would open in place. And from a PDF, no address of the site leads anywhere.
      link.classList.remove('cite', 'term');
      if (id) link.setAttribute('href', `#${id}`);
      else link.removeAttribute('href');
    }
}
