/** CSS counters, by which Google Docs and many hand-made pages number their rules. */
import { string } from 'css-tree';
import { numeral } from './numerals.ts';
import type { Style } from './styles.ts';

const STRING = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
const PIECE = new RegExp(
  String.raw`url\([^)]*\)|(${STRING})|counters?\(\s*([\w-]+)\s*(?:,\s*(${STRING})\s*)?(?:,\s*([\w-]+)\s*)?\)`,
  'g',
);

const pairs = (value = '', otherwise: number) =>
  [...value.matchAll(/([a-z_][\w-]*)(?:\s+(-?\d+))?/gi)].map(
    ([, name = '', by]) => [name, Number(by ?? otherwise)] as const,
  );

interface Counter {
  name: string;
  value: number;
  depth: number;
}

export class Counters {
  /** Outermost first. A counter lasts until the parent of the element that began it ends. */
  #open: Counter[] = [];

  reset(name: string, value: number, depth: number): Counter {
    this.#open = this.#open.filter((one) => one.name !== name || one.depth !== depth);
    const counter = { name, value, depth };
    this.#open.push(counter);
    return counter;
  }

  named(name: string, depth: number): Counter {
    return this.#open.findLast((one) => one.name === name) ?? this.reset(name, 0, depth);
  }

  apply(style: Style, depth: number): void {
    for (const [name, to] of pairs(style['counter-reset'], 0)) this.reset(name, to, depth);
    for (const [name, by] of pairs(style['counter-increment'], 1))
      this.named(name, depth).value += by;
    for (const [name, to] of pairs(style['counter-set'], 0)) this.named(name, depth).value = to;
  }

  leave(depth: number): void {
    while ((this.#open.at(-1)?.depth ?? 0) > depth) this.#open.pop();
  }

  /** The text that a `content` property shows here. */
  show(content = ''): string {
    const pieces = [...content.matchAll(PIECE)].map(([, literal, name, joint, style = '']) => {
      if (!name) return string.decode(literal ?? '""');
      const values = this.#open.filter((one) => one.name === name).map((one) => one.value);
      return (joint && values.length ? values : [values.at(-1) ?? 0])
        .map((value) => numeral(value, style))
        .join(string.decode(joint ?? '""'));
    });
    return pieces.join('').trim();
  }
}
