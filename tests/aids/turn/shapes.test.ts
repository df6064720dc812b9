import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { choose, promptOf, startPlay } from '../../../src/aids/turn/play/play.ts';
import type { TurnRules } from '../../../src/aids/turn/play/types.ts';
import { fewestTurns, rematch } from '../../../src/aids/turn/tracker/saved-game.ts';
import { dateLine } from '../../../src/aids/turn/words/dates.ts';
import { createTranslator } from '../../../src/core/i18n/translator.ts';
import { rulesFrom } from './support.ts';

/** Each turn's steps, with the side that acts. Questions take these answers in order, and all else is Next. */
function turnsOf(rules: TurnRules, answers = '', turns?: number) {
  const setup = { ...rules, formations: Array(rules.sides).fill(2), turns };
  const left = answers.split(' ').filter(Boolean);
  const played: Record<number, string> = {};
  let play = startPlay(setup);
  if (/^(scenario|turn):/.test(left[0])) play = choose(setup, play, left.shift());
  for (let prompt; (prompt = promptOf(setup, play));) {
    played[play.turn] = `${played[play.turn] ?? ''} ${prompt.step.id}${prompt.side ?? ''}`.trim();
    play = choose(setup, play, prompt.branches[1] ? left.shift() : prompt.branches[0][0]);
  }
  return played;
}
const of = (yaml: string, answers?: string, turns = 1) => turnsOf(rulesFrom(yaml), answers, turns);
const EACH = '{ repeat: each-side, phases: [{move}, {fight}] }';

describe('player turns', () => {
  it('repeat a list for each side, between phases that are played once', () => {
    expect(of(`phases: [{weather}, ${EACH}, {end}]`)).toEqual({
      1: 'weather move0 fight0 move1 fight1 end',
    });
  });

  it('go round three sides from the one with the initiative', () => {
    const yaml = `sides: [a, b, c]\nphases: [{roll, ask: initiative}, ${EACH}]`;
    expect(of(yaml, 'initiative:2 initiative:1', 2)).toEqual({
      1: 'roll move2 fight2 move0 fight0 move1 fight1',
      2: 'roll move1 fight1 move2 fight2 move0 fight0',
    });
  });

  it('keep a fixed order if they name the first side', () => {
    const yaml = `sides: [a, b]\nphases: [{roll, ask: initiative}, {move, repeat: each-side, first: b}, {end, side: second}]`;
    expect(of(yaml, 'initiative:0')[1]).toBe('roll move1 move0 end1');
  });

  it('have phases for one side, and for the opponent', () => {
    const yaml = `sides: [a, b]\nphases: [{ repeat: each-side, phases: [{rail, side: b}, {move}, {react, side: other}] }, {partisans, side: b}]`;
    expect(of(yaml)[1]).toBe('move0 react1 rail1 move1 react0 partisans1');
  });

  it('may differ for each side', () => {
    const yaml = `sides: [a, b]\nphases: [{ side: b, phases: [{move}, {fire, side: a}] }, { side: a, phases: [{dig}] }]`;
    expect(of(yaml)[1]).toBe('move1 fire0 dig0');
  });

  it('may lie in a stage that is played several times, with an initiative for each', () => {
    const yaml = `phases: [{stage, repeat: 2, phases: [{roll, ask: initiative}, ${EACH}] }]`;
    expect(of(yaml, 'initiative:1 initiative:0')[1]).toBe(
      'roll move1 fight1 move0 fight0 roll move0 fight0 move1 fight1',
    );
  });

  it('let a player repeat a phase', () => {
    const yaml = 'phases: [{push, repeat: at-will, steps: [{move}, {fight}] }, {end}]';
    expect(of(yaml, 'again next')[1]).toBe('move fight move fight end');
  });
});

describe('the initiative', () => {
  const MOVE = '{move, repeat: each-side}';
  it('at the end of a turn is for the next', () => {
    expect(
      of(`phases: [${MOVE}, {roll, ask: initiative}]`, 'initiative:1 initiative:0', 2),
    ).toEqual({ 1: 'move0 move1 roll', 2: 'move1 move0 roll' });
  });

  it('holds through the turns that do not ask for it', () => {
    const yaml = `phases: [{roll, ask: initiative, turns: odd}, ${MOVE}]`;
    expect(of(yaml, 'initiative:1', 2)[2]).toBe('move1 move0');
  });

  it('inside a player turn takes no side’s turn away', () => {
    const yaml = 'phases: [{ repeat: each-side, phases: [{roll, ask: initiative}, {move}] }]';
    expect(of(yaml, 'initiative:1 initiative:1')[1]).toBe('roll0 move0 roll1 move1');
  });

  it('in a loop gives the next go, while both sides have a formation left', () => {
    const loop = (pick: string, act: string) =>
      `phases: [{loop, steps: [{pick, role: activate ${pick}}, {act, role: act ${act}}] }]`;
    expect(
      of(loop(', ask: initiative', ''), 'initiative:1 activate:0 initiative:1 activate:0')[1],
    ).toBe('pick pick1 act1 pick pick1 act1 pick0 act0 pick0 act0');
    expect(
      of(
        loop('', ', ask: initiative'),
        'activate:0 initiative:0 initiative:0 activate:0 initiative:0 initiative:0',
      )[1],
    ).toBe('pick0 act pick0 act pick1 act pick1 act');
  });
});

