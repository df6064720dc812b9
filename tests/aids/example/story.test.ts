// An example that its author tells, and what becomes of it under the reader's dice.
import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Examples } from '../../../src/aids/example/load.ts';
import { play, rollsOf } from '../../../src/aids/example/replay/play.ts';
import { viewSteps } from '../../../src/aids/example/replay/view-steps.ts';
import { dataOf } from '../../../src/core/book/aid.ts';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { withFace } from '../../../src/core/tables/throws.ts';
import { BUNDLED, bundledContent, loadContent, PROCEDURES } from '../../support/content.ts';
import { UNFILLED } from '../../support/unfilled.ts';
import { copyOf, starter, tabbed } from '../../support/workspace.ts';

function sceneOf(content, id: string, changes = {}, lang = 'en') {
  const replaysOf = (game) => dataOf<Examples>(game, 'example').replays;
  const game = content.games.find((each) => replaysOf(each).some((one) => one.id === id));
  const ofTable = (table?: string) => catalogueOf(content, lang, game, table);
  const example = replaysOf(game).find((each) => each.id === id)!;
  return { ...example, changes, t: ofTable(), ofTable, notes: game.notes };
}
const bundled = (id: string, changes?: object, lang?: string) =>
  sceneOf(bundledContent(), id, changes, lang);
const rollIn = (scene, step: number) => rollsOf(play(scene)[step]!)[0]!;

describe('the attack across the river', () => {
  test('takes its strengths from the counters, and ends with the defenders flipped and two hexes back', () => {
    const [, attack, , retreat] = viewSteps(bundled('river'));
    expect(attack!.entries[0]).toMatchObject({
      result: 'D2',
      facts: expect.stringContaining('Attack 8 + 5 · Defence 2 + 2'),
    });
    expect(retreat!.board.words).toEqual([
      'A (German): hex 0302, 8.',
      'B (German): hex 0303, 5.',
      'C (Soviet): hex 0602, 1, reduced.',
      'D (Soviet): hex 0602, 1, reduced.',
      'C: moves to 0502 → 0602.',
      'D: moves to 0502 → 0602.',
    ]);
  });

  // The sheet's 4:1 column, one row up for the net −1.
  const COLUMN = ['D1', 'D1', 'X2', 'X2', 'D2', 'D2', 'D3', 'DE', 'DE', 'DE*'];
  test.each(COLUMN.map((result, at) => [at + 1, result]))('a %i gives %s', (die, result) => {
    const [before, attack, ...later] = viewSteps(bundled('river', { attack: String(die) }));
    expect(attack!.entries[0]).toMatchObject({ result });
    expect(before!.differs).toBeUndefined();
    const follows = result === 'D2';
    expect(attack!.sequel ?? '').toMatch(follows ? /^$|goes on as written/ : /from “D2”/);
    for (const step of later) {
      expect(!step.differs).toBe(follows);
      if (follows) continue;
      expect(step.entries).toEqual([]);
      expect(step.board.pieces).toEqual(attack!.board.pieces);
    }
  });

  test.each(['11', 'x', '6,6', ',6', '-1', '2.5'])(
    'dice "%s" are left aside and flagged',
    (attack) =>
      expect(rollIn(bundled('river', { attack }), 1)).toMatchObject({ dice: [6], badDice: true }),
  );
});

