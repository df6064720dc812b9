import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { resolve } from '../../../src/core/index.ts';
import { deal } from '../../../src/aids/practice/deal.ts';
import { questionsOn, verdictOn } from '../../../src/aids/practice/questions.ts';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { choiceLabel, reasonsFor } from '../../../src/aids/practice/sentences.ts';
import { bundledContent, loadContent, MECHANICS, PROCEDURES } from '../../support/content.ts';
import { COMBATS } from '../../support/trials.ts';
import { ON_PAPER } from './paper.ts';

const subjects = [bundledContent(), loadContent(MECHANICS), loadContent(PROCEDURES)].flatMap(
  (content) =>
    content.games.flatMap((game) =>
      game.tables.map((table) => ({
        name: `${game.id}/${table.id}`,
        table,
        t: catalogueOf(content, 'en', game, table.id),
      })),
    ),
);

const tableOf = (name: string) => subjects.find((each) => each.name === name)!.table;

test.each(Object.entries(ON_PAPER))(
  '%s marks as right what the printed sheet gives',
  (name, work) => {
    const table = tableOf(name);
    for (let number = 0; number < 100; number++) {
      const seed = String(number);
      const dealt = deal(table, seed)!;
      const questions = questionsOn(table, dealt, seed);
      const answers = work(dealt.facts, dealt.dice);
      const told = JSON.stringify([dealt.facts, dealt.dice]);
      expect(
        questions.map(({ right }) => right),
        told,
      ).toEqual(answers);
      questions.forEach((question, at) =>
        expect(
          question.choices.filter((given) => verdictOn(table, dealt, question, given) === 'right'),
          told,
        ).toEqual([answers[at]]),
      );
    }
  },
);

test.each(COMBATS)(
  '$table with $query and $faces asks for $result',
  ({ table: id, query, faces: dice, result }) => {
    const table = tableOf(`trials/${id}`);
    const facts = Object.fromEntries(new URLSearchParams(query));
    const questions = questionsOn(table, { facts, dice, answer: resolve(table, facts, dice) }, '');
    expect(questions.at(-1)).toMatchObject({
      right: result,
      choices: expect.arrayContaining([result]),
    });
  },
);

describe.each(subjects)('$name', ({ table, t }) => {
  test('any seed deals a situation that resolves, with its right answers among the choices', async () => {
    await fc.assert(
      fc.property(fc.string(), (seed) => {
        const dealt = deal(table, seed)!;
        const answer = resolve(table, dealt.facts, dealt.dice);
        const questions = questionsOn(table, dealt, seed);
        expect(answer.status).toBe('resolved');
        expect(answer.trace.alternatives).toEqual([]);
        expect(questions.at(-1)!.right).toBe(answer.result);
        for (const question of questions) {
          const subject = { t, table, answer };
          const labels = question.choices.map((choice) => choiceLabel(subject, question, choice));
          expect(question.choices).toContain(question.right);
          expect(new Set(labels).size).toBe(labels.length);
          expect(labels.length).toBeGreaterThan(1);
          expect(reasonsFor(subject, question, questions)).not.toEqual([]);
        }
      }),
      { seed: 5, numRuns: 40 },
    );
  });

  test('a seed repeats, seeds differ, and most situations are on the table', () => {
    const deals = Array.from({ length: 30 }, (_, seed) => deal(table, String(seed))!);
    expect(deal(structuredClone(table), '7')).toEqual(deals[7]);
    expect(new Set(deals.map(({ answer }) => answer.result)).size).toBeGreaterThan(1);
    expect(
      deals.filter(({ answer }) => answer.trace.steps[0].columns?.at?.edge).length,
    ).toBeLessThan(10);
  });
});

