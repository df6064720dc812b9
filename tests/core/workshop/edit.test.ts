import { describe, expect, test } from 'vitest';
import { ASKS, type ChartError } from '../../../src/core/importer/types.ts';
import { chances } from '../../../src/core/index.ts';
import { planOf } from '../../../src/core/workshop/draft.ts';
import {
  linesOf,
  withKey,
  withLines,
  withList,
  withMeaning,
  withModifier,
  withReading,
  withRolling,
} from '../../../src/core/workshop/edit.ts';
import { PATTERNS } from '../../../src/core/workshop/patterns.ts';
import { createTranslator } from '../../../src/core/i18n/translator.ts';
import {
  COMBAT,
  gameOf,
  MORALE,
  open,
  pageWords,
  pasted,
  play,
  published,
} from '../../support/workshop.ts';

const combat = await pasted(COMBAT);
const morale = await pasted(MORALE);
const RIVER = { label: 'River', does: 'shift', by: -1 } as const;
const resultOf = (chart, inputs, dice) => play(gameOf(chart), inputs, dice).result;

const corrected = (chart, row: number, column: number, text: string, lines = linesOf(chart.grid)) =>
  lines.map((line, down) =>
    line.map((cell, across) => (down === row && across === column ? text : cell)),
  );

function askOf(work: () => unknown) {
  try {
    work();
  } catch (error) {
    return (error as ChartError).ask;
  }
}

describe('a pasted chart', () => {
  test('takes its title, its dice and its cells, and resolves', () => {
    expect(combat).toMatchObject({ name: 'Ford crossing', dice: '1d6', roll: 'rows' });
    expect(resultOf(combat, { attack: 9, defence: 3 }, [4])).toBe('DE');
  });

  test('takes no modifier or key for its title', async () => {
    const grid = COMBAT.replace(/.*\n/, '');
    expect((await pasted(`River: 1 column left\n${grid}`)).name).toBe('');
    expect((await pasted(`${grid}\nFog lifts at noon`)).name).toBe('');
  });

  test('gives no result past an edge until the player says what happens there', () => {
    const inputs = { attack: 20, defence: 2 };
    expect(play(gameOf(combat), inputs, [1])).toMatchObject({
      result: 'unavailable',
      notes: ['chart-1-ends'],
    });
    const past = (edge) =>
      play(gameOf({ ...combat, edges: { 'above-columns': edge } }), inputs, [1]);
    expect(past('nearest')).toMatchObject({ result: 'DR', notes: [] });
    expect(past({ result: 'DE' })).toMatchObject({ result: 'DE', notes: [] });
    expect(past('unavailable')).toMatchObject({ result: 'unavailable', notes: [] });
  });

  test('keeps what the player has changed when its text is read again', async () => {
    const own = { ...withModifier(combat, RIVER), name: 'Mine' };
    const again = withReading(
      own,
      combat,
      await pasted(COMBAT.replace('4 AR EX DR', '4 AR EX AE')),
    );
    expect(again.name).toBe('Mine');
    expect(resultOf(again, { attack: 9, defence: 3, river: true }, [4])).toBe('AE');
  });

  test('takes what the text now says of a modifier or a result, beside what the forms say', async () => {
    const before = await pasted(`${COMBAT}\n\nRiver: 1 column left\nMud: 1 column left\nDR = Back`);
    const night = { label: 'Night', does: 'add', by: -1 } as const;
    const [stored] = open(gameOf(withMeaning(withModifier(before, night), 'EX', 'Swap'))).game
      .charts;
    const again = withReading(
      stored,
      before,
      await pasted(`${COMBAT}\n\nRiver: 2 columns left\nGuns: 1 column right\nDR = Retreat`),
    );
    expect(again.modifiers.map(({ label, by }) => [label, by])).toEqual([
      ['River', -2],
      ['Guns', 1],
      ['Night', -1],
    ]);
    // 3:1 shifts to 1:1, where a 4 is EX and a 5 is DR.
    const says = (die) => play(gameOf(again), { attack: 9, defence: 3, river: true }, [die]).says;
    expect([says(4), says(5)]).toEqual(['Swap', 'Retreat']);
  });
});