describe('the assault on the wood', () => {
  test('a flipped counter and a lowered trench count in the later rolls', () =>
    expect(rollIn(bundled('wood'), 4)).toMatchObject({
      inputs: { attack: '8+7', defence: '4', trench: 1, attackerMorale: 2 },
    }));

  test('what follows a roll in its own step waits for the printed result', () => {
    const { counters } = play(bundled('wood', { bombardment: '6' }))[1]!;
    expect(counters).toEqual(bundled('wood').script.start);
  });

  test('a further roll that the example lacks is asked for, and later steps wait', () => {
    const frames = play(bundled('wood', { 'defensive-fire': '4' }));
    expect(rollsOf(frames[3]!)[0]!.asks).toBe('dice');
    expect(frames.map(({ waitsFor }) => waitsFor).slice(4)).toEqual([3, 3]);
  });

  test('a further die goes with its throw, and comes back with it', () => {
    const scene = bundled('wood');
    const { inputs } = rollIn(scene, 3) as never;
    const turn = (slots, die, face) =>
      withFace(scene.tables[0]!, inputs, [[4, 2], slots], [die, face]);
    // In the column for 6–8 the sheet has a * in row 4, and none in row 1.
    expect(turn([4, 2], 0, 1)).toEqual([1]);
    expect(turn([1], 0, 4)).toEqual([4, 2]);
    expect(turn([4, 2], 1, 6)).toEqual([4, 6]);
  });
});

test('with any text for its dice, an example has all its steps, in finished words', () => {
  const drills = loadContent(PROCEDURES);
  const dice = fc.oneof(fc.string(), fc.array(fc.nat(7), { maxLength: 6 }).map(String));
  const keys = fc.constantFrom(
    'attack',
    'bombardment',
    'defensive-fire',
    'volley',
    'nerve',
    'charge',
  );
  const scenes = fc.constantFrom(
    ...['es', 'it', 'pl'].flatMap((lang) => ['river', 'wood'].map((id) => bundled(id, {}, lang))),
    ...['island', 'yard'].map((id) => sceneOf(drills, id)),
  );
  return fc.assert(
    fc.property(scenes, fc.dictionary(keys, dice), (scene, changes) => {
      const views = viewSteps({ ...scene, changes });
      expect(views).toHaveLength(scene.script.steps.length);
      const said = views.flatMap(({ board, entries, sequel }) => [
        ...board.words,
        ...entries.flatMap((each) =>
          typeof each === 'string' ? each : [each.title, each.verdict, each.facts, each.orders],
        ),
        sequel,
      ]);
      expect(said.join(' ')).not.toMatch(UNFILLED);
    }),
    { seed: 5, numRuns: 150 },
  );
});

test('an action that the author tells, among activations, needs the printed position', () => {
  const folder = copyOf(BUNDLED, 'games/direct-fire');
  folder.edit('examples/tiger.yaml', 'shot: b2 }', 'shot: b2 }\n      - { do: point, at: gun }');
  const content = loadContent(folder.root);
  const leftAt = (changes) => play(sceneOf(content, 'tiger', changes)).at(-1)!.leftAt;
  expect([leftAt({}), leftAt({ b2: '5,5' }), leftAt({ b2: '1,1' })]).toEqual([
    undefined,
    undefined,
    2,
  ]);
});

