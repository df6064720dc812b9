/** Brings Word's XML to what a reader of the finished page sees, in the terms that mammoth knows. */
import * as xml from './xml.ts';

const { all, attribute, child, childrenOf, make, makeText, replace, textOf, value } = xml;

/** Notes what was left out, under a name for its kind. */
export type Drop = (kind: string, text?: string) => void;

export const CONTENTS = 'the table of contents, since the site makes its own';

const unwrap = (node: Element) => replace(node, ...childrenOf(node));

/** One line, as on a calculator. */
function equation(node: Element): string {
  if (node.localName === 't') return textOf(node);
  const parts = childrenOf(node).map(equation).filter(Boolean);
  const grouped = parts.map((part) => (/^([\p{L}\d.]+|\(.*\))$/u.test(part) ? part : `(${part})`));
  if (node.localName === 'f') return grouped.join('/');
  if (node.localName === 'sSup') return grouped.join('^');
  if (node.localName === 'rad') return `√${grouped.join('')}`;
  return node.localName === 'd' ? `(${parts.join(', ')})` : parts.join('');
}

function paragraphAround(node: Element): Element | undefined {
  const parent = node.parentNode as Element | null;
  return !parent || parent.nodeName === 'w:p' ? (parent ?? undefined) : paragraphAround(parent);
}

/** Each is called for an element of its name, after those inside it. */
const handlers = (
  root: Element,
  drop: Drop,
): Record<string, ((node: Element) => void) | undefined> => ({
  fldSimple: unwrap,
  dir: unwrap,
  bdo: unwrap,
  cr: (node) => replace(node, make(node, 'br')),
  ptab: (node) => replace(node, make(node, 'tab')),
  noBreakHyphen: (node) => replace(node, makeText(node, '-')),
  ruby: (node) => replace(node, makeText(node, textOf(child(node, 'rubyBase') ?? node))),
  tblStyle: (node) => replace(node),
  commentReference: (node) => replace(node),
  br(node) {
    if (/page|column/.test(attribute(node, 'type') ?? '')) replace(node, makeText(node, ' '));
  },
  oMathPara: (node) => replace(node, ...childrenOf(node, 'r')),
  oMath: (node) => replace(node, make(root, 'r', [makeText(root, equation(node))])),
  instrText(node) {
    const code = node.textContent ?? '';
    const target = /^\s*REF\s+(\S+).*\\h/.exec(code)?.[1];
    if (target) node.textContent = `HYPERLINK \\l "${target}"`;
    if (/^\s*(AUTONUM|LISTNUM)/.test(code))
      drop('numbers made by fields that Word does not save', code.trim());
  },
  altChunk: () => drop('a document that is embedded in this one'),
  graphicData(node) {
    if (/chart|diagram/i.test(node.getAttribute('uri') ?? ''))
      drop('charts and diagrams (paste them as pictures)');
  },
  textpath: (node) => drop('WordArt', node.getAttribute('string') ?? ''),
  sdt(node) {
    const isContents = value(node, 'sdtPr', 'docPartObj', 'docPartGallery') === 'Table of Contents';
    if (isContents) drop(CONTENTS, textOf(node));
    replace(node, ...(isContents ? [] : childrenOf(child(node, 'sdtContent'))));
  },
  // Mammoth merges no cells in a table that holds anything but rows and cells.
  bookmarkStart(node) {
    if (/^w:(tbl|tr)$/.test(node.parentNode?.nodeName ?? '')) replace(node);
  },
  tr(node) {
    const skipped = value(node, 'trPr', 'gridBefore');
    if (Number(skipped) > 0)
      node.insertBefore(
        make(node, 'tc', [make(node, 'tcPr', [make(node, 'gridSpan', skipped)])]),
        child(node, 'tc') ?? null,
      );
    if (child(node, 'trPr', 'del')) replace(node);
  },
  tbl(node) {
    const look = child(node, 'tblPr', 'tblLook');
    const hasHead = /1|true/.test(
      attribute(look, 'firstRow') ?? `${parseInt(attribute(look, 'val') ?? '', 16) & 0x20 && 1}`,
    );
    const [first, second] = childrenOf(node, 'tr');
    const isShort = childrenOf(first, 'tc').every((cell) => textOf(cell).length < 60);
    if (hasHead && first && second && isShort)
      xml.settingsOf(first).appendChild(make(node, 'tblHeader'));
  },
});

/** Tracked changes count as accepted. A paragraph whose end was deleted runs into the next. */
function acceptChanges(root: Element): void {
  for (const paragraph of all(root, 'p')) {
    const mark = child(paragraph, 'pPr', 'rPr');
    if (!child(mark, 'del') && !child(mark, 'moveFrom')) continue;
    replace(child(paragraph, 'pPr'));
    let next = paragraph.nextSibling;
    while (next && !/^w:(p|tbl)$/.test(next.nodeName)) next = next.nextSibling;
    if (next?.nodeName !== 'w:p') continue;
    const start = xml.settingsOf(next as Element).nextSibling;
    for (const inner of childrenOf(paragraph)) next.insertBefore(inner, start);
    replace(paragraph);
  }
}

export function settle(root: Element, drop: Drop): void {
  const byName = handlers(root, drop);
  const boxes: Element[] = [];
  function visit(node: Element): void {
    const name = node.localName;
    if (/^(del|moveFrom)$/.test(name) && node.firstChild) return replace(node);
    // Word writes a text box twice, for new readers and for old.
    if (name === 'AlternateContent') {
      const inner = childrenOf(child(node, 'Fallback') ?? child(node, 'Choice'));
      replace(node, ...inner);
      return inner.forEach(visit);
    }
    if (name === 'txbxContent') boxes.push(node);
    childrenOf(node).forEach(visit);
    byName[name]?.(node);
  }
  visit(root);
  acceptChanges(root);
  // A text box follows the paragraph that it is tied to.
  for (const box of boxes.reverse()) {
    const anchor = paragraphAround(box);
    for (const block of childrenOf(box).reverse())
      anchor?.parentNode?.insertBefore(block, anchor.nextSibling);
  }
}
