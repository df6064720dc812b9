strings:
  values:
    roll: Roll
    natural: Unmodified roll
    doubles: Doubles
    pairs: Pairs won
  aspects:
    natural: unmodified
    modified: modified
    doubles: doubles
    sum: sum of the dice
    lowest: lowest die
    highest: highest die
    first: first die
    second: second die
    third: third die
    number: figure
    ties: tied
  steps:
    roll: '{{name}}: roll {{dice}}.'
    rollPlain: Roll {{dice}}.
    symbolDice_one: '{{count}} die'
    symbolDice_other: '{{count}} dice'
    shown: 'Rolled: {{faces}}.'
    follow: Now for “{{code}}”.
    result: That gives “{{result}}”.
    also: That adds “{{result}}”.
    code:
      first: Number in the result
      second: Second number in the result
      third: Third number in the result
    round:
      down: 'Rounded down: {{value}}.'
      up: 'Rounded up: {{value}}.'
      nearest: 'Rounded: {{value}}.'
    check:
      passed: A roll of {{roll}} passes.
      failed: A roll of {{roll}} fails.
    pool:
      'on': '“{{label}}” on: {{faces}}.'
      more: '{{label}}: {{value}}, which makes {{all}}.'
      never: No face gives “{{label}}”.
    pair:
      one: '{{first}} against {{second}}'
      all: 'Pairs: {{pairs}}.'
      ties: 'Ties go to: {{side}}.'
    value:
      least: the least of {{terms}}
      greatest: the greatest of {{terms}}
      limit: 'Held to its limit: {{value}}.'
    units:
      lot: '{{reason}}: {{from}} counts as {{to}}.'
    call:
      to: Go to “{{table}}”.
  throws:
    all: Rolls
    each: Or tap each die that you rolled
    back: Take back the last die
    left_one: '{{count}} to go'
    left_other: '{{count}} to go'
    howManyCount: '{{name}} ({{faces}}): how many came up?'
    howManyShow: How many dice show {{faces}}?
  procedure:
    title: Step by step
    code: On “{{code}}”
    named: “{{name}}”
    withValue: '{{code}}, where # is {{names}}'
    withValues: '{{code}}, where each # is in turn {{names}}'
    otherwise: 'Otherwise:'
    roll: Roll {{dice}}.
    rollModified: Roll {{dice}}, with its modifiers.
    rollPer: Roll {{dice}} for each point of “{{per}}”.
    rollPerModified: Roll {{dice}} for each point of “{{per}}”, with the modifiers.
    count: '{{name}}: one for each die that shows {{faces}}'
    countTotals: '{{name}}: one for each total of {{faces}}'
    unmodified: 'an unmodified {{faces}}'
    always: always on an unmodified {{faces}}
    never: never on an unmodified {{faces}}
    at-least: at least {{target}}
    at-most: at most {{target}}
    needs: It needs {{need}}
    harder: made harder by the number in the result
    pass: 'If it passes: {{result}}.'
    fail: 'If it fails: {{result}}.'
    read: Read “{{grid}}”
    columns: 'column: {{what}}'
    rows: 'row: {{what}}'
    pair: Sort each side’s dice from the highest down, and compare them in pairs. The higher die wins.
    most: 'Pairs compared, at most: {{most}}.'
    noTies: Nobody wins a tie.
    modified: with its modifiers
    units: '{{name}}: add up the units, each with its own changes'
    rounds:
      each: each unit {{round}}
      alike: units with the same changes added, then {{round}}
      total: the total {{round}}
    least: no unit falls below {{least}}
    call: Resolve “{{table}}”
    result: The result is {{result}}.
    also: Add {{result}} to the result.