describe('the manual’s example', () => {
  const manual = readFileSync(new URL('../../../docs/aids-examples.md', import.meta.url), 'utf8');
  const [example, words, page] = [...manual.matchAll(/```\w+\n([^]*?)```/g)].map(
    ([, text]) => text,
  );
  const FILE = 'examples/crossing.yaml';
  function written(...edits: [string, string][]) {
    const folder = starter();
    folder.write(FILE, example);
    folder.write('en/crossing.yaml', words);
    folder.write('en/victory.mdx', `${folder.read('en/victory.mdx')}\n${page}`);
    for (const edit of edits) folder.edit(FILE, ...edit);
    return folder;
  }
  const inputsOf = (folder) => {
    expect(folder.faults()).toEqual([]);
    return (rollIn(sceneOf(loadContent(folder.root), 'crossing'), 1) as never)['inputs'];
  };

  test.each([
    ['kind: replay', 'kind: replay '],
    ['hex: 0102', "hex: '0102'"],
    ['figures: 6-3', 'figures: (6) – 3'],
    ['figures: 6-3', 'figures: 6/3'],
    ['figures: 6-3', 'figures: { strength: 6 }'],
    ['2 to 1', "'2:1'"],
    ['table: combat', ''],
  ])('is sound with "%s" as "%s"', (from, to) =>
    expect(inputsOf(written([from, to]))).toMatchObject({ attack: '6+3', defence: '3' }),
  );

  test('takes the highest figure, a count or a range', () => {
    const guns = (taken) =>
      inputsOf(
        written(
          ['river: true', `river: true\n          guns: ${taken}`],
          ['result: R', 'result: D1R'],
        ),
      ).guns;
    expect(guns('{ of: attackers, take: count }')).toBe(2);
    expect(guns('{ of: attackers, figure: strength, take: lowest }')).toBe(3);
    expect(guns('{ take: range }')).toBe(1);
  });

  test('gives each unit its marks, for a table that takes a list of units', () => {
    const folder = written(['result: R', "result: '-'"], ['2 to 1', '1 to 1']);
    folder.edit(FILE, 'dice: [6]', 'dice: [6]\n        marks: { guards: river }');
    folder.edit(
      'game.yaml',
      'attack: { type: number,',
      'attack: { type: units, marks: [{ id: river, by: 0.5 }],',
    );
    expect(inputsOf(folder).attack).toBe('6:river+3');
  });

  test('passes over a leader, and takes the leader’s own figure', () => {
    const folder = written(
      ['units:', 'units:\n  duke: { name: Duke, side: blue, hex: 0303, figures: { rating: 1 } }'],
      ['[guards, horse]', '[guards, duke, horse]'],
      ['river: true', 'river: true\n          guns: { of: attackers, figure: rating }'],
      ['result: R', 'result: D1R'],
    );
    expect(inputsOf(folder)).toMatchObject({ attack: '6+3', guns: 1 });
  });

  test('on a large board, each step knows the part that a phone should show', () => {
    const [march] = viewSteps(
      sceneOf(loadContent(written(['to: 0503', 'to: 2020']).root), 'crossing'),
    );
    const [left, top, width, height] = march!.board.near!;
    expect([left, top]).toEqual([-38, -38]);
    expect(Math.max(width, height)).toBeLessThan(300);
    expect(viewSteps(bundled('river'))[0]!.board.near).toBeUndefined();
  });

  test('may show the odds before the roll', () => {
    const folder = written(['dice: [6]', ''], [', result: R', '']);
    expect(folder.faults()).toEqual([]);
    const [, attack] = viewSteps(sceneOf(loadContent(folder.root), 'crossing'));
    expect(attack!.entries[0]).toMatchObject({ verdict: '2:1', changeable: false });
  });

  test('warns of a name that no counter can hold, until it has a short one', () => {
    const folder = written();
    folder.edit('en/crossing.yaml', 'Horse', 'The Duke’s own horse');
    expect(folder.faults().join()).toMatch(/warning: .* too long to read on a counter: horse/);
    folder.edit('en/crossing.yaml', '    units:', '    short: { horse: Horse }\n    units:');
    expect(folder.faults()).toEqual([]);
  });

  test('names the words that a language lacks', () => {
    const folder = written([
      'to: 0502 }',
      'to: 0502 }\n      - { do: mark, units: horse, marker: tired }',
    ]);
    expect(folder.faults().join()).toContain('examples.crossing.markers.tired');
  });

  test.each([
    ['Ligny: [900, 10]', 'is not on the picture, which is 40 by 20 pixels'],
    ['Ligny: 0304', 'is not on the picture'],
    ['Ligne: [10%, 10%]', 'There is no place "Ligny". Did you mean "Ligne"?'],
  ])('on a picture, %s is refused', (place, found) => {
    const folder = starter();
    folder.write(
      'pictures/own.svg',
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20"/>',
    );
    folder.write(
      FILE,
      tabbed(
        'kind: replay',
        `map: { picture: pictures\\Own.svg, places: { ${place} } }`,
        'units: { a: { name: A, place: Ligny } }',
      ),
    );
    expect(folder.faults().join()).toContain(found);
  });
});