test('a roll needed is explained as the sum that the sheet describes', () => {
  const { table, t } = subjects.find(({ name }) => name === 'direct-fire/fire')!;
  const facts = { range: 3, defence: 5 };
  const answer = resolve(table, facts, [4, 4]);
  const questions = questionsOn(table, { facts, dice: [4, 4], answer }, '');
  expect(questions.map(({ right }) => right)).toEqual([4, 8, 'loss']);
  expect(
    questions.slice(0, 2).flatMap((each) => reasonsFor({ t, table, answer }, each, questions)),
  ).toEqual(['3 (Range) + 1 = 4', '3 (Range) + 5 (Defence) = 8']);
});

function reasons(name: string, facts, dice: number[]) {
  const { table, t } = subjects.find((each) => each.name === name)!;
  const answer = resolve(table, facts, dice);
  const questions = questionsOn(table, { facts, dice, answer }, '');
  return questions.map((each) => reasonsFor({ t, table, answer }, each, questions).join(' '));
}

test('a result off the table has its reason', () => {
  const facts = { attack: 5, defence: 6, trench: 2, cliff: true };
  const [, result] = reasons('alpine-front/assault', facts, []);
  expect(result).toMatch(/below 1:2.*nobody rolls: the result is 1D2R/);
});

test('a modifier is explained by the name that the situation gave it', () => {
  const facts = { attack: 6, defence: 2, cover: 'wood', trench: 1 };
  const [column] = reasons('alpine-front/assault', facts, [4]);
  expect(column).toContain('Trench: 1 column left.');
  expect(column).toMatch(/Cover[^.]*: 1 column left/);
});

test('direct fire deals moving and spent targets, hit or missed, and speaks of no column', () => {
  const deals = Array.from({ length: 100 }, (_, at) => deal(tableOf('direct-fire/fire'), `${at}`)!);
  for (const flag of ['moving', 'spent']) {
    const results = deals.filter(({ facts }) => facts[flag]).map(({ answer }) => answer.result);
    expect(results).toEqual(expect.arrayContaining(['miss', 'loss']));
  }
  for (const { facts, dice } of deals)
    expect(reasons('direct-fire/fire', facts, dice).join()).not.toMatch(/column|≤|\b0\+/);
});

test('a table that can never be used deals nothing', () => {
  const { table } = subjects[0]!;
  expect(deal({ ...table, requires: [{ id: 'never', when: [] }] }, '1')).toBeUndefined();
});

describe('what is no slip', () => {
  function verdicts(name, facts, dice, kind, answers) {
    const { table } = subjects.find((each) => each.name === name)!;
    const dealt = { facts, dice, answer: resolve(table, facts, dice) };
    const question = questionsOn(table, dealt, '').find((each) => each.kind === kind)!;
    return answers.map((given) => verdictOn(table, dealt, question, given)).join(' ');
  }
  const sixToOne = { attack: 6, defence: 1, river: true };

  test('the likely value of a doubtful cell, though not the wrong column or another cell', () => {
    const combat = (die, ...rest) => verdicts('east-front/combat', sixToOne, [die], ...rest);
    expect(combat(1, 'result', ['D1', 'X2', 'D2'])).toBe('right doubtful doubtful');
    expect(combat(1, 'column', [9, 8])).toBe('right wrong');
    expect(combat(2, 'result', ['D2', 'D1'])).toBe('right wrong');
  });

  test('only the half of a cell that is in doubt', () => {
    const answers = ['D1/D1R', '1D1/D1R', 'D1/1D1R'];
    expect(
      verdicts('alpine-front/assault', { attack: 5, defence: 2 }, [1], 'result', answers),
    ).toBe('right doubtful wrong');
  });

  test('the other side of a switch: 8:1 across a cliff is 5:1, or else 3:1', () => {
    const facts = { attack: 8, defence: 1, cliff: true };
    const assault = (...rest) => verdicts('alpine-front/assault', facts, [6], ...rest);
    expect(assault('column', [11, 8, 9])).toBe('right ruling wrong');
    expect(assault('result', ['-/2D3R', '-/1D2R', '-/1D3R'])).toBe('right ruling wrong');
  });
});
