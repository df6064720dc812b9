/** Single letters, as a file places them, to runs of text. */
import { boxOf, heightOf, isLevel, middleOf, split, widthOf } from './page.ts';
import type { Box, Span } from './page.ts';

export interface Letter {
  text: string;
  /** Where its baseline starts. */
  x: number;
  y: number;
  width: number;
  style: Pick<Span, 'size' | 'bold' | 'italic' | 'turn'> & { tracking: number };
}

const ACCENTS = new Map(
  [...'´`ˆ˜¨˙˛¸ˇ˘˚˝¯'].map((accent, at) => [
    accent,
    '\u0301\u0300\u0302\u0303\u0308\u0307\u0328\u0327\u030c\u0306\u030a\u030b\u0304'.charAt(at),
  ]),
);

/** Puts an accent that is drawn apart on the letter that it stands over. */
function withAccents(letters: Letter[]): Letter[] {
  return letters.filter(({ text, x, y, width, style }, at) => {
    const mark = ACCENTS.get(text) ?? (/^\p{M}$/u.test(text) && text);
    if (!mark) return true;
    const centre = x + width / 2;
    const base =
      (mark === text && !width && letters[at - 1]) ||
      [letters[at + 1], letters[at - 1]].find(
        (it) => it && centre > it.x && centre < it.x + it.width && Math.abs(it.y - y) < style.size,
      );
    if (base) base.text = base.text.replace('ı', 'i') + mark;
    return !base;
  });
}

/** How far a letter starts after the end of another, along their line and across it. */
function offset(from: Letter, to: Letter): [number, number] {
  const angle = (from.style.turn * Math.PI) / 2;
  const [x, y, cos, sin] = [to.x - from.x, to.y - from.y, Math.cos(angle), Math.sin(angle)];
  return [x * cos + y * sin - from.width, y * cos - x * sin];
}

function spanOf(run: [Letter, ...Letter[]], spaced: Set<Letter>, order: number): Span {
  const [first] = run;
  const last = run.at(-1) ?? first;
  const { size, bold, italic, turn, tracking } = first.style;
  const gaps = run.slice(1).map((letter, at) => offset(run[at] ?? letter, letter)[0]);
  // In a spaced-out title, only a gap beyond the least one parts words.
  const least = run.length > 3 ? gaps.reduce((a, b) => Math.min(a, b)) : 0;
  const usual = Math.max(0, ...[least, tracking].filter((gap) => gap < size * 0.45));
  const text = run
    .map((it, at) => it.text + (spaced.has(it) || (gaps[at] ?? 0) - usual > size * 0.14 ? ' ' : ''))
    .join('');
  const [cos, sin] = [Math.cos((turn * Math.PI) / 2), Math.sin((turn * Math.PI) / 2)];
  const corner = ({ x, y }: Letter, along: number, up: number): Box => {
    const [left, top] = [x + along * cos + up * sin, y + along * sin - up * cos];
    return { left, top, right: left, bottom: top };
  };
  const { left, top, right, bottom } = boxOf([
    corner(first, 0, size * 0.75),
    corner(last, last.width, -size * 0.2),
  ]);
  return {
    // Symbol fonts keep their bullets among the private characters.
    text: text.replace(/^[\uf020-\uf0ff](?= |$)/, '•').normalize(),
    ...{ left, top, right, bottom, baseline: first.y, size, bold, italic, turn, order },
  };
}

/** `dots` are small marks, which a browser draws for bullets. */
export function spansOf(letters: Letter[], dots: Box[], rules: Box[]): Span[] {
 const walls = rules.filter((rule) => heightOf(rule) > widthOf(rule));
  const spaced = new Set<Letter>();
  const seen = new Set<string>();
  const inked: Letter[] = [];
  for (const letter of withAccents(letters)) {
    const before = inked.at(-1);
    // Shadows and make-do bold print the same letter twice.
    const place = `${letter.text}${Math.round(letter.x * 2)} ${Math.round(letter.y)}`;
    if (/^\s+$/.test(letter.text)) {
      if (before && Math.abs(offset(before, letter)[1]) < letter.style.size / 2) spaced.add(before);
    } else if (!seen.has(place) && !/^[\u200b-\u200f\u2060\ufeff]*$/.test(letter.text)) {
      // A browser prints an unused soft hyphen as a space that takes no room.
      if (before && Math.hypot(...offset(before, letter)) < letter.style.size / 11)
        spaced.delete(before);
      inked.push(letter);
    }
    seen.add(place);
  }
  const spans = split(inked, (letter, before) => {
    const [a, b] = [before.style, letter.style];
    const [gap, shift] = offset(before, letter);
    return (
      (a !== b &&
        (a.size !== b.size || a.bold !== b.bold || a.italic !== b.italic || a.turn !== b.turn)) ||
      gap > a.size * 0.55 ||
 (gap > 0.5 && walls.some((it) => it.left > before.x + before.width - 0.5 && it.left < letter.x && it.top < letter.y && it.bottom > letter.y)) ||
      gap < -a.size * 0.5 ||
      Math.abs(shift) > a.size * 0.15
    );
  })
    .map((run, order) => spanOf(run, spaced, order))
    .filter((span, at, all) => {
      const [before, next] = [all[at - 1], all[at + 1]];
      if (before?.text === span.text && Math.abs(before.left - span.left) < span.size * 0.15)
        return !isLevel(before, span);
      const isDropCap =
        next &&
        /^\p{Lu}$/u.test(span.text) &&
        span.size > next.size * 1.9 &&
        span.baseline > next.baseline + next.size / 2 &&
        isLevel(span, next) &&
        Math.abs(next.left - span.right) < next.size;
      if (isDropCap) next.text = span.text + next.text;
      return !isDropCap;
    });
  const bullets = dots.flatMap((dot) => {
    const level = spans.filter(({ top, baseline }) => middleOf(dot) > top && dot.top < baseline);
    const item = level.find(({ left, size }) => left > dot.right && left < dot.right + size * 1.5);
    return item && !level.some(({ left, right }) => left < dot.left && right > dot.left - 4)
      ? { ...item, text: '• ', left: dot.left, right: dot.right, order: item.order - 0.5 }
      : [];
  });
  return [...spans, ...bullets].sort((a, b) => a.order - b.order);
}
