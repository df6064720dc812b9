/** An invented game of three sides, whose turn has every shape and whose resolver follows it. */
const page = (title: string, text: string) => `---\ntitle: ${title}\n---\n\n${text}\n`;

export const MARCHES_SEQUENCE = `sides: [north, south, isles]
lastTurn: 8
calendar: { start: 1701-09, by: 2 months, names: { harvest: [1, 7] } }
scenarios:
  - { id: war }
  - { id: siege, firstTurn: 4, lastTurn: 5, startAt: player-turns, first: south }
phases:
  - { rule: 'rules#omens', ask: initiative, except: first }
  - { id: frost, months: 12..2, play: simultaneous }
  - repeat: each-side
    phases:
      - { rule: 'rules#sailing', side: isles }
      - rule: rules#march
        steps:
          - { number: A, see: 'rules#roads' }
          - { number: B, side: other }
      - id: fight
        table: battle
        repeat: at-will
        steps:
          - { number: A }
  - { rule: 'rules#taxes', every: 3, side: north }
example:
  moments:
    - { id: opening, step: march-a, side: north }
    - { id: winter, choose: ['turn:2', 'initiative:isles', next], step: sailing, turn: 2, side: isles }
`;

export const MARCHES: Record<string, string> = Object.fromEntries(
  Object.entries({
    'game.yaml': `original: en
pages: [rules, glance, battle]
inputs:
  side: { type: choice, options: [north, south, isles], keep: true }
  date: { type: month, years: 1701..1703, turnMonths: 2, keep: true }
  turn: { type: count, min: 1, countsTurns: true }
  tired: { type: flag, perTurn: true }`,
    'sequence.yaml': MARCHES_SEQUENCE,
    'tables/battle.tsv': '\tResult\n..3\tHeld\n4..\tWon\n',
    'tables/battle.yaml': `dice: 1d6
inputs: [side, date, turn, tired]
rows:
  roll: total
  add: [{ id: zeal, by: 1, when: { side: south } }, { id: weary, by: -1, when: { tired: true } }]
legend: [{ code: Held }, { code: Won }]`,
    'en/strings.yaml': `title: Marches
tables: { battle: { name: Battle } }
inputs:
  side: { label: Side, options: { north: North, south: South, isles: Isles } }
  date: { label: Date }
  turn: { label: Turn }
  tired: { label: Tired }
modifiers: { zeal: { label: Zeal }, weary: { label: Weary } }
legend: { Held: The line holds., Won: The line breaks. }
calendar: { harvest: Harvest }
scenarios: { war: The long war, siege: The siege }
phases:
  frost: { title: Frost, text: Rivers freeze. }
  fight: { title: Fighting }
steps:
  march-a: { title: Advance, text: 'Move each army, as 2.1 says.' }
  march-b: { title: Intercept }
  fight-a: { title: Give battle }
turnExample:
  moments:
    opening: { title: The North sets out, text: Nobody rolls on the first turn. }
    winter: { title: The Isles sail, text: They have won the omens. }`,
    'en/index.mdx': page('Marches', 'Three realms at war.'),
    'en/battle.mdx': page('Battle', '<Resolver table="battle" />'),
    'en/glance.mdx': page(
      'At a glance',
      '<TurnOutline />\n\n<Flow />\n\n<Steps />\n\n<TurnExample />',
    ),
    'en/rules.mdx': page(
      'Rules',
      `## 1.1 Omens {#omens}

Each realm rolls a die. The highest goes first.

Ties are rolled again.

## 1.2 Sailing {#sailing}

The Isles move ~~one fleet~~ two fleets.

## 2.1 The march {#march}

An army moves three provinces.

## 2.2 Roads {#roads}

A road adds one province.

## 3.1 Taxes {#taxes}

The North takes a coin from each town.`,
    ),
  }).map(([name, text]) => [`games/marches/${name}`, text]),
);
