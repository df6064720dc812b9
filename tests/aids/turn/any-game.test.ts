import { describe, expect, it } from 'vitest';
import { replayLog } from '../../../src/aids/turn/play/play.ts';
import saved from '../../../src/aids/turn/saved.ts';
import { sequenceOf } from '../../../src/aids/turn/sequence.ts';
import { followed } from '../../../src/aids/turn/tracker/followers.ts';
import { act } from '../../../src/aids/turn/tracker/history.ts';
import { announcementOf, viewOf } from '../../../src/aids/turn/tracker/view.ts';
import { captionsOf } from '../../../src/aids/turn/words/captions.ts';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { generatedPages } from '../../../src/core/book/model.ts';
import { bookOf } from '../../../src/core/book/rules.ts';
import { isTrackerSave } from '../../../src/ui/store/slots.ts';
import { bundledGame, loadContent } from '../../support/content.ts';
import { ferry, SECOND } from '../../support/ferry.ts';
import { MARCHES, MARCHES_SEQUENCE } from '../../support/marches.ts';
import { starter } from '../../support/workspace.ts';
import { marches } from './support.ts';

const { content, game, t, faults } = marches();
const { rules, followers } = sequenceOf(game);
const captions = captionsOf(content, game, t);
const plainly = (text: string) => text.replace(/\s/g, ' ');

describe('a turn’s words', () => {
  it('come from its rules where it has no strings, without what is struck out', () => {
    expect(faults).toEqual([]);
    expect(captions.steps.sailing).toMatchObject({
      title: 'Sailing',
      text: 'The Isles move two fleets.',
      terms: 'Isles',
      rule: { path: 'rules/#sailing' },
    });
    expect(captions.steps.omens.text).toBe('Each realm rolls a die. The highest goes first. […]');
  });

  it('take a step’s letter from its heading, and pass over an aside', () => {
    const own = marches({
      'en/rules.mdx': MARCHES['games/marches/en/rules.mdx'].replace(
        '1.2 Sailing {#sailing}',
        'C. Sailing {#sailing}\n\n*Note: ships are dear.*',
      ),
      'en/addenda.yaml':
        "addenda: [{ id: fleets, rule: 'rules#sailing', kind: erratum, text: Three. }]",
    });
    expect(captionsOf(own.content, own.game, own.t).steps.sailing).toMatchObject({
      number: 'C',
      text: 'The Isles move two fleets. […]',
      rule: { caution: 'has an erratum' },
    });
  });

  it('follow the reader’s language', () => {
    const own = loadContent(starter('en', 'pl').root);
    const polish = captionsOf(own, own.games[0], catalogueOf(own, 'pl', own.games[0]));
    expect(polish.phases['player-turns'].terms).toBe('Niebieski, potem Czerwony');
    expect(polish.steps.recovery.title).toBe('Uzupełnienia');
    expect(polish.scenarios[0].span).toBe('Tury 1–6: kwiecień 1745 → wrzesień 1745');
  });

  it('are on the sheet, with who plays each phase and when', () => {
    const lists = game.aids.get('turn').printables[0].lists(t);
    expect(
      lists.map(({ title, lines }) => [
        title,
        ...lines.map(({ term, text }) => plainly(`${term}|${text}`)),
      ]),
    ).toEqual([
      [
        'Omens · not on the first turn',
        '|Each realm rolls a die. The highest goes first. […] (1.1)',
      ],
      ['Frost · both at once · in December, January, and February', '|Rivers freeze.'],
      [
        'Player turns · each side, in order of initiative',
        'Sailing|[Isles] The Isles move two fleets. (1.2)',
      ],
      [
        'Player turns › The march',
        'A Advance|Move each army, as 2.1 says. (2.2)',
        'B Intercept|[the opponent]',
      ],
      ['Player turns › Fighting · may be repeated', 'A Give battle|'],
      ['Taxes · North · every 3 turns (3, 6, 9…)', '|The North takes a coin from each town. (3.1)'],
      [
        'Length of the game',
        'The long war|Turns 1–8: Sep – Oct 1701, Harvest → Nov – Dec 1702',
        'The siege|Turns 4–5: Mar – Apr 1702 → May – Jun 1702',
      ],
    ]);
  });

  it('are in the tree of rules, for search', () => {
    expect(bookOf(content, game, 'en').pages.get('glance').get('turn-frost')).toMatchObject({
      heading: 'Frost',
      text: 'both at once · in December, January, and February\nRivers freeze.',
    });
  });
});

it('gives the tracker a page only where the game has written none', () => {
  expect(
    [game, bundledGame('civil-war')].map((each) => generatedPages(each).includes('turn')),
  ).toEqual([true, false]);
});

describe('the game’s state', () => {
  const setup = { ...rules, formations: [1, 1, 1] };
  const at = (log: string, settings = {}, isNewTurn = false) =>
    followed(settings, followers, setup, replayLog(setup, log.split(' ')).play, isNewTurn);

  it('has the turn, its month and the side that acts', () => {
    expect(at('turn:3 initiative:1 next')).toEqual({ turn: '3', date: '1702-01', side: 'south' });
    expect(at('next next next', { side: 'isles', tired: 'true' })).toEqual({
      turn: '1',
      date: '1701-09',
      side: 'south',
      tired: 'true',
    });
  });

  it('keeps its side where none acts, and starts a new turn afresh', () => {
    expect(at('turn:2', { side: 'isles', tired: 'true' }, true)).toEqual({
      turn: '2',
      date: '1701-11',
      side: 'isles',
      tired: '',
    });
  });

  it('stays on the last turn once the game is over', () => {
    expect(at('turn:9')).toEqual({ turn: '8', date: '1702-11' });
  });
});

