/** HTML and XML as a plain tree, for web pages, Markdown cells and ODS alike. */
import { Parser } from 'htmlparser2';
import { ChartError, COPY_OUT, LIMITS } from '../types.ts';

export interface Tag {
  name: string;
  attributes: Record<string, string | undefined>;
  children: (Tag | string)[];
}

export function parseMarkup(text: string, xmlMode = false): Tag {
  const root: Tag = { name: '', attributes: {}, children: [] };
  const open = [root];
  new Parser(
    {
      onopentag(name, attributes) {
        const tag: Tag = { name, attributes, children: [] };
        open.at(-1)?.children.push(tag);
        if (open.push(tag) > LIMITS.depth)
          throw new ChartError(`The file has tags over ${LIMITS.depth} deep.`, COPY_OUT);
      },
      ontext(part) {
        const { children } = open.at(-1) ?? root;
        const last = children.at(-1);
        if (typeof last === 'string') children[children.length - 1] = last + part;
        else children.push(part);
      },
      onclosetag: () => void open.pop(),
    },
    { xmlMode },
  ).end(text);
  return root;
}

/** The outermost tags of these names inside another, in order. */
export function tagsIn({ children }: Tag, name: RegExp, found: Tag[] = []): Tag[] {
  for (const child of children) {
    if (typeof child === 'string') continue;
    if (name.test(child.name)) found.push(child);
    else tagsIn(child, name, found);
  }
  return found;
}

/** A span or a repeat, which is 1 unless it is a higher whole number. */
export const countOf = (attribute = ''): number => Math.max(parseInt(attribute) || 1, 1);
