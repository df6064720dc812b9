import { Document, isScalar, visit } from 'yaml';

/** YAML laid out as a person would: short collections on one line, and a comment above some keys. */
export function toYaml(value: object, comments: Record<string, string> = {}): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_, node, path) {
      const inList = path.length > 3 && !('key' in (path.at(-1) ?? {}));
      const isLeaf = node.items.every(
        (item) =>
          isScalar(item) || (path.length > 3 && isScalar((item as { value?: unknown }).value)),
      );
      node.flow = inList || (isLeaf && JSON.stringify(node).length < 70);
    },
    Pair(_, { key }, path) {
      const comment = path.length === 2 && isScalar(key) && comments[String(key.value)];
      if (comment)
        Object.assign(key, { commentBefore: comment.replace(/^/gm, ' '), spaceBefore: true });
    },
  });
  return document.toString({ singleQuote: true, lineWidth: 0 });
}