describe('modifiers', () => {
  const inputs = { attack: 9, defence: 3 };
  test.each([
    [RIVER, { river: true }, 4, 'DR'],
    [{ label: 'Guns', does: 'shift', by: -1, every: 1 }, { guns: 2 }, 4, 'EX'],
    [{ label: 'Night', does: 'add', by: -2 }, { night: true }, 3, 'EX'],
    [{ label: 'Leaders', does: 'add', by: 1, every: 1 }, { leaders: 3 }, 1, 'DE'],
    [{ label: 'Town', does: 'multiply', by: 3, of: 'defence' }, { town: true }, 4, 'EX'],
    [{ label: 'Mud', does: 'multiply', by: 1 / 3, of: 'attack' }, { mud: true }, 4, 'EX'],
  ])('%o applies only when it is set', (modifier, set, die, result) => {
    const chart = withModifier(combat, modifier);
    expect(resultOf(chart, { ...inputs, ...set }, [die])).toBe(result);
    expect(resultOf(chart, inputs, [die])).toBe(resultOf(combat, inputs, [die]));
  });

  test('two with one name share a switch, until one is renamed', () => {
    const both = withModifier(withModifier(combat, RIVER), { label: 'river', does: 'add', by: -2 });
    expect(resultOf(both, { ...inputs, river: true }, [4])).toBe('EX');
    const [first, second] = both.modifiers;
    for (const renamed of [first, second]) {
      const { modifiers } = withModifier(both, { ...renamed, label: 'Night' });
      expect(new Set(modifiers.map(({ input }) => input)).size).toBe(2);
    }
  });

  test.each(['Attack', 'dice', 'Шанец', 'constructor', '3'])('may be called %s', (label) => {
    const chart = withModifier(combat, { ...RIVER, label });
    expect(resultOf(chart, { ...inputs, [chart.modifiers[0].input]: true }, [4])).toBe('DR');
  });

  test('a pasted list fills them in once, and says what it left out', () => {
    const list = 'River: 1 column left\n+1 to the roll for each leader\n+2 to defence in woods';
    const { chart, unread } = withList(withModifier(combat, RIVER), list);
    expect(chart.modifiers.map(({ label }) => label)).toEqual(['River', 'Leader']);
    expect(unread).toEqual(['+2 to defence in woods']);
    expect(withList(chart, list).chart.modifiers).toHaveLength(2);
    expect(resultOf(chart, { ...inputs, river: true, leader: 2 }, [4])).toBe('DE');
  });

  test.each(['en', 'es', 'it', 'pl'])('the samples in %s are read as they say', async (lang) => {
    const t = createTranslator(pageWords(lang));
    const sample = await pasted(t('workshop.paste.sample'));
    const listed = withList(sample, t('workshop.list.sample')).chart;
    expect(listed.modifiers).toMatchObject([
      { does: 'shift', by: -1, guess: undefined },
      { does: 'add', by: 1, every: 1, guess: undefined },
    ]);
    expect(
      withKey(sample, t('workshop.key.sample')).chart.meanings.filter(({ text }) => text),
    ).toHaveLength(2);
  });

  test('one that the dice no longer give a use waits, and comes back', () => {
    const night = withModifier(combat, { label: 'Night', does: 'add', by: -2 });
    const lookUp = withRolling(night, { dice: 'none' });
    expect(resultOf(lookUp, { ...inputs, row: 3 }, undefined)).toBe('DR');
    expect(resultOf(withRolling(lookUp, { dice: '1d6' }), { ...inputs, night: true }, [3])).toBe(
      'EX',
    );
  });
});

describe('meanings', () => {
  test('a pasted key fills them in, with # for a number', () => {
    const { chart, unread } = withKey(morale, 'R# = retreat # hexes\nZZ = nothing here');
    expect(play(gameOf(chart), {}, [1, 2]).says).toBe('Retreat 2 hexes');
    expect(unread).toEqual(['ZZ = nothing here']);
  });

  test('those of D and R do not come to explain DR', async () => {
    const chart = await pasted('Die 1:1 2:1\n1-3 D R\n4-6 DR D');
    const told = withMeaning(withMeaning(chart, 'D', 'Disrupted'), 'R', 'Rout');
    expect(planOf(told).codes.map(({ code }) => code)).toEqual(['D', 'DR', 'R']);
    expect(play(gameOf(told), { attack: 1, defence: 1 }, [5]).says).toBe('Not yet described.');
  });
});

