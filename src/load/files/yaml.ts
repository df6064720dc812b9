import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import type { z } from 'zod';
import type { Complain, Place } from './faults.ts';
import type { Folder } from './folder.ts';
import { explainIssues } from './issues.ts';

export interface YamlFile<Data> {
  data: Data;
  placeOf: (path: readonly PropertyKey[]) => Place;
  complain: Complain;
}

export interface YamlOptions {
  /** Read every value as text, so that `no` and `1.50` stay as they were written. */
  allText?: boolean;
  /** The YAML itself, when it is only a part of the file. */
  part?: { source: string; firstLine: number };
}

/** The offset of the deepest key on the path that exists. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair =
      isMap(node) &&
      node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key));
    node = pair ? pair.value : isSeq(node) ? node.items[Number(key)] : undefined;
    const mark = pair ? pair.key : node;
    if (!isNode(mark)) break;
    offset = mark.range?.[0] ?? offset;
  }
  return offset;
}

/** Gives nothing, and reports why, unless the file parses and fits the schema. */
export function readYaml<Schema extends z.ZodType>(
  folder: Folder,
  file: string,
  schema: Schema,
  { allText, part }: YamlOptions = {},
): YamlFile<z.output<Schema>> | undefined {
  const source = part?.source ?? folder.text(file);
  if (source === undefined) return undefined;
  const lineCounter = new LineCounter();
  const document = parseDocument(source, {
    lineCounter,
    prettyErrors: false,
    schema: allText ? 'failsafe' : 'core',
  });
  const at = (offset: number): Place => ({
    file,
    line: lineCounter.linePos(offset).line + (part?.firstLine ?? 1) - 1,
  });
  const mendSyntax = 'Check the indentation, and put quotes round a value that holds : # * or {.';
  const [error] = document.errors;
  if (error) {
    folder.report(at(error.pos[0]), `This is not valid YAML: ${error.message}.`, mendSyntax);
    return undefined;
  }
  let value: unknown;
  try {
    value = document.toJS() ?? {};
  } catch (cause) {
    folder.report({ file }, `This is not valid YAML: ${(cause as Error).message}.`, mendSyntax);
    return undefined;
  }
  const placeOf = (path: readonly PropertyKey[]): Place => at(offsetOf(document, path));
  const complain: Complain = (path, found, mend) => folder.report(placeOf(path), found, mend);
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return { data: parsed.data, placeOf, complain };
  explainIssues(parsed.error.issues, complain);
  return undefined;
}
