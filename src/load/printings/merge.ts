/** Brings a rule to a new printing, and keeps what its author has done to it. */
import { diffArrays } from 'diff';
import type { PartSource } from '../../core/book/parts.ts';
import type { PrintedRule } from '../../core/book/printings.ts';
import { edited } from '../page/parts.ts';
import { formOf, keyOf, tokensOf } from './rules.ts';

/** A stretch of a list that something else has taken the place of. */
interface Change<Item> {
  start: number;
  end: number;
  added: Item[];
}

function changesOf<Item>(
  base: string[],
  items: Item[],
  keyOfItem: (item: Item) => string,
): Change<Item>[] {
  const changes: Change<Item>[] = [];
  let [place, at] = [0, 0];
  for (const { count, added, removed } of diffArrays(base, items.map(keyOfItem))) {
    if ((added || removed) && changes.at(-1)?.end !== place)
      changes.push({ start: place, end: place, added: [] });
    if (added) changes.at(-1)?.added.push(...items.slice(at, at + count));
    if (!added) place += count;
    if (removed) (changes.at(-1) as Change<Item>).end = place;
    if (!removed) at += count;
  }
  return changes;
}

const wordsIn = (text: string): string[] =>
  text
    .replace(/\]\(.*?\)/g, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The one of `others` that has most of a text's words, if that is over half. */
function likest(text: string, others: string[]): string | undefined {
  const words = wordsIn(text);
  const shares = others
    .map((other) => new Set(wordsIn(other)))
    .map((known) => words.filter((word) => known.has(word)).length);
  const most = Math.max(...shares);
  return most * 2 > words.length ? others[shares.indexOf(most)] : undefined;
}

/** A block with the changes of both, unless they are to the same words or to neighbours. */
function blended(
  form: string,
  ...versions: [ours: [string, PartSource], theirs: [string, PartSource]]
): string | undefined {
  const base = tokensOf(form);
  const [ours = [], theirs = []] = versions.map(([source, part]) =>
    changesOf(base, tokensOf(source), (token) => keyOf(token, part)),
  );
  const tokens = tokensOf(versions[1][0]);
  for (const { start, end, added } of ours.toReversed()) {
    const near = theirs.filter((other) => other.start <= end + 1 && start <= other.end + 1);
    if (
      near.some(
        (other) =>
          other.start !== start || other.end !== end || other.added.join('') !== added.join(''),
      )
    )
      return undefined;
    const shift = theirs.reduce(
      (sum, other) =>
        sum + (other.end < start ? other.added.length - (other.end - other.start) : 0),
      0,
    );
    if (near.length === 0) tokens.splice(start + shift, end - start, ...added);
  }
  return tokens.join('');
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
  /** They changed other words of one block, and both stand. */
  isBlend: boolean;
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
    form: formOf(block, theirs as PartSource),
  }));
  const placeOf = (form?: string): number => blocks.findIndex((each) => each.form === form);
  const fresh = blocks.map(({ form }) => form).filter((form) => !base.blocks.includes(form));
  let [isConflict, isBlend] = [false, false];

  for (const { start, end, added } of changesOf(base.blocks, ours.blocks, (block) =>
    formOf(block, ours),
  )) {
    const [after, before, removed] = [
      base.blocks[start - 1],
      base.blocks[end],
      base.blocks.slice(start, end),
    ];
    const changed = removed.filter((form) => placeOf(form) < 0);
    const kept = added.filter((block) => {
      // The printing may have taken up the author's correction.
      if (block.kind === 'text' && placeOf(formOf(block, ours)) >= 0) return false;
      const form = block.kind === 'text' ? likest(block.source, removed) : undefined;
      if (!form || !changed.includes(form)) return true;
      const target = blocks[placeOf(likest(form, fresh))];
      const source =
        theirs &&
        target &&
        blended(form, [update(block.source), ours], [target.block.source, theirs]);
      if (source) target.block = { ...target.block, source };
      isConflict ||= !source;
      isBlend ||= !!source && !fresh.includes(update(form));
      return false;
    });
    isConflict ||= !!theirs && changed.length > 0 && added.length === 0;
    const places = [
      placeOf(removed.find((form) => !changed.includes(form))),
      !after && removed.length === 0 && (before ?? kept[0]?.kind === 'fixed') ? 0 : -1,
      before ? (placeOf(after) < 0 || removed[0] ? placeOf(before) : placeOf(after) + 1) : -1,
    ];
    const own = kept.map((block) => ({
      block: { ...block, source: update(block.source) },
      form: '',
    }));
    blocks.splice(places.find((place) => place >= 0) ?? blocks.length, 0, ...own);
    for (const form of removed) if (placeOf(form) >= 0) blocks.splice(placeOf(form), 1);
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
  return { blocks: blocks.map(({ block }) => block), definitions, isConflict, isBlend };
}