describe('a correction', () => {
  test('of a cell is read as the importer reads it', () => {
    const chart = withLines(combat, corrected(combat, 4, 4, ' D 2 '));
    expect(resultOf(chart, { attack: 9, defence: 3 }, [4])).toBe('D2');
    expect(withLines(combat, corrected(combat, 4, 4, '')).grid.cells[3][3]).toBe('-');
  });

  test('of a header may take two steps, and the first is asked about', () => {
    const first = corrected(morale, 1, 0, '2–6');
    expect(askOf(() => withLines(morale, first))).toMatchObject({
      about: 'order',
      cell: { row: 2, column: 0 },
    });
    const chart = withLines(morale, corrected(morale, 2, 0, '7 to 8', first));
    expect([resultOf(morale, {}, [3, 3]), resultOf(chart, {}, [3, 3])]).toEqual(['R1', 'R2']);
  });

  test('of the last odds to 4:1+ settles that edge', () => {
    const chart = withLines(combat, corrected(combat, 0, 5, '4:1+'));
    expect(resultOf(chart, { attack: 20, defence: 2 }, [1])).toBe('DR');
  });

  test('of a cell with two sides asks whose a lone part is', async () => {
    const sided = await pasted('Die 1:1 2:1\n1-3 1/- 1/1\n4-6 -/1 -/2');
    expect(askOf(() => withLines(sided, corrected(sided, 1, 1, '2')))).toMatchObject({
      about: 'side',
      choices: [{ text: '2/-' }, { text: '-/2' }],
    });
  });

  test.each([
    ['months', 'Die\tMar-Oct\tNov-Feb\n1-3\tFair\tSnow\n4-6\tRain\tFrost'],
    ['lines of headers', 'Clear\t1:1\t2:1\t3:1\nWoods\t2:1\t3:1\n1-3\tA\tB\tC\n4-6\tB\tC\tC'],
    ['a d66', 'd66\t1-4\t5+\n11-26\t-\t1\n31-66\t1\t2'],
  ])('that changes nothing leaves %s as they were', async (_, text) => {
    const chart = await pasted(text);
    expect(withLines(chart, linesOf(chart.grid)).grid).toEqual(chart.grid);
  });
});

test('a number that the key explains is not lost in the code before it', async () => {
  const chart = await pasted('Die 1:1 2:1\n1-3 1 D\n4-6 D1 2\n1, 2 = Lose steps\nD = Disordered');
  expect(play(gameOf(chart), { attack: 1, defence: 1 }, [4]).says).toBe('Disordered Lose steps');
});

test('a last row of "+5 or more" is a row', async () => {
  const { grid, modifiers } = await pasted(
    'Margin\tResult\n0\tHeld\n+1, +2\tBack\n+3, +4\tShaken\n+5 or more\tRouted',
  );
  expect([grid.rows.headers, modifiers]).toEqual([['0', '1..2', '3..4', '5..'], []]);
});

describe('a second chart', () => {
  const leading = { ...combat, leads: [{ code: 'MC', chart: 'chart-2' }] };

  test('is rolled on after its code, with a die modifier of its own', () => {
    const game = gameOf(leading, morale);
    const inputs = { attack: 4, defence: 2 };
    expect(play(game, inputs, [5, 3, 3]).result).toBe('R1');
    expect(play(game, { ...inputs, 'chart-2-modifier': -1 }, [5, 3, 3]).result).toBe('R2');
    expect(play(game, { ...inputs, modifier: 1 }, [4, 3, 2]).result).toBe('R2');
  });

  test('follows a code that has a meaning, which is still said', async () => {
    const game = gameOf(
      withMeaning(leading, 'MC', 'Lose a step'),
      withMeaning(morale, 'H', 'The unit holds'),
    );
    expect(play(game, { attack: 4, defence: 2 }, [5, 6, 6]).says).toBe(
      'Lose a step The unit holds',
    );
    expect(published(game).errors).toEqual([]);

    const sided = {
      ...(await pasted('Die 1:1 2:1\n1-3 L/- -/L\n4-6 -/LM E/E\nL = Lose a step\nM = Test')),
      leads: [{ code: 'M', chart: 'chart-2' }],
    };
    const { says } = play(gameOf(sided, game.charts[1]), { attack: 1, defence: 1 }, [4, 6, 6]);
    // The attacker's half of "-/LM" comes first.
    expect(says).toBe('No effect. Lose a step Test The unit holds');
  });

  test('keeps its own meaning of a code that both have', async () => {
    const first = {
      ...withMeaning(await pasted('Die 1:1 2:1\n1-3 R1 R2\n4-6 MC R1'), 'R#', 'Remove # steps'),
      leads: leading.leads,
    };
    const game = gameOf(first, withMeaning(morale, 'R#', 'Retreat # hexes'));
    expect(play(game, { attack: 2, defence: 1 }, [1]).says).toBe('Remove 2 steps');
    expect(play(game, { attack: 1, defence: 1 }, [4, 1, 1]).says).toBe('Retreat 2 hexes');
  });

  test('cannot lead back, or to a chart that is not there', () => {
    expect(open(gameOf(leading, { ...morale, leads: [{ code: 'H', chart: 'chart-1' }] }))).toEqual({
      refused: 'damaged',
    });
    expect(open(gameOf(leading))).toEqual({ refused: 'damaged' });
  });
});

