/** Reads a query as one table's inputs. Whatever is not used, and is no filler, is left out aloud. */
import { defaultOf, parseInput, readInputs } from '../tables/inputs.ts';
import type { Fields } from '../tables/types.ts';
import { askedBy, beside, inputOf, isFree, isGiven, tell, type Draft } from './draft.ts';
import { readDoubts } from './doubts.ts';
import { readFigures } from './figures.ts';
import { findNames, isSlight, namesWith } from './names.ts';
import type { Speech } from './pieces.ts';
import { throwsFor } from './throws.ts';
import {
  OWN,
  PART,
  type Fact,
  type LeftOut,
  type Piece,
  type Sense,
  type Situation,
  type TableOutline,
  type Why,
} from './types.ts';

/** The language's own words for a strength or a net modifier are names like any other. */
function withRoles(speech: Speech, outline: TableOutline, piece: Piece): Piece {
  const { pair, modifier, shift, senses } = outline;
  if (!/^(attack|defence|modifier|shift)$/.test(piece.kind)) return piece;
  const isItsLabel = (label: string): boolean =>
    speech.splitName(label).every(({ kind }) => kind === piece.kind);
  const inputs: Partial<Fields> = { attack: pair?.[0], defence: pair?.[1], modifier, shift };
  const input =
    inputs[piece.kind] ??
    senses.find(({ input: id, value, names }) => id && !value && names[OWN].some(isItsLabel))
      ?.input;
  const sense: Sense = { kind: 'input', input, names: [[], [], []] };
  return input ? { ...piece, kind: 'input', senses: [sense] } : piece;
}

/** Two names side by side may be one, as in "levels uphill". */
function joinNames(row: Piece[], piece: Piece): Piece[] {
  const last = row.at(-1);
  const shared = piece.senses?.filter((sense) =>
    last?.senses?.some(({ input }) => input && input === sense.input && !sense.value),
  );
  if (!last || !shared?.[0] || last.senses?.[0]?.value) return [...row, piece];
  const senses = last.senses?.[0]?.implies ? last.senses : shared;
  return [...row.slice(0, -1), { ...last, end: piece.end, senses, rank: OWN }];
}

/** "No river", "river: no", and "no river or forest". */
function readDenials(draft: Draft): void {
  const { row, outline } = draft;
  for (const [at, word] of row.entries()) {
    const goesOn = word.kind === 'or' && draft.facts.at(-1)?.pieces[1] === row[at - 1];
    if (word.kind !== 'without' && !goesOn) continue;
    const after = beside(draft, word, 1);
    const name = after && after.kind !== 'roll' ? after : beside(draft, word, -1);
    const [sense, rival] = name?.senses ?? [];
    const input = rival?.input ? undefined : inputOf(outline, sense?.input);
    const usual = input && defaultOf(input);
    if (isFree(draft, name) && input && usual !== undefined && sense?.value !== usual) {
      const off = input.type === 'flag' ? String(sense?.value === 'false') : String(usual);
      const isOption = input.type === 'choice' && sense?.value;
      tell(draft, [word, name], isOption ? {} : { [input.id]: 'max' in input ? '0' : off });
      continue;
    }
    // What it denies is not clear, so the next name in its clause cannot be trusted.
    let next = name;
    while (next && next.kind !== 'input') next = beside(draft, next, 1);
    if (isFree(draft, next) && next.start > word.start) draft.refused.set(next, 'unknown');
  }
}

function readNames(draft: Draft): void {
  const { row, outline } = draft;
  for (const piece of row.filter((each) => isFree(draft, each))) {
    const date = piece.kind === 'month' && outline.inputs.find(({ type }) => type === 'month');
    if (date) tell(draft, [piece], { [date.id]: piece.text });
    const senses = piece.senses?.filter(({ input }) => input) ?? [];
    const [{ input = '', value } = {}] = senses;
    if (!value || senses.some((sense) => sense.input !== input || sense.value !== value)) continue;
    // "Against the Germans" names the other player's side.
    const isTheirs = inputOf(outline, input)?.keep && beside(draft, piece, -1)?.kind === 'against';
    if (isTheirs) draft.refused.set(piece, 'unknown');
    else tell(draft, [piece], { [input]: value });
  }
}

const fieldsOf = (facts: Fact[]): Fields => Object.assign({}, ...facts.map(({ fields }) => fields));

