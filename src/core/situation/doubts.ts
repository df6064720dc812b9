/** Names that the words around them may give to the other side, or make only partly true. */
import { isFree, type Draft } from './draft.ts';
import { isSlight, namesWith } from './names.ts';
import type { Speech } from './pieces.ts';
import { OWN, type Piece } from './types.ts';

const namesSide = ({ kind, castsDoubt }: Piece): boolean =>
  !!castsDoubt || kind === 'attack' || kind === 'defence';

/** "From the forest", "some across the river", "ciudad menor". */
function casterOf(name: Piece, pieces: Piece[]): Piece | undefined {
  const at = pieces.findIndex(({ start }) => start === name.start);
  for (const piece of pieces.slice(0, at).reverse()) {
    if (piece.castsDoubt) return piece;
    if (!isSlight(piece) || piece.kind === 'stop' || piece.kind === 'and') break;
  }
  const next = pieces.find(({ start }) => start >= name.end);
  return next?.castsDoubt && (next.kind === 'word' || next.kind === 'table') ? next : undefined;
}

/** "Armour v infantry" takes the one on this side of "against", and only the other on that. */
function isHalfSaid(speech: Speech, { outline, row }: Draft, name: Piece, label: Piece[]): boolean {
  const middle = label.findIndex(({ kind }) => kind === 'against');
  if (middle < 0 || name.holdsAgainst) return false;
  const input = name.senses?.[0]?.input;
  const ahead = row.slice(row.indexOf(name) + 1);
  const link = ahead.findIndex(({ kind }) => kind === 'against' || kind === 'to');
  const theirs = link < 0 ? [] : ahead.slice(link);
  const isOfLabel = (piece: Piece): boolean =>
    namesWith(speech, outline, piece).some(({ sense }) => sense.input === input);
  return (
    !theirs.some((piece) => piece.kind === 'word' && isOfLabel(piece)) ||
    theirs.some(({ senses }) => senses?.[0]?.input === input)
  );
}

/** Such a name is left out aloud, since a wrong modifier is worse than none. `pieces` has the fillers too. */
export function readDoubts(speech: Speech, draft: Draft, pieces: Piece[]): void {
  const { row, outline, refused } = draft;
  for (const [at, name] of row.entries()) {
    const [sense] = name.senses ?? [];
    if (!isFree(draft, name) || !sense?.input || outline.pair?.includes(sense.input)) continue;
    const labels = sense.names[OWN].map(speech.splitName);
    // It says itself whose it is, as "attacker's morale" does.
    const isOwned = labels.every((label) => label.some(namesSide)) || !!sense.implies;
    const caster = isOwned ? undefined : casterOf(name, pieces);
    if (!caster && !isHalfSaid(speech, draft, name, labels[0] ?? [])) continue;
    const own = row.find(({ start }) => start === caster?.start);
    if (own) refused.set(own, 'whose');
    const start = own ? name.start : Math.min(name.start, caster?.start ?? Infinity);
    refused.set((row[at] = { ...name, start }), 'whose');
  }
}
