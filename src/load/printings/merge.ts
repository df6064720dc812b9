/** Brings a rule to a new printing, and keeps what its author has done to it. */
import { diffArrays } from 'diff';
import { untagged, type Block, type PartSource } from '../../core/book/parts.ts';
import type { PrintedRule } from '../../core/book/printings.ts';
import { edited } from '../page/parts.ts';
import { hashOfBlock } from './rules.ts';

/** One change by the author, between two blocks that are still as they were imported. */
interface Change {
  after?: string;
  before?: string;
  removed: string[];
  added: Block[];
}

function changesOf(base: PrintedRule, ours: PartSource): Change[] {
  const hashes = ours.blocks.map((block) => hashOfBlock(block, ours));
  const changes: Change[] = [{ removed: [], added: [] }];
  let at = 0;
  for (const { value, added, removed } of diffArrays(
    base.blocks.split(' ').filter(Boolean),
    hashes,
  )) {
    const last = changes.at(-1) as Change;
    if (removed) last.removed.push(...value);
    else if (added) last.added.push(...ours.blocks.slice(at, at + value.length));
    else {
      last.before = value[0];
      changes.push({ after: value.at(-1), removed: [], added: [] });
    }
    if (!removed) at += value.length;
  }
  return changes.filter(({ removed, added }) => removed.length + added.length > 0);
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Most of its words are the book's, so it is a block of the book that the author has edited. */
function isEdit({ kind, source }: Block, { removed }: Change, base: PrintedRule): boolean {
  const [known, words] = [
    new Set(wordsIn(untagged(base.words))),
    wordsIn(source.replace(/\]\(.*?\)/g, '')),
  ];
  return (
    kind === 'text' &&
    removed.length > 0 &&
    words.filter((word) => known.has(word)).length * 2 > words.length
  );
}

/** The two may each have a footnote 1. */
function withOtherFootnotes(part: PartSource): PartSource {
  const renamed = edited(part, (source) =>
    source.replace(/(?<=\[\^)(?!own-)(?=[^\]\s]+\])/g, 'own-'),
  );
  return {
    ...renamed,
    definitions: new Map(
      [...renamed.definitions].map(([key, source]) => [
        key.replace(/^\^(?!own-)/, '^own-'),
        source,
      ]),
    ),
  };
}

export interface Merged extends Pick<PartSource, 'blocks' | 'definitions'> {
  /** The author and the printing changed the same words, and the printing's stand. */
  isConflict: boolean;
}

/** `theirs` is missing for a rule that has gone. `update` is run on the author's own text. */
export function merged(
  base: PrintedRule,
  part: PartSource,
  theirs: PartSource | undefined,
  update: (source: string) => string,
): Merged {
  const ours = withOtherFootnotes(part);
  const blocks = (theirs?.blocks ?? []).map((block) => ({
    block,
    hash: hashOfBlock(block, theirs as PartSource),
  }));
  const placeOf = (hash?: string): number => blocks.findIndex((each) => each.hash === hash);
  let isConflict = false;

  for (const change of changesOf(base, ours)) {
    const { after, before, removed } = change;
    // The printing may have taken up the author's correction.
    const added = change.added.filter(
      (block) => block.kind !== 'text' || placeOf(hashOfBlock(block, ours)) < 0,
    );
    const isUntouched = removed.every((hash) => placeOf(hash) >= 0);
    const kept = isUntouched ? added : added.filter((block) => !isEdit(block, change, base));
    isConflict ||=
      kept.length < added.length || (!isUntouched && !!theirs && change.added.length === 0);
    const places = [
      isUntouched && removed[0] ? placeOf(removed[0]) : -1,
      !after && removed.length === 0 && (before ?? kept[0]?.kind === 'fixed') ? 0 : -1,
      before ? (placeOf(after) < 0 || removed[0] ? placeOf(before) : placeOf(after) + 1) : -1,
    ];
    const own = kept.map((block) => ({
      block: { ...block, source: update(block.source) },
      hash: '',
    }));
    blocks.splice(places.find((place) => place >= 0) ?? blocks.length, 0, ...own);
    for (const hash of isUntouched ? removed : [])
      if (placeOf(hash) >= 0) blocks.splice(placeOf(hash), 1);
  }

  const all = [
    ...(theirs?.definitions ?? []),
    ...[...ours.definitions].map(([key, source]) => [key, update(source)] as const),
  ];
  const definitions = new Map<string, string>();
  const texts = blocks.map(({ block }) => block.source);
  // A footnote may cite another, which then joins the list.
  for (const text of texts)
    for (const [key, source] of all)
      if (!definitions.has(key) && text.toLowerCase().includes(`[${key}]`)) {
        definitions.set(key, source);
        texts.push(source);
      }
  return { blocks: blocks.map(({ block }) => block), definitions, isConflict };
}