/** Takes back what is out of range, what contradicts itself, and what does not count here. */
function check(draft: Draft): void {
  const { inputs } = draft.outline;
  function refuse(why: Why, isWrong: (id: string, text: string, fact: Fact) => unknown): void {
    const wrong = draft.facts.filter((fact) =>
      Object.entries(fact.fields).some(([id, text]) => isWrong(id, text, fact)),
    );
    for (const piece of wrong.flatMap(({ pieces }) => pieces)) draft.refused.set(piece, why);
    draft.facts = draft.facts.filter((fact) => !wrong.includes(fact));
  }
  refuse('range', (id, text) =>
    inputs.some((input) => input.id === id && 'kind' in parseInput(input, text)),
  );
  // The same figure twice may be two modifiers that add up.
  refuse('clash', (id, text, fact) =>
    draft.facts.some(
      (other) =>
        other !== fact &&
        Object.hasOwn(other.fields, id) &&
        (other.fields[id] !== text || 'max' in (inputOf(draft.outline, id) ?? {})),
    ),
  );
  const { shown } = readInputs(inputs, fieldsOf(draft.facts));
  refuse('idle', (id) => !shown.some((input) => input.id === id));

  const { outline, rolled } = draft;
  const [first, further] = outline.dice;
  const values = rolled.map(({ value }) => value);
  if (first && throwsFor(first, further ? values.slice(0, first.count) : values)[0]) return;
  for (const { piece } of rolled.splice(0)) draft.refused.set(piece, 'die');
}

function whyLeft(speech: Speech, draft: Draft, piece: Piece): Why | undefined {
  const { outline, refused, used, row } = draft;
  if (refused.has(piece) || used.has(piece) || isSlight(piece)) return refused.get(piece);
  const inputs = piece.senses?.flatMap(({ input }) => inputOf(outline, input) ?? []) ?? [];
  if (piece.kind === 'input') {
    const isLabel = inputs.every(({ type }) => type !== 'flag') && !piece.senses?.[0]?.implies;
    const isTold = inputs.some((input) => isGiven(draft, input.id));
    // The tanks in "defending tanks" may not be the ones that the table means.
    const next = inputOf(outline, beside(draft, piece, 1)?.senses?.[0]?.input);
    if (inputs[0]?.id === outline.pair?.[1] && isTold && /flag|count/.test(next?.type ?? ''))
      return 'unknown';
    // "4 against 13 attackers"
    const before = draft.facts.find(({ pieces }) =>
      pieces.includes(row[row.indexOf(piece) - 1] as Piece),
    );
    const sides = [inputs[0]?.id, Object.keys(before?.fields ?? {})[0]];
    if (
      outline.pair?.every((id) => sides.includes(id)) &&
      !beside(draft, piece, 1)?.senses?.[0]?.input
    )
      return 'clash';
    // A second name for what has been given. One that could be another input's is not.
    if (isLabel && isTold && (!inputs[1] || piece.rank === PART)) return undefined;
    return askedBy(draft, piece) ? 'howMany' : inputs[1] ? 'which' : 'unknown';
  }
  // The rest of a label whose input is set, as "infantry" is in "tanks against infantry".
  const isOfLabel = namesWith(speech, outline, piece).some(
    ({ sense, rank }) =>
      rank === OWN &&
      isGiven(draft, sense.input) &&
      (!sense.value || fieldsOf(draft.facts)[sense.input ?? ''] === sense.value),
  );
  if (piece.kind === 'word' && isOfLabel) return undefined;
  const labels = namesWith(speech, outline, piece).filter(({ rank }) => rank === OWN);
  const meant = new Set(labels.flatMap(({ sense }) => sense.input ?? []));
  if (piece.kind === 'word' && meant.size > 1) return 'which';
  // A minus that stands apart may belong to the next figure.
  if (piece.kind === 'dash')
    return piece.text === '-' && row[row.indexOf(piece) + 1]?.kind === 'figure'
      ? 'unknown'
      : undefined;
  const isIdle = /^(table|roll|against|attack|asking|colon|plus)$/.test(piece.kind);
  return isIdle ? undefined : 'unknown';
}

export function readSituation(speech: Speech, outline: TableOutline, query: Piece[]): Situation {
  const pieces = findNames(speech, outline, query).map((piece) =>
    withRoles(speech, outline, piece),
  );
  const row = pieces.filter(({ kind }) => kind !== 'filler').reduce(joinNames, []);
  const draft: Draft = { outline, row, facts: [], rolled: [], used: new Set(), refused: new Map() };
  readDenials(draft);
  readDoubts(speech, draft, pieces);
  readFigures(draft);
  readNames(draft);
  check(draft);

  const leftOut: LeftOut[] = [];
  for (const [at, piece] of row.entries()) {
    const why = whyLeft(speech, draft, piece);
    const last = leftOut.at(-1);
    const before = row.slice(0, at).findLast((each) => !isSlight(each) || each.kind === 'stop');
    if (why && last?.why === why && last.end === before?.end) last.end = piece.end;
    else if (why) leftOut.push({ start: piece.start, end: piece.end, why });
  }
  const { facts, rolled, link } = draft;
  return { outline, facts, fields: fieldsOf(facts), rolled, link, leftOut, pieces: row };
}
