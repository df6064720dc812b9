/** The steps that throw dice with no grid: checks, named throws, pools and pairs. */
import { under } from '../../files/faults.ts';
import { expectKnown } from '../../files/suggest.ts';
import { parseBand } from '../header.ts';
import { PAIRS } from '../sentences/strings.ts';
import type { Amount, Counted, Hand } from '../steps/kinds.ts';
import type { Dice, Input, Span } from '../types.ts';
import { warnOutside, whenOf } from './conditions.ts';
import { figure, type Made, type StepScope } from './context.ts';
import { compileDice, MOST_DICE, rollValues } from './dice.ts';
import { costOfPair, costOfPool } from './limits.ts';
import { compileModifiers } from './modifiers.ts';
import { isWholeNet, mostTimes, reachOfDice, reachOfInput, reachOfModifiers } from './reach.ts';
import type { StepSource } from './schema.ts';
import { findInput, inside, NUMERIC, type Scope } from './scope.ts';

function checkAmount(amount: Amount | undefined, scope: Scope): Amount {
  if (amount === undefined)
    scope.complain(
      ['needs'],
      'There is no number to reach.',
      'Give a number, or name an input, under "against".',
    );
  if (typeof amount === 'string') findInput(inside(scope, 'against'), amount, NUMERIC);
  return amount ?? 0;
}

const asOne = ({ count, min, max }: Dice): Dice => ({
  count: 1,
  min: count * min,
  max: count * max,
  summed: count,
});

/** A hand, with the most dice that it can hold. */
function compileHand(source: StepSource, scope: StepScope): [Hand, Dice] | undefined {
  const { per, faces: symbols } = source;
  const written = source.dice ?? (symbols && `d${symbols.length}`);
  if (!written)
    return void scope.complain([], 'This step has no dice.', 'Add, for example, dice: 1d6.');
  const real = compileDice(written, under(scope.complain, 'dice'));
  const dice =
    real && source.each && !real.digits && !symbols && real.count > 1 ? asOne(real) : real;
  if (!dice || (per && !findInput(inside(scope, 'per'), per, NUMERIC))) return undefined;
  if (symbols && symbols.length !== dice.max - dice.min + 1)
    return void scope.complain(
      ['faces'],
      `${written} does not have ${symbols.length} faces.`,
      'List a symbol for each face, as often as it occurs.',
    );
  if (dice.digits && (per || source.count))
    return void scope.complain(['dice'], 'A d66 cannot be part of a pool.', 'Use d6.');
  const count = dice.count * mostTimes(scope.inputs, per);
  if (count > MOST_DICE)
    return void scope.complain(
      ['per'],
      `This could be ${count} dice, and a throw may have ${MOST_DICE}.`,
      `Give "${per}" a lower "max", or a "limit" if a step gives it.`,
    );
  const add = compileModifiers(
    source.add ?? [],
    scope.shared.lists,
    inside(scope, 'add'),
    !!source.count,
  );
  return [
    { dice: { ...dice, ...(symbols && { symbols }) }, ...(per && { per }), add },
    { ...dice, count },
  ];
}

export function compileCheck(source: StepSource, scope: StepScope): Made | undefined {
  const { id, needs = 'at-least' } = source;
  const [hand] = compileHand(source, scope) ?? [];
  if (!hand) return undefined;
  const outcome = (result: string, ...at: string[]): string =>
    scope.reader.readAsWritten(result, (...fault) => scope.complain(at, ...fault));
  const naturals = Object.entries(source.naturals ?? {}).map(([band, result]): [string, string] => {
    const [span, here] = [parseBand(band), inside(scope, 'naturals')];
    if (span) warnOutside(here, band, span, reachOfDice(hand.dice), 'The roll');
    else here.complain([band], `"${band}" is not a roll.`, 'Write it as 2 or 11..12.');
    return [band, outcome(result, 'naturals', band)];
  });
  if (!id && !source.pass && !source.fail)
    scope.complain(
      [],
      'Nothing follows from this roll.',
      'Give it "pass" or "fail", or an id for a later step to ask about.',
    );
  return {
    step: {
      kind: 'check',
      ...hand,
      needs,
      against: checkAmount(source.against, scope),
      ...(source.pass && { pass: outcome(source.pass, 'pass') }),
      ...(source.fail && { fail: outcome(source.fail, 'fail') }),
      ...(naturals[0] && { naturals }),
    },
    gives: id ? [{ id, type: 'flag' }] : [],
    results: 3 + naturals.length,
  };
}

export function compileThrow(source: StepSource, scope: StepScope): Made | undefined {
  const { id, per } = source;
  if (!id)
    return void scope.complain(
      [],
      'Nothing can read these dice.',
      'Give the step an id, or "count", "results" or "needs".',
    );
  const [hand, most] = compileHand(source, scope) ?? [];
  if (!hand || !most) return undefined;
  const [low, high] = reachOfDice(most);
  const [less, more] = reachOfModifiers(hand.add, scope.inputs).map(
    (net) => net * (most.digits ? 5 : 1),
  );
  // A pool may hold no die at all, and has no first one.
  const parts = rollValues(most, `${id}.`)
    .filter((value) => !per || !/\.(first|second|third)$/.test(value.id))
    .map((value): Input => (per && 'max' in value ? { ...value, min: 0 } : value));
  const reach: [number, number] = [(per ? 0 : low) + (less ?? 0), high + (more ?? 0)];
  return {
    step: { kind: 'throw', id, ...hand },
    gives: [figure(id, reach, isWholeNet(hand.add, scope.inputs)), ...parts],
  };
}