describe('patterns', () => {
  const countsOf = (chart, inputs) =>
    Object.fromEntries(
      chances(open(gameOf(chart)).tables[0], inputs).map(({ result, count }) => [result, count]),
    );

  test('two dice that hit on 5 or more miss in 16 throws of 36', () => {
    expect(countsOf(PATTERNS.pool, { shots: 2 })).toEqual({ 0: 16, 1: 16, 2: 4 });
    const cover = withModifier(PATTERNS.pool, { label: 'Cover', does: 'add', by: -1 });
    expect(countsOf(cover, { shots: 2, cover: true })).toEqual({ 0: 25, 1: 10, 2: 1 });
    expect(countsOf({ ...PATTERNS.pool, needs: 'at-most', hit: 1 }, { shots: 1 })).toEqual({
      0: 5,
      1: 1,
    });
  });

  test('hits on 4 and saves on 5 leave the hits that were not saved', () => {
    expect(play(gameOf(PATTERNS.saves), { shots: 3 }, [4, 6, 2, 5, 1])).toMatchObject({
      result: '1',
      says: 'Hits not saved: 1.',
    });
  });

  test('one die against one wins 15 throws of 36, and ties go where they are told', () => {
    expect(countsOf(PATTERNS.pairs, {})).toEqual({ '0/1': 15, '1/0': 21 });
    expect(countsOf({ ...PATTERNS.pairs, ties: 'nobody' }, {})).toEqual({
      '0/1': 15,
      '1/0': 15,
      '0/0': 6,
    });
    const fort = withModifier(PATTERNS.pairs, { label: 'Fort', does: 'add', by: 1, of: 'defence' });
    expect(countsOf(fort, { fort: true })).toEqual({ '0/1': 10, '1/0': 26 });
  });

  test.each(Object.entries(PATTERNS))(
    '%s is within the limits with its largest die',
    (_, pattern) => {
      expect(open(gameOf({ ...pattern, faces: 20 }))).toHaveProperty('tables');
    },
  );
});

describe('the importer’s doubts', () => {
  const doubtOf = (text: string, options = {}) =>
    pasted(text, options).then(
      () => undefined,
      (error) => error.ask,
    );

  test.each([
    ['blank', 'Die\t1:1\t2:1\n1-3\t-\t\n4-6\tA\tB', { row: 1, column: 2 }],
    ['gap', 'Die\t1:1\t2:1\n1-2\tA\tB\n4-5\tA\tB\n6\tB\tB', { text: '4-5' }],
    ['header', 'Die\t1:1\t2:l\t3:1\t4:1\n1-3\tA\tA\tB\tB\n4-6\tA\tB\tB\tB', { text: '2:l' }],
    [
      'several',
      'Die\t1:1\t2:1\n1-3\tA\tB\n4-6\tB\tB\n\nFire\nDie\t1:1\t3:1\n1-3\tC\tD\n4-6\tD\tD',
      undefined,
    ],
  ])(
    '%s names its cell, and each answer that it offers gives a chart',
    async (about, text, cell) => {
      const ask = await doubtOf(text);
      expect(ask).toMatchObject({ about, cell });
      expect(ask.choices.length).toBeGreaterThan(0);
      for (const { options } of ask.choices) expect(await doubtOf(text, options)).toBeUndefined();
    },
  );

  test('a thousand or a decimal can each be written so that it is clear', async () => {
    const textWith = (cell: string) => `Die\t1:1\t2:1\n1-3\t2\t${cell}\n4-6\t3\t4`;
    const { choices } = await doubtOf(textWith('1.250'));
    const read = await Promise.all(choices.map(({ text }) => pasted(textWith(text))));
    expect(read.map(({ grid }) => Number(grid.cells[0][1]))).toEqual([1250, 1.25]);
  });

  test.each(['en', 'es', 'it', 'pl'])('each is worded in %s, with no flag', (lang) => {
    const { strings } = pageWords(lang);
    for (const about of ASKS)
      expect(strings[`workshop.asks.${about}`], about).toMatch(/^(?!.*--\w).{20,}$/);
  });
});
