/** Single letters, as a file places them, to runs of text. */
import { groupBy } from '../../../core/maps.ts';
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

/** Shadows and make-do bold print the same letter twice. */
function withoutShadows(letters: Letter[]): Letter[] {
  const places = groupBy(letters, ({ x }) => Math.round(x));
  const shadows = new Set<Letter>();
  for (const letter of letters) {
    const { text, x, y, style } = letter;
    for (let near = -1; near <= 1 && !shadows.has(letter); near++)
      for (const it of places.get(Math.round(x) + near) ?? [])
        if (it !== letter && it.text === text && Math.hypot(it.x - x, it.y - y) < style.size / 8)
          shadows.add(it);
  }
  return letters.filter((letter) => !shadows.has(letter));
}

/** A letter that its font lacks may be set after the rest of its line, in a gap left for it. */
const inPlace = (letters: Letter[]): Letter[] =>
  split(letters, (letter, before) => Math.abs(letter.y - before.y) > 0.5).flatMap((line) =>
    line.some(({ x, style }, at) => !style.turn && x < (line[at - 1]?.x ?? x) - style.size / 2)
      ? line.sort((a, b) => a.x - b.x)
      : line,
  );

/** The letters that print, and those of them that a space follows. */
function withoutSpaces(letters: Letter[]): [Letter[], Set<Letter>] {
  const [inked, spaced] = [[] as Letter[], new Set<Letter>()];
  for (const letter of letters) {
    const before = inked.at(-1) ?? letter;
    const [gap, shift] = offset(before, letter);
    const em = letter.style.size;
    if (/^\s+$/.test(letter.text)) {
      if (Math.abs(shift) < em / 2) spaced.add(before);
    } else if (/[^\u200b-\u200f\u2060]/.test(letter.text)) {
      // A browser prints an unused soft hyphen as a space that takes no room.
      if (gap < em * 0.09 && gap > -em * 0.3 && Math.abs(shift) < em / 10) spaced.delete(before);
      inked.push(letter);
    }
  }
  return [inked, spaced];
}

function withoutDropCaps(spans: Span[]): Span[] {
  return spans.filter((span, at) => {
    const next = spans[at + 1];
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
}

/** `dots` are small marks, which a browser draws for bullets. */
export function spansOf(letters: Letter[], dots: Box[], rules: Box[]): Span[] {
  const walls = rules.filter((rule) => heightOf(rule) > widthOf(rule));
  const isWalled = (from: number, { x, y }: Letter): boolean =>
    walls.some(({ left, top, bottom }) => left > from - 0.5 && left < x && top < y && bottom > y);
  const [inked, spaced] = withoutSpaces(inPlace(withAccents(withoutShadows(letters))));
  const runs = split(inked, (letter, before) => {
    const [a, b] = [before.style, letter.style];
    const [gap, shift] = offset(before, letter);
    return (
      a.size !== b.size ||
      a.bold !== b.bold ||
      a.italic !== b.italic ||
      a.turn !== b.turn ||
      Math.abs(gap) > a.size * (spaced.has(before) ? 0.68 : 0.55) ||
      Math.abs(shift) > a.size * 0.15 ||
      (gap > 0.5 && isWalled(before.x + before.width, letter))
    );
  });
  const spans = withoutDropCaps(runs.map((run, order) => spanOf(run, spaced, order)));
  const bullets = dots.flatMap((dot) => {
    const level = spans.filter(({ top, baseline }) => middleOf(dot) > top && dot.top < baseline);
    const item = level.find(({ left, size }) => left > dot.right && left < dot.right + size * 1.5);
    return item && !level.some(({ left, right }) => left < dot.left && right > dot.left - 4)
      ? { ...item, text: '• ', left: dot.left, right: dot.right, order: item.order - 0.5 }
      : [];
  });
  return [...spans, ...bullets].sort((a, b) => a.order - b.order);
}
