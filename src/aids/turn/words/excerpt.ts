/** What a rule lends to a step. It is read from the page, since the tree of rules may hold the step. */
import { addendaOf } from '../../../core/book/addenda.ts';
import { pageOf, type Content, type Game } from '../../../core/book/model.ts';
import { labelOf, type Label } from '../../../core/book/numbers.ts';
import { splitName, untagged } from '../../../core/book/parts.ts';
import { numberingIn, pathOfRule } from '../../../core/book/rules.ts';
import { sentencesOf } from '../../../core/search/excerpt.ts';

/** It takes no further sentence past so many letters. */
const ENOUGH = 240;
const LONGEST = 420;

export interface Excerpt extends Label {
  heading: string;
  /** From the game's home. */
  path: string;
  lang: string;
  /** Its opening sentences, which end in "[…]" if it says more. */
  text: string;
  /** The keys of what a reader must know before trusting them. */
  cautions: string[];
}

function openingOf(tagged: string): string {
  const blocks = tagged
    .replace(/<(s|about|fn\d+|img\d+)>.*?<\/\1>|^<b>[^<]*<\/b><br\/>/gms, '')
    .split('\n\n')
    .map((block) => ({
      words: untagged(block).replace(/\s+/g, ' '),
      isAside: /^<i>.*<\/i>$/.test(block),
    }))
    .filter(({ words }) => words);
  // Not a table, nor a line that serves as a heading.
  const prose = blocks.filter(
    ({ words }) => !words.startsWith('|') && /[.!?:。…]\W*$|[.!?] /.test(words),
  );
  const { words: paragraph = '' } = prose.find(({ isAside }) => !isAside) ?? prose[0] ?? {};
  const others = sentencesOf(paragraph);
  let text = others.shift() ?? '';
  while (others[0] && text.length + others[0].length <= ENOUGH) text += ` ${others.shift()}`;
  if (text.length > LONGEST) text = text.slice(0, LONGEST).replace(/\s\S*$/, '');
  return !text || (text === paragraph && !blocks[1]) ? text : `${text} […]`;
}

export function excerptOf(
  content: Content,
  game: Game,
  lang: string,
  id: string,
): Excerpt | undefined {
  const [slug, anchor] = splitName(id);
  const page = pageOf(game, lang, slug);
  const part = page?.parts.get(anchor);
  const heading = anchor ? page?.headings.find((each) => each.id === anchor)?.text : page?.title;
  if (!page || heading === undefined) return undefined;
  const own = part?.lang ?? page.lang;
  const hasErratum = addendaOf(game, lang).some(
    ({ rule, kind }) => rule === id && kind === 'erratum',
  );
  return {
    ...labelOf(heading, numberingIn(content, own)),
    heading,
    path: pathOfRule({ page, anchor }),
    lang: own,
    text: (!anchor && page.description) || openingOf(part?.text ?? ''),
    cautions: [
      ...(part?.behind ? ['marks.behind'] : []),
      ...(hasErratum ? ['sequence.erratum'] : []),
    ],
  };
}
