/** Footnotes, as pandoc, Word, LibreOffice, Google Docs and wikis link them. */
import type { Element } from 'hast';
import * as tree from './tree.ts';

const { attribute, descendants, element, erase, namesOf, textOf } = tree;

const NOTE = /^(_?ftnt?|_edn|sd(foot|end)note|(user-content-)?fn|(foot|end|cite_)?note)[-:_\d]/;
const COMMENT = /^(cmnt|_msocom_)\d/;

const targetOf = (link: Element): string => /^#(.*)/.exec(attribute(link, 'href'))?.[1] ?? '';

/** Each call becomes a `note-call`, and its note a `note-text` at the end of the page. */
export function gatherNotes(page: Element, remarks: string[]): void {
  const all = descendants(page);
  const parents = new Map(all.flatMap((one) => tree.elementsIn(one).map((child) => [child, one])));
  const places = new Map(all.flatMap((one, at) => namesOf(one).map((name) => [name, at])));
  const calls = all.flatMap((link, at) => {
    const name = targetOf(link);
    const place = places.get(name) ?? -1;
    const target = all[place];
    const isCall = NOTE.test(name) || COMMENT.test(name) || /noteref/.test(attribute(link, 'role'));
    return isCall && target && place > at && /^\[?[^\s.]{1,5}$/.test(textOf(link))
      ? [{ link, name, target }]
      : [];
  });

  // A note is the block that its anchor stands in, or the box round that if it has one to itself.
  const blockOf = (node?: Element): Element | undefined =>
    !node || tree.BLOCK.test(node.tagName) ? node : blockOf(parents.get(node));
  const lines = new Set(calls.map(({ target }) => blockOf(target)));
  const boxes = Map.groupBy(lines, (line) => line && parents.get(line));
  function noteAt(target: Element): Element | undefined {
    const line = blockOf(target);
    const box = line && parents.get(line);
    if (line?.tagName !== 'p')
      return line && /^(li|div|aside|dd)$/.test(line.tagName) ? line : undefined;
    const isOwn = boxes.get(box)?.length === 1 && tree.is(box, /^(div|li|aside)$/);
    return isOwn && box.children.find((child) => !tree.isBlank(child)) === line ? box : line;
  }

  const found = calls.map((call) => ({ ...call, note: noteAt(call.target) }));
  const backs = new Set(
    calls.flatMap(({ link }) => [link, parents.get(link) ?? link].flatMap(namesOf)),
  );
  const comments: string[] = [];
  let count = 0;
  for (const [note, callers] of Map.groupBy(found, (call) => call.note)) {
    if (!note || descendants(note).some((one) => one === callers[0]?.link)) continue;
    for (const one of descendants(note))
      if (backs.has(targetOf(one)) || /back/.test(attribute(one, 'role'))) erase(one);
    const moved = element('note-text', note.children);
    erase(note);
    for (const { link } of callers) erase(link);
    if (COMMENT.test(callers[0]?.name ?? '')) {
      comments.push(textOf(moved));
      continue;
    }
    moved.properties.dataNote = `n${++count}`;
    page.children.push(moved);
    for (const { link } of callers) {
      Object.assign(link, element('note-call', [tree.text('*')]));
      link.properties.dataNote = moved.properties.dataNote;
    }
  }
  if (comments.length) remarks.push(tree.leftOut('comments', comments));
}
