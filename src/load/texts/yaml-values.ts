/** Sets strings in an author's YAML, and leaves its comments and layout as they are. */
import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  stringify,
  YAMLMap,
  YAMLSeq,
  type Document,
  type Node,
} from 'yaml';

export interface Value {
  file: string;
  /** Dotted. An entry of a list goes by its id, as in `addenda.fords.text`. */
  key: string;
  value: string | string[];
  /** Its first name is that of a list. */
  isListed?: boolean;
}

type Setting = Omit<Value, 'file'>;

const STYLE = { singleQuote: true, lineWidth: 0 } as const;

const entriesOf = (node: unknown): [name: string, value: unknown][] =>
  isMap(node)
    ? node.items.map(({ key, value }) => [String(key), value])
    : isSeq(node)
      ? node.items.map((item) => [isMap(item) ? String(item.get('id')) : '', item])
      : [];

/** A name may hold dots of its own, so every way down is tried. */
function find(node: unknown, key: string): { node: Node; parent: unknown } | undefined {
  for (const [name, value] of entriesOf(node)) {
    const found =
      name === key && isNode(value) && !isMap(value)
        ? { node: value, parent: node }
        : key.startsWith(`${name}.`) && find(value, key.slice(name.length + 1));
    if (found) return found;
  }
  return undefined;
}

function add(document: Document, { key, value, isListed }: Setting): void {
  let node = (document.contents = isMap(document.contents) ? document.contents : new YAMLMap()) as
    YAMLMap | YAMLSeq;
  // What follows `names` may be a whole sentence.
  const [, start = key, sentence] = /^((?:tables\.[^.]+\.)?names)\.(.+)$/s.exec(key) ?? [];
  const names = [...start.split('.'), ...(sentence ? [sentence] : [])];
  for (let [name = '', depth] = [names.shift(), 0]; ; depth++) {
    const [, child] = entriesOf(node).find(([each]) => each === name) ?? [];
    if (names.length === 0)
      return (node as YAMLMap).set(name, document.createNode(value, { flow: true }));
    // `1.5` may stand beside `1`.
    if (isScalar(child) || (names.length === 1 && isMap(child) && isMap(child.get(names[0])))) {
      name += `.${names.shift()}`;
      continue;
    }
    const next =
      (child as YAMLMap | undefined) ?? (isListed && depth === 0 ? new YAMLSeq() : new YAMLMap());
    if (!child && isSeq(node))
      node.add(Object.assign(next, { items: [document.createPair('id', name)] }));
    else if (!child) (node as YAMLMap).set(name, next);
    [node, name] = [next, names.shift() ?? ''];
  }
}

function inOneLine(value: Setting['value'], isInFlow: boolean): string {
  if (String(value).includes('\n')) return JSON.stringify(value);
  const flow = { ...STYLE, collectionStyle: 'flow', flowCollectionPadding: false } as const;
  return isInFlow ? stringify([value], flow).slice(1, -2) : stringify(value, flow).trimEnd();
}

export function withValues(source: string, settings: Setting[]): string {
  const options = { schema: 'failsafe', uniqueKeys: false } as const;
  const { contents } = parseDocument(source, options);
  const placed = settings.map((setting) => ({ setting, ...find(contents, setting.key) }));
  let text = source;
  for (const { setting, node, parent } of placed.toSorted(
    (a, b) => (b.node?.range?.[0] ?? 0) - (a.node?.range?.[0] ?? 0),
  )) {
    if (!node?.range || (isScalar(node) && node.value === setting.value)) continue;
    const [start, end] = node.range;
    const after = /\s*$/.exec(source.slice(start, end))?.[0];
    // A list may start at its key's own margin, where a value may not.
    const before = text.slice(0, start).replace(/:\s+$/, ': ');
    text =
      before + inOneLine(setting.value, isMap(parent) && !!parent.flow) + after + text.slice(end);
  }
  const fresh = placed.filter(({ node }) => !node);
  if (fresh.length === 0) return text;
  const document = parseDocument(text, options);
  for (const { setting } of fresh) add(document, setting);
  return document.toString(STYLE);
}

/** A page's front matter, which may be empty, with these set. */
export const withFrontMatter = (matter: string, values: Record<string, string>): string =>
  `---\n${withValues(
    matter.replace(/^.*\n|.*$/g, ''),
    Object.entries(values).map(([key, value]) => ({ key, value })),
  )}---`;
