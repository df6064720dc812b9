/** Word keeps no automatic number in the text. This counts them as Word does (ECMA-376, 17.9). */
import { formatted } from './formats.ts';
import { setting, type Styles } from './styles.ts';
import { all, attribute, child, childrenOf, isOn, value } from './xml.ts';

interface Level {
  start: number;
  format: string;
  text: string;
  /** It starts again after any level above this one. */
  restartsUnder: number;
  isLegal: boolean;
  style: string | undefined;
}

/** A `w:num`. All that share one `w:abstractNum` share its `counts`. */
interface List {
  levels: Level[];
  counts: (number | undefined)[];
  /** Levels that start again the first time that this list uses them. */
  restarts: Set<number>;
}

export interface Marker {
  level: number;
  text: string;
}

const DEPTHS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const by = (nodes: Element[], name: string) =>
  new Map(nodes.map((node) => [attribute(node, name), node]));

function readLevel(node: Element | undefined, depth: number, start: string | undefined): Level {
  const [format] = all(node, 'numFmt');
  return {
    start: Number(start ?? value(node, 'start')) || 0,
    format: attribute(format, 'format') ?? attribute(format, 'val') ?? 'decimal',
    text: value(node, 'lvlText') ?? '',
    restartsUnder: Number(value(node, 'lvlRestart') ?? depth),
    isLegal: isOn(child(node, 'isLgl')),
    style: value(node, 'pStyle'),
  };
}

function readLists(part: Element | undefined, styles: Styles): Map<string | undefined, List> {
  const abstracts = by(childrenOf(part, 'abstractNum'), 'abstractNumId');
  const nums = by(childrenOf(part, 'num'), 'numId');
  const abstractOf = (num: Element | undefined) => abstracts.get(value(num, 'abstractNumId'));
  const shared = new Map<Element | undefined, List['counts']>();

  function readList(num: Element): List {
    let abstract = abstractOf(num);
    const link = value(abstract, 'numStyleLink');
    if (link)
      abstract =
        [...abstracts.values()].find((one) => value(one, 'styleLink') === link) ??
        abstractOf(nums.get(value(styles(link)[0], 'pPr', 'numPr', 'numId')));
    const own = by(childrenOf(abstract, 'lvl'), 'ilvl');
    const overrides = by(childrenOf(num, 'lvlOverride'), 'ilvl');
    const startOf = (depth: number) => value(overrides.get(`${depth}`), 'startOverride');
    const counts = shared.get(abstract) ?? [];
    shared.set(abstract, counts);
    return {
      levels: DEPTHS.map((depth) =>
        readLevel(
          child(overrides.get(`${depth}`), 'lvl') ?? own.get(`${depth}`),
          depth,
          startOf(depth),
        ),
      ),
      counts,
      restarts: new Set(DEPTHS.filter((depth) => startOf(depth) !== undefined)),
    };
  }
  return new Map([...nums].map(([id, num]) => [id, readList(num)]));
}

function advance({ levels, counts, restarts }: List, depth: number): void {
  for (const [at, level] of levels.entries()) {
    const count = counts[at];
    if (at < depth) counts[at] = count ?? level.start;
    else if (at === depth)
      counts[at] = restarts.delete(at) || count === undefined ? level.start : count + 1;
    else if (depth < level.restartsUnder) counts[at] = undefined;
  }
}

/**
 * Call what this returns once for each paragraph in turn, with the paragraph and then its styles.
 * Formats that had to be shown as plain figures join `unknown`.
 */
export function counter(
  part: Element | undefined,
  styles: Styles,
  lang: string,
  unknown: Set<string>,
) {
  const lists = readLists(part, styles);
  return (holders: Element[]): Marker | undefined => {
    const numId = attribute(setting(holders, 'pPr', 'numPr', 'numId'), 'val');
    const list = numId === '0' ? undefined : lists.get(numId);
    if (!list) return undefined;
    const depths = holders.map((holder) => {
      const id = attribute(holder, 'styleId');
      const linked = id ? list.levels.findIndex((level) => level.style === id) : -1;
      return linked < 0 ? value(holder, 'pPr', 'numPr', 'ilvl') : linked;
    });
    const depth = Number(depths.find((one) => one !== undefined) ?? 0);
    const level = list.levels[depth];
    if (!level) return undefined;
    advance(list, depth);
    if (level.format === 'bullet') return { level: depth, text: level.text.trim() && '•' };
    const text = level.text.replace(/%([1-9])/g, (_, place: string) => {
      const { format, start } = list.levels[+place - 1] ?? level;
      const count = list.counts[+place - 1] ?? start;
      const shown = formatted(
        count,
        level.isLegal && format !== 'decimalZero' ? 'decimal' : format,
        lang,
      );
      if (shown === undefined) unknown.add(format);
      return shown ?? String(count);
    });
    return { level: depth, text: text.trim() };
  };
}
