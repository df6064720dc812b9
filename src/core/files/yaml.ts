import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml';
import type { z } from 'zod';
import type { Complain, Place } from './faults.ts';
import type { Folder } from './folder.ts';
import { authorMessages, explainIssues, flattenIssues, mendKeys } from './issues.ts';
import {
  explainError,
  indentSlips,
  isWithinLimits,
  slipsIn,
  TOO_DEEP,
  YAML_LIMITS,
  type Slip,
} from './yaml-syntax.ts';

const MOST_SLIPS = 20;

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

/** Gives nothing when the value is past the limits. */
function valueOf(document: Document): unknown {
  try {
    const value: unknown = document.toJS({ maxAliasCount: YAML_LIMITS.aliases }) ?? {};
    return isWithinLimits(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Gives nothing, and reports why, unless the file parses and fits the schema. An unknown key is
 * reported without stopping it, so that one slip does not hide the other faults.
 */
export function readYaml<Schema extends z.ZodType>(
  folder: Folder,
  file: string,
  schema: Schema,
  { allText, part }: YamlOptions = {},
): YamlFile<z.output<Schema>> | undefined {
  const source = (part?.source ?? folder.text(file))?.replace(/\r\n?/g, '\n').normalize('NFC');
  if (source === undefined) return undefined;
  const lineCounter = new LineCounter();
  const document = parseDocument(source, {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: 'error',
    schema: allText ? 'failsafe' : 'core',
  });
  const at = (offset: number): Place => ({
    file,
    line: lineCounter.linePos(offset).line + (part?.firstLine ?? 1) - 1,
  });
  const refuse = (slips: Slip[]): undefined =>
    void slips
      .slice(0, MOST_SLIPS)
      .forEach(([offset, ...fault]) => folder.report(at(offset), ...fault));

  const [error] = document.errors;
  // A tab is harmless in a text or in JSON, where the parser does not object to it.
  const indents = indentSlips(source).filter(([, found]) => error ?? !found.includes('a tab'));
  if (indents.length > 0) return refuse(indents);
  if (error) return refuse([explainError(error, document, source)]);
  const slips = slipsIn(document, source, allText);
  refuse(slips);
  if (slips.some(([, , , severity]) => !severity)) return undefined;
  const value = valueOf(document);
  if (value === undefined) return refuse([[0, ...TOO_DEEP]]);

  const placeOf = (path: readonly PropertyKey[]): Place => at(offsetOf(document, path));
  const complain: Complain = (path, ...fault) => folder.report(placeOf(path), ...fault);
  for (;;) {
    const parsed = schema.safeParse(value, { reportInput: true, error: authorMessages });
    if (parsed.success) return { data: parsed.data, placeOf, complain };
    const issues = flattenIssues(parsed.error.issues);
    if (!mendKeys(issues, value, complain)) return void explainIssues(issues, complain);
  }
}

const LARGEST_JSON_MB = 200;

/** A file that a command wrote may be larger than `readYaml` takes, which explains a faulty one. */
export function readJson<Schema extends z.ZodType>(
  folder: Folder,
  file: string,
  schema: Schema,
): z.output<Schema> | undefined {
  const bytes = folder.files.has(file) ? folder.bytes(file, LARGEST_JSON_MB) : new Uint8Array();
  if (!bytes) return undefined;
  try {
    return schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return readYaml(folder, file, schema)?.data;
  }
}
