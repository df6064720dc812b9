/** How two lines join. The book's other spellings tell a true hyphen from the typesetter's. */
import type { Numbering } from '../../../core/book/numbers.ts';
import { cached } from '../../../core/maps.ts';

/** How many characters to take off the end of a line, and what to put there. */
export type Joiner = (above: string, below: string) => [cut: number, glue: string];

const HEAD = /^[\p{L}\p{N}]+/u;

function brokenAt(line: string): { stem: string; hyphen: string } | undefined {
  const [, stem, hyphen] = /([\p{L}\p{N}]+)([-\u00ad\u2010\u2011])$/u.exec(line.slice(-50)) ?? [];
  return stem && hyphen ? { stem, hyphen } : undefined;
}

export function joinerOf(lines: string[], numbering: Numbering): Joiner {
  const counts = new Map<string, number>();
  const add = (word: string): unknown => counts.set(word, (counts.get(word) ?? 0) + 1);
  const count = (word: string): number => counts.get(word.toLowerCase()) ?? 0;
  const breaks: { stem: string; hyphen: string; rest: string }[] = [];
  for (const [at, line] of lines.entries()) {
    const words =
      line.toLowerCase().match(/[\p{L}\p{N}]+(?:[-\u2010\u2011][\p{L}\p{N}]+)*/gu) ?? [];
    const broken = brokenAt(line);
    if (broken) breaks.push({ ...broken, rest: HEAD.exec(lines[at + 1] ?? '')?.[0] ?? '' });
    for (const word of words.slice(brokenAt(lines[at - 1] ?? '') ? 1 : 0, broken && -1)) {
      const parts = word.split(/[-\u2010\u2011]/);
      for (const [place, part] of parts.entries()) {
        add(part);
        if (place > 0)
          [`${parts[place - 1]}-${part}`, `${parts[place - 1]}-`, `-${part}`].forEach(add);
      }
    }
  }
  const lean = (stem: string, rest: string): number =>
    count(stem + rest) - count(`${stem}-${rest}`);
  const hasFormOf = (root: string): boolean =>
    counts.keys().some((word) => word.startsWith(root.toLowerCase()));
  // Some books break no words, and some keep a character of its own for it.
  const known = new Map<string, boolean>();
  const breaksWords = (hyphen: string): boolean =>
    cached(known, hyphen, () => {
      const leans = breaks.filter((it) => it.hyphen === hyphen).map((it) => lean(it.stem, it.rest));
      return leans.filter((it) => it > 0).length >= leans.filter((it) => it < 0).length;
    });

  return (above, below) => {
    const broken = brokenAt(above);
    const rest = HEAD.exec(below)?.[0];
    if (!broken) {
      const isTight = /\S[/—–]$|\S\/\S*[-\u2010]$/.test(above.slice(-80));
      return [0, isTight || /^—\S/.test(below) ? '' : ' '];
    }
    const { stem, hyphen } = broken;
    // Polish prints a true hyphen on both lines.
    if (/^[-\u2010\u2011]\p{L}/u.test(below)) return [1, ''];
    if (!rest) return [0, ' '];
    if (hyphen === '\u2011' || /\d$/.test(stem) || /^\d/.test(rest)) return [1, '-'];
    if (lean(stem, rest) !== 0) return [1, lean(stem, rest) > 0 ? '' : '-'];
    if (hyphen === '\u00ad') return [1, ''];
    if (rest.length > 1 && numbering.lists(rest) && count(stem)) return [1, '- '];
    const areWords = [stem, rest].every((word) => word.length > 2 && count(word));
    const isCompound =
      hyphen === '-' &&
      ((areWords && Math.min(stem.length, rest.length) > 3) ||
        (count(stem) > 0 && Math.min(stem.length, rest.length) > 7) ||
        (count(`${stem}-`) > 0 && stem.length > 2 && rest.length > 3 && count(rest) > 0) ||
        (count(`-${rest}`) > 0 && stem.length > 2 && count(stem) > 0));
    const isTrue =
      !breaksWords(hyphen) ||
      stem.length === 1 ||
      /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u.test(stem.slice(-2) + rest.charAt(0)) ||
      (isCompound && !hasFormOf(stem + rest.slice(0, Math.max(3, rest.length - 3))));
    return [1, isTrue ? '-' : ''];
  };
}