it('opens a tracker that was saved before the game had its third side', () => {
  const sides = ['', 'Ann'].map((name) => ({ name, formations: ['', ''] }));
  const old = { game: { sides, log: ['next'] }, earlier: [] };
  const save = act(old, { field: 'side:2', text: 'Bo' });
  expect(isTrackerSave(save)).toBe(true);
  expect([...saved.misfits(rules, { tracker: save })]).toEqual([]);
  expect(plainly(announcementOf(viewOf(t, { rules, captions }, save.game)))).toBe(
    'Turn 1 of 8. Sep – Oct 1701, Harvest. B Intercept. Ann, Bo (player turn: North)',
  );
});

it.each([
  ["'rules#taxes'", "'3.1'", '22: There is no rule "3.1". Did you mean "rules#taxes"?'],
  ['rules#roads', 'rules#road', '15: There is no rule "rules#road". Did you mean "rules#roads"?'],
  ['table: battle', 'table: batle', '18: There is no table "batle". Did you mean "battle"?'],
  ['side: isles }\n ', 'side: isle }\n ', '12: There is no side "isle". Did you mean "isles"?'],
  ['every: 3, side: north', 'side: other', "22: rules#taxes is in nobody's player turn"],
  ['except: first', 'except: frist', '8: "frist" names no turn. Did you mean "first"?'],
  ['except: first', 'turns: 2-5', '8: "2-5" names no turn. Write turns from 1 to 999 as 3, 2..5'],
  ['every: 3', 'turns: 9..', '22: taxes is played on no turn.'],
  ['12..2', 'december', '9: "december" is not a month.'],
  ['1701-09', '1701-13', '3: "1701-13" is not a date.'],
  ['2 months', '2 weeks', '3: A start such as 1941-06 cannot move by weeks.'],
  ['2 months', 'a fortnight', '3: "a fortnight" is not a length of time.'],
  ['2 months', '900 years', '3: "900 years" is too long a turn.'],
  [' by: 2 months,', '', '3: The calendar has no "by".'],
  ['1701-09', '1703-09', '3: Turn 8 is outside the years of the input "date", 1701..1703.'],
  ['lastTurn: 5', 'lastTurn: 2', '6: The last turn, 2, is before the first, 4.'],
  [
    'startAt: player-turns',
    'startAt: A',
    '6: Several phases or steps go by "A". Use one of: march-a, fight-a.',
  ],
  ['id: frost, ', '', '9: This has no rule, id or number.'],
  ['id: fight', 'id: frost', '17: The id frost is used twice.'],
  ['repeat: at-will', 'repeat: each-side', "19: fight is already one side's"],
  [
    'repeat: at-will',
    'repeat: both',
    '19: Found "both" for "repeat". Write each-side, at-will or a number of times.',
  ],
  [
    'repeat: at-will',
    'ask: initiative',
    '19: fight has several steps, so "ask" has no place on it.',
  ],
  [
    '{ number: A }',
    '{ number: A, role: activate }',
    '17: fight is a loop, which needs two sides and no more.',
  ],
  [
    '{ number: A }',
    '{ number: 4.10 }',
    '21: Found 4.1 for "number". Put a number with a dot in quotes',
  ],
  [
    'turn: 2, side',
    'turn: 3, side',
    '26: At "winter" the example has turn 3, but the rules give 2.',
  ],
  [
    'side: north }\n    - { id: winter',
    'side: south }\n    - { id: winter',
    '25: At "opening" the example has side south, but the rules give north.',
  ],
])('reports %j written as %j', (right, wrong, fault) => {
  const [first] = marches({ 'sequence.yaml': MARCHES_SEQUENCE.replace(right, wrong) }).faults;
  expect(first?.slice(0, fault.length)).toBe(fault);
});

it('reports a string that is missing or misspelt', () => {
  const strings = MARCHES['games/marches/en/strings.yaml'].replace('frost:', 'frots:');
  expect(marches({ 'en/strings.yaml': strings }).faults.sort()).toEqual([
    '13: The turn has no phase or step "frots", so this is not shown. Did you mean "frost"?',
    `undefined: The string "phases.frost.title" is missing. Add it, as in phases: { frost: { title: '…' } }`,
  ]);
});

it('follows its rules into a new printing, and tells of one that has gone', async () => {
  const { bring, read, write, errors, faults } = await ferry();
  const yaml = (rule: string) =>
    `phases: # Ours.\n  - ${rule}\n  - { id: x, rule: movement, see: [movement#r1-1, '${rule}'] }\n  - night#r3-1\n`;
  write('sequence.yaml', yaml('movement#r1-4'));
  const { out } = await bring(SECOND, '--printing', '2004');
  expect(read('sequence.yaml')).toBe(yaml('combat#r1-4'));
  expect(out).toContain('sequence.yaml names night#r3-1, which has gone.');
  expect(errors()).toEqual([]);
  expect(faults().join()).toContain('The rule "night#r3-1" has gone from the book');
});