describe('a phase on some turns', () => {
  const CALENDAR = 'calendar: { start: 1941-09, by: 2 months, names: { mud: [4, 7] } }';
  it.each([
    ['turns: [1, 3..4]', '1 3 4'],
    ['turns: 7..', '7 8'],
    ['turns: even', '2 4 6 8'],
    ['turns: [first, last]', '1 8'],
    ['except: [first, 5..7]', '2 3 4 8'],
    ['every: 3', '3 6'],
    ['every: 3, turns: 2..', '2 5 8'],
    ['turns: mud', '4 7'],
    // Turn 2 is November and December, and turn 3 January and February.
    ['months: 12..1', '2 3 8'],
    ['months: [6, 10], except: first', '5 7'],
  ])('with %s is played on %s', (timing, turns) => {
    const rules = rulesFrom(`lastTurn: 8\n${CALENDAR}\nphases: [{some, ${timing}}]`);
    expect(Object.keys(turnsOf(rules)).join(' ')).toBe(turns);
  });

  it('is played once by each side on just its turns, whoever has the initiative', () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 2, max: 6 }),
        fc.uniqueArray(fc.integer({ min: 1, max: 6 }), { minLength: 1 }),
        fc.array(fc.nat(), { minLength: 6, maxLength: 6 }),
        (sides, turns, rolls) => {
          const rules = rulesFrom(
            `sides: [${[...'abcdef'].slice(0, sides)}]\nphases: [{roll, ask: initiative}, { repeat: each-side, phases: [{x, turns: [${turns}]}] }]`,
          );
          const played = turnsOf(
            rules,
            rolls.map((roll) => `initiative:${roll % sides}`).join(' '),
            6,
          );
          for (const [at, roll] of rolls.entries()) {
            const steps = played[at + 1].split(' ').slice(1);
            const isDue = turns.includes(at + 1);
            expect([steps.length, new Set(steps).size]).toEqual(isDue ? [sides, sides] : [0, 0]);
            if (isDue) expect(steps[0]).toBe(`x${roll % sides}`);
          }
        },
      ),
      { seed: 17, numRuns: 15 },
    ));
});

describe('where play starts', () => {
  const rules = rulesFrom(`sides: [a, b]
lastTurn: 2
scenarios: [{long}, {late, firstTurn: 5, lastTurn: 6, startAt: fight, first: b}]
phases: [{supply, except: first}, {raid, scenarios: late}, ${EACH}]`);
  const sides = [0, 1].map(() => ({ name: '', formations: [''] }));

  it('is the first scenario’s first turn, unless another is picked', () => {
    expect(turnsOf(rules)[1]).toBe('move0 fight0 move1 fight1');
    expect(turnsOf(rules, 'scenario:late')).toEqual({
      5: 'fight1 move0 fight0',
      6: 'supply raid move1 fight1 move0 fight0',
    });
  });

  it('may be any turn', () => {
    expect(turnsOf(rules, 'turn:2')).toEqual({ 2: 'supply move0 fight0 move1 fight1' });
  });

  it('is the same scenario in a new game', () => {
    expect(rematch(rules, { sides, log: ['scenario:late', 'next', 'turn:6'] }).log).toEqual([
      'scenario:late',
    ]);
  });

  it('keeps the last turn from falling before any that was played', () => {
    const fewest = (...log: string[]) => fewestTurns(rules, { sides, log });
    expect([fewest('scenario:late'), fewest('turn:2', 'next', 'turn:1', 'next')]).toEqual([5, 2]);
  });
});

describe('a calendar', () => {
  const t = createTranslator({
    lang: 'en-GB',
    strings: { 'calendar.am': 'AM', 'calendar.pm': 'PM', 'calendar.night': 'Night' },
  });
  it.each([
    ['{ start: 1941-11, by: 1 month }', 3, 'January 1942'],
    ['{ start: 1941-05, by: 2 months }', 2, 'Jul – Aug 1941'],
    ['{ start: 348-05, by: [6 months, 1 month] }', 4, 'June 349'],
    ['{ start: 1940-02-22, by: 1 week }', 2, '29 February 1940'],
    ['{ start: 1815-06-15, by: 1 day, parts: [am, pm] }', 4, '16 June 1815, PM'],
    ['{ start: 1815-06-15 pm, by: 1 day, parts: [am, pm] }', 2, '16 June 1815, AM'],
    ['{ start: 1863-07-01 23:00, by: 90 minutes }', 2, '2 Jul 1863, 00:30'],
    [
      '{ start: 1863-07-01 07:00, by: 1 hour, dates: { 5: 1863-07-02 05:00 } }',
      6,
      '2 Jul 1863, 06:00',
    ],
    ["{ start: '11:40', by: 20 minutes, names: { night: 9.. } }", 9, '14:20, Night'],
    ['{ start: -218, by: 1 year }', 3, '216 BC'],
    ['{ parts: [am, pm, night] }', 6, 'Night'],
  ])('%s has turn %i as %s', (calendar, turn, date) => {
    const rules = rulesFrom(`calendar: ${calendar}\nphases: [{move}]`);
    const line = dateLine(t, rules.calendar, { scenario: rules.scenarios[0], turn });
    expect(line.replace(/\s*–\s*/, ' – ')).toBe(date);
  });

  it('starts on the first turn, and a scenario may have a date of its own', () => {
    const { calendar, scenarios } = rulesFrom(`firstTurn: 4
calendar: { start: 1942-05, by: 1 month }
scenarios: [{a}, {b, firstTurn: 1, date: 1944-06}]
phases: [{move}]`);
    expect(scenarios.map((scenario) => dateLine(t, calendar, { scenario, turn: 5 }))).toEqual([
      'June 1942',
      'October 1944',
    ]);
  });
});
