/** Puts a schema's complaints into an author's terms. */
import type { z } from 'zod';
import { under, type Complain } from './faults.ts';
import { nearest, suggest } from './suggest.ts';

type Issue = z.core.$ZodIssue;
type Path = PropertyKey[];
type Tree = Record<PropertyKey, unknown>;

const KINDS: Record<string, string> = {
  string: 'Write text here. Put it in quotes if it looks like a number or holds a colon',
  number: 'Write a number, such as 2, -1 or 0.5, with no quotes',
  int: 'Write a whole number',
  boolean: 'Write true or false',
  array: 'Write a list, as in [one, two]',
  tuple: 'Write a list, as in [one, two]',
  object: 'Write keys with values, as in { key: value }',
  record: 'Write keys with values, as in { key: value }',
};

/** Of a union whose branches are told apart by one key: what the author gave for that key. */
const kindIn = ({ input, discriminator }: { input?: unknown; discriminator?: string }): unknown =>
  discriminator && input && typeof input === 'object' ? (input as Tree)[discriminator] : input;

/** Zod's own messages speak to programmers. That of an unknown key carries the known ones. */
export const authorMessages: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_type') return KINDS[issue.expected];
  if (issue.code === 'invalid_value') return suggest(String(issue.input), issue.values.map(String));
  if (issue.code === 'invalid_union' && Array.isArray(issue.options))
    return suggest(String(kindIn(issue)), issue.options.map(String));
  if (issue.code === 'too_small')
    return issue.origin === 'string'
      ? 'Write the text'
      : `The least${issue.origin === 'array' ? ' number of items' : ''} allowed is ${issue.minimum}`;
  if (issue.code === 'too_big')
    return `The most${issue.origin === 'array' ? ' items' : ''} allowed is ${issue.maximum}`;
  if (issue.code !== 'unrecognized_keys') return undefined;
  return Object.keys((issue.inst as z.ZodObject | undefined)?.shape ?? {}).join(' ');
};

function misfitOf(issue: Issue): number {
  const wrongKind =
    issue.code === 'invalid_type' ||
    (issue.code === 'invalid_value' && typeof issue.input === 'object');
  if (issue.path.length === 0 && wrongKind) return 100;
  if (issue.code === 'invalid_union' && issue.path.length === 0)
    return Math.min(100, ...issue.errors.map(misfit));
  return issue.code === 'unrecognized_keys' ? issue.keys.length : 1;
}
const misfit = (branch: Issue[]): number => branch.reduce((sum, issue) => sum + misfitOf(issue), 0);

/** Of a union's branches, the one that fails only deep inside is the one that the author meant. */
export function flattenIssues(issues: readonly Issue[], root: Path = []): Issue[] {
  return issues.flatMap((issue) => {
    const path = [...root, ...issue.path];
    if (issue.code !== 'invalid_union') return { ...issue, path };
    if (issue.errors.length === 0) return { ...issue, path, input: kindIn(issue) };
    const [meant = []] = [...issue.errors].sort((left, right) => misfit(left) - misfit(right));
    return flattenIssues(meant, path);
  });
}

const isEmpty = (value: unknown): boolean => value === null || value === '';

/** Reports unknown keys and takes them out, or gives them the name that was meant, so that reading can go on. */
export function mendKeys(issues: Issue[], root: unknown, complain: Complain): boolean {
  let mended = false;
  // The deepest first, while the paths to them still hold.
  const unknown = issues
    .filter((issue) => issue.code === 'unrecognized_keys')
    .sort((left, right) => right.path.length - left.path.length);
  for (const { path, keys, message } of unknown) {
    const holder = path.reduce((node, key) => (node[key] ?? {}) as Tree, root as Tree);
    const known = message.split(' ');
    for (const key of keys.filter((each) => Object.hasOwn(holder, each))) {
      const meant = nearest(key, known);
      const cut = !meant && isEmpty(holder[key]);
      under(complain, ...path)(
        [key],
        `"${key}" is not a known key here.`,
        cut
          ? 'If it is part of the value before it, put quotes round that value.'
          : suggest(key, known),
      );
      if (meant) holder[meant] ??= holder[key];
      mended = Reflect.deleteProperty(holder, key);
    }
  }
  return mended;
}

export function explainIssues(issues: Issue[], complain: Complain): void {
  const sentence = (text: string): string => (/[.?…]$/.test(text) ? text : `${text}.`);
  for (const issue of issues) {
    const key = issue.path.findLast((each) => typeof each === 'string');
    const name = key === undefined ? 'the file' : `"${key}"`;
    if (issue.code === 'invalid_key')
      complain(
        issue.path,
        `${name} cannot be a name here.`,
        sentence(issue.issues[0]?.message ?? 'Rename it'),
      );
    else if (issue.input === undefined) complain(issue.path, `${name} is missing.`, 'Add it.');
    else if (/^{"[^"]+":null}$/.test(JSON.stringify(issue.input)))
      complain(
        issue.path,
        `${name} starts with {, which YAML takes for a map.`,
        'Put the whole value in quotes.',
      );
    else if (isEmpty(issue.input))
      complain(
        issue.path,
        `${name} has no value.`,
        'Give it one. Put quotes round a value that holds # or a comma.',
      );
    else
      complain(
        issue.path,
        `Found ${JSON.stringify(issue.input).slice(0, 80)} for ${name}.`,
        sentence(issue.message),
      );
  }
}
