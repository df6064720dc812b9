import { describe, expect, it } from 'vitest';
import { notesAt } from '../../../src/aids/turn/play/play.ts';
import { phaseIn } from '../../../src/aids/turn/play/visits.ts';
import { after, rules } from './support.ts';

const { phases } = rules;
const steps = phases.flatMap((phase) => phase.steps);
const TO_F4 = 'next next initiative:0 skip next next';
const march = (corps: number) => `activate:${corps} no-attack next`;
const ONE_EACH = `${TO_F4} ${march(0)} no-roll ${march(0)}`;
const TURN = `${ONE_EACH} ${march(1)} ${march(1)} next next next next next`;
const ATTACK = `${TO_F4} activate:0 attack next`;

function rulings(choices: string) {
  const { play, prompt } = after(choices);
  const notes = notesAt(phaseIn(rules, play), prompt!);
  return notes.filter(({ standing }) => standing === 'ruling').map(({ id }) => id);
}

describe('the civil-war turn', () => {
  it('has the 18 printed steps', () => {
    expect(steps.map(({ number }) => number).join(' ')).toBe(
      'F1.1 F1.2 F1.3 F2 F3.1 F3.2 F4.1 F4.2 F4.3 F4.4 F4.5 F4.6 F4.7 F5.1 F5.2 F5.3 F5.4 F5.5',
    );
    expect(steps[10]?.id).toBe('f4-5');
    const alternating = phases.filter(({ play }) => play === 'alternating');
    expect(alternating.map(({ number }) => number)).toEqual(['F2', 'F4']);
  });

  it('plays F2 only when there are patrols', () => {
    expect(after('next next initiative:0 skip').step).toBe('F3.1');
    expect(after('next next initiative:0 play')).toMatchObject({ step: 'F2', choices: ['next'] });
  });

  it('lets the winner of the initiative activate first', () => {
    expect(after('next next initiative:1 skip next next')).toMatchObject({ step: 'F4.1', side: 1 });
  });

  it('fires before an attack, and goes straight to the moves without one', () => {
    expect(after(`${TO_F4} activate:0 attack`).step).toBe('F4.2');
    expect(after(ATTACK).step).toBe('F4.3');
    expect(after(`${ATTACK} next`).step).toBe('F4.4');
    expect(after(`${TO_F4} activate:0 no-attack`).step).toBe('F4.4');
  });

  it('counts a failed order as an activation', () => {
    const { step, play } = after(`${TO_F4} activate:0 failed`);
    expect([step, play.formations[0]]).toEqual(['F4.5', ['done', 'free']]);
  });

  it('plays the last corps of a side in a row', () => {
    const log = `${TO_F4} ${march(0)} ${march(2)}`;
    expect(after(log, { formations: [1, 3] })).toMatchObject({
      step: 'F4.7',
      side: 1,
      choices: ['activate:0', 'activate:1'],
    });
  });

  it('starts each turn afresh, and stops after the last', () => {
    const { play, step } = after(TURN, { turns: 2 });
    expect([step, play.turn, play.first]).toEqual(['F1.1', 2, undefined]);
    expect(after(`${TURN} ${TURN}`, { turns: 2 }).prompt).toBeUndefined();
  });

  it('can be ended early, after which nothing is open', () => {
    expect(after('next end').prompt).toBeUndefined();
    expect(() => after('next end next')).toThrow('is not open');
  });

  it('marks each ruling where play rests on it', () => {
    expect(rulings(TO_F4)).toEqual([]);
    expect(rulings(`${TO_F4} activate:0`)).toEqual(['failed-order']);
    expect(rulings(ATTACK)).toEqual(['pending-reaction']);
    expect(rulings(`${TO_F4} ${march(0)}`)).toEqual(['keep-initiative']);
    expect(rulings(`${TO_F4} ${march(0)} no-roll activate:0 attack next`)).toContain('both-react');
    expect(rulings(`${TO_F4} ${march(0)} kept ${march(1)}`)).toEqual(['corps-in-a-row']);
  });
});

describe('keeping the initiative', () => {
  it('gives A one more corps, and then B has the go', () => {
    const kept = `${TO_F4} ${march(0)} kept`;
    expect(after(kept, { formations: [3, 3] })).toMatchObject({ step: 'F4.1', side: 0 });
    const second = after(`${kept} ${march(1)}`, { formations: [3, 3] });
    expect(second).toMatchObject({ step: 'F4.6', side: 1 });
  });

  it.each([
    ['no-roll', 'F4.5'],
    ['not-kept', 'F4.6'],
  ])('after %s, follows A’s next corps with %s', (answer, step) => {
    const log = `${TO_F4} ${march(0)} ${answer} ${march(0)} ${march(1)}`;
    expect(after(log, { formations: [3, 3] }).step).toBe(step);
  });

  it('is not offered to B, or when either side has no corps left', () => {
    expect(after(ONE_EACH)).toMatchObject({ step: 'F4.7', side: 0 });
    expect(after(`${ONE_EACH} ${march(1)}`).step).toBe('F4.6');
    expect(after(`${ONE_EACH} ${march(1)}`, { formations: [3, 1] }).step).toBe('F4.7');
  });
});

describe('a reaction', () => {
  it('that passed is carried out later, in F4.2 and F4.3 alone', () => {
    const handedOver = `${ATTACK} react:1 passed next next no-roll`;
    expect(after(handedOver)).toMatchObject({ step: 'F4.6', choices: ['activate:0', 'resume:1'] });
    expect(after(`${handedOver} resume:1`).step).toBe('F4.2');
    const { step, play } = after(`${handedOver} resume:1 next next`);
    expect([step, play.formations[1]]).toEqual(['F4.7', ['free', 'done']]);
  });

  it('that failed leaves the corps free, with no second try at the same attack', () => {
    expect(after(`${ATTACK} react:1 failed`).choices).toEqual(['next', 'react:0']);
    const { choices } = after(`${ATTACK} react:1 failed next next no-roll`);
    expect(choices).toEqual(['activate:0', 'activate:1']);
  });

  it('is open to those of A’s corps that have not acted', () => {
    const attackByB = `${TO_F4} ${march(0)} no-roll activate:0 attack next`;
    expect(after(attackByB).choices).toEqual(['next', 'react:1']);
    expect(after(`${attackByB} react:1 passed next next`).choices).toEqual(['resume:1']);
  });
});

describe('a change of armies', () => {
  it('brings in a corps that can act at once', () => {
    expect(after(`${TO_F4} join:0`).choices).toEqual(['activate:0', 'activate:1', 'activate:2']);
  });

  it('passes the go when the only corps to pick has left', () => {
    expect(after(`${ONE_EACH} leave:0:1`)).toMatchObject({ side: 1, choices: ['activate:1'] });
  });

  it('takes away neither a corps in action nor a side’s last', () => {
    expect(() => after(`${ATTACK} leave:0:0`)).toThrow('is not open');
    expect(() => after('leave:1:0 leave:1:1')).toThrow('Choice 2');
  });
});

it('marks how pins come off in F5.1 as lost', () => {
  expect(steps.find(({ number }) => number === 'F5.1').notes).toMatchObject([{ standing: 'lost' }]);
});
