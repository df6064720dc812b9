/** Where a rule's title ends and its text begins, when both are in one paragraph. */
import { isTitle, LONGEST_TITLE, standsOut, type Line } from './lines.ts';
import { isCapitals, isFinished } from './nodes.ts';

const RUN_IN = /^(\p{Lu}[^.:!?]{1,60}?)(?:[.:]|\.-|\s[-–—])\s+(?=\S)/u;
const count = (text: string): number => text.split(/\s+/).length;

function plainRunIn({ label }: Line): string | undefined {
  const [found, title = ''] = RUN_IN.exec(label.title) ?? [];
  return count(title) <= 5 ? found : undefined;
}

/** "Exception: …" is a title only in a book where most rules start in such a way. */
export const runsTitlesIn = (lines: Line[]): boolean => {
  const long = lines.filter((line) => line.node.type === 'paragraph' && !isTitle(line));
  const plain = long.filter(
    (line) => line.stressed <= line.from && !isCapitals(plainRunIn(line) ?? ''),
  );
  return plain.filter(plainRunIn).length > Math.max(1, plain.length * 0.5);
};

/** Among rules that are nearly all sentences, a short one is no title. */
export const hasTitles = (peers: Line[]): boolean =>
  peers.length < 8 || peers.filter(isTitle).length > peers.length / 4;

/** How much of the line after its label is the title. `needsPrint` says that being short is not enough. */
export function titleLength(line: Line, runsIn: boolean, needsPrint: boolean): number {
  const { title } = line.label;
  const isSentence = title.length > LONGEST_TITLE * 2 || (/[.;]$/.test(title) && count(title) > 9);
  if (line.node.type === 'heading' && (!isSentence || !line.label.number)) return title.length;
  if (isTitle(line) && (standsOut(line) || !needsPrint)) return title.length;

  const stressed = title.slice(0, Math.max(0, line.stressed - line.from)).trimEnd();
  const [mark = '', next = ''] =
    /^\s*(?:[.:]|[-–—](?=\s))?\s*(?=(.?))/.exec(title.slice(stressed.length)) ?? [];
  // In "**Roads** cost one point", the bold word is a part of the sentence.
  const isApart =
    isFinished(stressed) || /[-–—]$/.test(stressed) || !!mark.trim() || /[\p{Lu}¿¡]/u.test(next);
  if (
    /\p{L}/u.test(stressed) &&
    isApart &&
    stressed.length <= LONGEST_TITLE &&
    count(stressed) <= 10
  )
    return stressed.length + mark.length;

  const [found = '', words = ''] = RUN_IN.exec(title) ?? [];
  return isCapitals(words) || (runsIn && plainRunIn(line)) ? found.length : 0;
}