function spansOf(faces: string[], dice: Dice, scope: Scope, isModified: boolean): Span[] {
  const { symbols, min, max } = dice;
  return faces.flatMap((face) => {
    if (symbols)
      return expectKnown(scope.complain, 'face', face, [...new Set(symbols)])
        ? symbols.flatMap((each, at) => (each === face ? { min: min + at, max: min + at } : []))
        : [];
    const span = parseBand(face);
    if (!span)
      scope.complain(
        [],
        `"${face}" is not a face.`,
        'Write it as 6, 1..3 or 5.., or list the symbols under "faces".',
      );
    else if (!isModified) warnOutside(scope, face, span, [min, max], 'The die');
    else if (span.max === max || span.min === min)
      scope.complain(
        [],
        `A die that is modified past ${span.max === max ? max : min} is not in "${face}".`,
        `If it should count, write ${span.max === max ? `${span.min}..` : `..${span.max}`} Where only the unmodified face counts, write { always: ${face} }.`,
        'warning',
      );
    return span ?? [];
  });
}

export function compilePool(source: StepSource, scope: StepScope): Made | undefined {
  const [hand, most] = compileHand(source, scope) ?? [];
  if (!hand || !most) return undefined;
  const { dice, add } = hand;
  if (dice.symbols && add[0])
    scope.complain(['add'], 'Nothing can be added to a symbol.', 'Count other faces, with "when".');
  const counts = Object.entries(source.count ?? {}).flatMap(([id, written]) => {
    const clauses = written.every((each) => typeof each === 'string') ? [{ on: written }] : written;
    return clauses.map((clause: Exclude<(typeof written)[number], string>): Counted => {
      const here = inside(scope, 'count', id);
      const { on, needs, against, always, never } = clause;
      if (on ? needs : !needs && !always)
        here.complain(
          [],
          `"${id}" needs one way to be counted.`,
          'Give it either "on", or "needs" with "against", or for unmodified faces "always" alone.',
        );
      const [, more] = reachOfModifiers(add, scope.inputs);
      const wanted =
        needs === 'at-least' &&
        (typeof against === 'string' ? reachOfInput(scope.inputs, against)[1] : against);
      if (dice.count > 1 && wanted && wanted > dice.max + more)
        here.complain(
          [],
          `Each of the ${source.dice} is counted by itself, and none can reach ${wanted}.`,
          'To count their total, add "each: total" to the step.',
          'warning',
        );
      return {
        id,
        ...(!needs && !on && { on: [] }),
        ...(on && { on: spansOf(on, dice, here, !!add[0]) }),
        ...(needs && { needs, against: checkAmount(against, here) }),
        ...(always && { always: spansOf(always, dice, here, false) }),
        ...(never && { never: spansOf(never, dice, here, false) }),
        ...whenOf(clause, here),
      };
    });
  });
  if (!counts[0])
    return void scope.complain(
      ['count'],
      'Nothing is counted.',
      'Write, for example, count: { hits: 5..6 }.',
    );
  const step = { kind: 'pool', ...hand, counts } as const;
  const [cost, highest] = costOfPool(step, most.count);
  const gives = Object.entries(highest).map(([id, high]) => {
    const [low, earlier] = reachOfInput(scope.inputs, id);
    return figure(id, [low, earlier + high]);
  });
  return { step, gives, cost };
}

export function compilePair(source: StepSource, scope: StepScope): Made | undefined {
  const { id = PAIRS, pair = {}, ties, most } = source;
  const sides = Object.keys(pair);
  if (sides.length !== 2 || sides.includes('ties'))
    return void scope.complain(
      ['pair'],
      'A pair has two sides.',
      'Give the dice of each, as in attacker: { dice: d6, per: attackers }.',
    );
  if (ties) expectKnown(under(scope.complain, 'ties'), 'side', ties, sides);
  const made = Object.entries(pair).flatMap(([side, written]) => {
    const found = compileHand({ ...written, count: {} }, inside(scope, 'pair', side));
    const highest = compileModifiers(
      written.highest ?? [],
      scope.shared.lists,
      inside(scope, 'pair', side, 'highest'),
      true,
    );
    return found ? { hand: { ...found[0], side, highest }, dice: found[1] } : [];
  });
  if (made.length < 2) return undefined;
  const pairs = Math.min(most ?? Infinity, ...made.map(({ dice }) => dice.count));
  return {
    step: {
      kind: 'pair',
      id,
      hands: made.map(({ hand }) => hand),
      ...(ties && { ties }),
      ...(most && { most }),
    },
    gives: [...sides, ...(ties ? [] : ['ties'])].map((side) => figure(`${id}.${side}`, [0, pairs])),
    cost: costOfPair(
      made.map(({ dice }) => dice),
      pairs,
      !!ties,
      made.some(({ hand }) => hand.highest[0]),
    ),
  };
}
