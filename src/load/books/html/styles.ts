/** The part of a page's CSS that bears on what it says: emphasis, list markers and counters. */
import { parse, type CssNode } from 'css-tree';
import type { Element } from 'hast';
import { attribute } from './tree.ts';

export type Style = Record<string, string | undefined>;

/** An element's own style, and those of the text that CSS puts before it. */
export type Styles = Record<'own' | 'before' | 'marker', Style>;

/** `names` are written as in a selector: `p`, `.note`, `#rules`. */
interface Step {
  names: string[];
  isChild: boolean;
}

interface Rule {
  steps: Step[];
  part: keyof Styles;
  weight: number;
  style: Style;
}

const WANTED =
  /^(font(-weight|-style)?|text-decoration(-line)?|vertical-align|display|content|counter-\w+|list-style(-type)?|mso-list)$/;
const SHORT = /-(type|line)$/;

function declared(nodes: Iterable<CssNode>): Style {
  const style: Style = {};
  for (const node of nodes) {
    if (node.type !== 'Declaration' || node.value.type !== 'Raw') continue;
    const name = node.property.toLowerCase();
    if (WANTED.test(name)) style[name.replace(SHORT, '')] = node.value.value.trim();
  }
  return style;
}

/** Nothing for a selector that asks more than names and nesting, such as `a:hover`. */
function ruleOf(selector: CssNode, style: Style, order: number): Rule | undefined {
  if (selector.type !== 'Selector') return undefined;
  let step: Step = { names: [], isChild: false };
  const rule: Rule = { steps: [step], part: 'own', weight: order / 1e6, style };
  for (const node of selector.children) {
    const name = 'name' in node && typeof node.name === 'string' ? node.name : '';
    if (node.type === 'Combinator' && /^[ >]$/.test(name))
      rule.steps.push((step = { names: [], isChild: name === '>' }));
    else if (node.type === 'TypeSelector') step.names.push(name.toLowerCase());
    else if (node.type === 'ClassSelector') step.names.push(`.${name}`);
    else if (node.type === 'IdSelector') step.names.push(`#${name}`);
    else if (name === 'before' || name === 'marker') rule.part = name;
    else return undefined;
    rule.weight +=
      { IdSelector: 1e4, ClassSelector: 100, TypeSelector: 1 }[node.type as string] ?? 0;
  }
  return rule;
}

function* rulesIn(nodes: Iterable<CssNode>): Generator<[selector: CssNode, Style]> {
  for (const node of nodes) {
    if (node.type !== 'Rule' || node.prelude.type !== 'SelectorList') continue;
    const style = declared(node.block.children);
    if (Object.keys(style).length) for (const one of node.prelude.children) yield [one, style];
  }
}

export const selectorNames = (node: Element): string[] => [
  '*',
  node.tagName,
  `#${attribute(node, 'id')}`,
  ...attribute(node, 'className')
    .split(' ')
    .map((name) => `.${name}`),
];

function matches(steps: Step[], path: string[][], last: number, at: number): boolean {
  const step = steps[last];
  if (!step?.names.every((name) => path[at]?.includes(name))) return false;
  if (last === 0) return true;
  for (let above = at - 1; above >= (step.isChild ? Math.max(at - 1, 0) : 0); above--)
    if (matches(steps, path, last - 1, above)) return true;
  return false;
}

/** Gives the styles of an element, from the `selectorNames` of its ancestors and then itself. */
export function cascade(css: string): (node: Element, path: string[][]) => Styles {
  const sheet = parse(css, { parseValue: false });
  const byName = Map.groupBy(
    [...rulesIn(sheet.type === 'StyleSheet' ? sheet.children : [])].flatMap(
      ([selector, style], order) => ruleOf(selector, style, order) ?? [],
    ),
    (rule) => rule.steps.at(-1)?.names.at(-1),
  );
  return (node, path) => {
    const styles: Styles = { own: {}, before: {}, marker: {} };
    const rules = (path.at(-1) ?? [])
      .flatMap((name) => byName.get(name) ?? [])
      .filter(({ steps }) => matches(steps, path, steps.length - 1, path.length - 1))
      .sort((a, b) => a.weight - b.weight);
    for (const rule of rules) Object.assign(styles[rule.part], rule.style);
    const inline = attribute(node, 'style');
    const list = inline ? parse(inline, { context: 'declarationList', parseValue: false }) : null;
    if (list?.type === 'DeclarationList') Object.assign(styles.own, declared(list.children));
    return styles;
  };
}
