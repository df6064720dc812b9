/** Word's styles, each of which takes what it does not say from the one that it is based on. */
import { attribute, child, childrenOf, value } from './xml.ts';

/** A style and then those that it is based on. With no id, the default for paragraphs. */
export type Styles = (id: string | undefined) => Element[];

export function readStyles(part: Element | undefined): Styles {
  const styles = childrenOf(part, 'style');
  const byId = new Map(styles.map((style) => [attribute(style, 'styleId'), style]));
  const usual = styles.find(
    (one) =>
      attribute(one, 'type') === 'paragraph' && /1|true/.test(attribute(one, 'default') ?? ''),
  );
  return (id) => {
    const chain: Element[] = [];
    let style = id === undefined ? usual : byId.get(id);
    for (; style && !chain.includes(style); style = byId.get(value(style, 'basedOn')))
      chain.push(style);
    return chain;
  };
}

/** The first of `holders` (a paragraph or run, then its styles) that has this setting gives it. */
export const setting = (holders: Element[], ...path: string[]): Element | undefined =>
  holders.map((holder) => child(holder, ...path)).find(Boolean);
