/** What changed in a text, word by word. */
import { diffArrays } from 'diff';

export interface Stretch {
  text: string;
  change?: 'del' | 'ins';
}

/** A figure such as 1.5 or 3:1 is one word. Scripts with no spaces go letter by letter. */
const WORD =
  /\s+|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[-+−]?[\p{L}\p{N}\p{M}]+(?:[.,:'’][\p{L}\p{N}]+)*|[^]/gu;
/** Past this, the text was written afresh. */
const MOST_EDITS = 1000;

export function wordChanges(before: string, after: string): Stretch[] {
  const [old = [], now = []] = [before, after].map((text): string[] => text.match(WORD) ?? []);
  const found = diffArrays(old, now, { maxEditLength: MOST_EDITS });
  const stretches: Stretch[] = [];
  let [removed, added] = found ? ['', ''] : [before, after];
  function endChange(): void {
    // A space at either end is not worth a line through it.
    const [, before = '', after = ''] = /^( ?)[^]*?( ?)$/.exec(added || removed) ?? [];
    const [del, ins] = [removed.trim(), added.trim()];
    stretches.push(
      { text: del || ins ? before : added },
      { text: del, change: 'del' },
      { text: ins, change: 'ins' },
      { text: del || ins ? after : '' },
    );
    [removed, added] = ['', ''];
  }
  for (const [at, change] of found?.entries() ?? []) {
    const text = change.value.join('');
    // A space that two changed words have in common would only cut the change up.
    const isGap = text === ' ' && removed && added && found?.[at + 1];
    if (change.removed || (isGap && !change.added)) removed += text;
    if (change.added || (isGap && !change.removed)) added += text;
    if (change.added || change.removed || isGap) continue;
    endChange();
    stretches.push({ text });
  }
  endChange();
  return stretches.filter(({ text }) => text);
}
