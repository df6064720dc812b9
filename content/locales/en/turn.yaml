strings:
  pages:
    turn:
      title: Turn tracker
      description: Keeps your place in the turn, and says whose go it is.
  sequence:
    yes: Yes
    no: No
    play:
      simultaneous: both at once
      alternating: in turns
    erratum: has an erratum
    playerTurns: Player turns
    playerTurn: Player turn
    optional: optional
    starts: '{{side}} first'
    turn: Turn {{turn}}
    span: Turns {{from}}–{{to}}
    side:
      first: the side that goes first
      second: the side that goes second
      other: the opponent
    repeat:
      then: '{{before}}, then {{side}}'
      by-initiative: each side, in order of initiative
      at-will: may be repeated
      times_one: once
      times_other: '{{count}} times'
    when:
      turn: on turn {{list}}
      turns: on turns {{list}}
      from: from turn {{turn}}
      odd: on odd turns
      even: on even turns
      first: on the first turn
      last: on the last turn
      named: on “{{name}}” turns
      every_one: every turn ({{list}}…)
      every_other: every {{count}} turns ({{list}}…)
      months: in {{list}}
      except: not {{turns}}
      scenarios: 'only in: {{list}}'
  flow:
    label: Flow chart of phase {{phase}}
    test: Order test passed?
    attack: Does it attack?
    noGoTo: 'No: {{step}}'
    reaction: A passed reaction test leaves its order pending.
    keep: Player A only, once a turn.
    kept: 'Success: A again, from {{step}}'
    notKept: Failure, or no roll
    resume: 'Pending order: only {{steps}}.'
    inFull: 'Or a full activation: {{steps}}.'
    more: 'Any left: back to {{step}}'
    allDone: All have acted
    turnEnds: End of the turn
    whole: Flow chart of the turn
    phaseEnds: End of the phase
    again:
      each-side: Once more for the next side
      at-will: Again, if the player wishes
      times_one: Once in all
      times_other: Again, {{count}} times in all
  turnExample:
    label: Example turn
    open: Open the tracker at this point
  tracker:
    label: Turn tracker
    withoutJs: The tracker needs JavaScript.
    readSteps: Read the steps instead.
    turn: Turn {{turn}}
    turnOf: Turn {{turn}} of {{turns}}
    upcoming: Coming up
    both: Both players
    starts: In turns, {{side}} first
    all: All players
    during: '{{who}} (player turn: {{side}})'
    notNow: not this turn
    read: Read the rule
    resolve: 'Resolve: {{table}}'
    first: player A
    second: player B
    sides:
      0: Side 1
      1: Side 2
    formation: Formation {{numeral}}
    states:
      free: yet to act
      pending: order pending
      acting: acting now
      done: has acted
    roll:
      label: 'Roll to keep the initiative:'
      unused: unused
      spent: spent
    ask:
      initiative: Who goes first?
      optional: Play “{{phase}}”?
      pick: Which formation acts?
      test: Did it pass its order test?
      attack: Does it attack?
      reaction: '{{side}}: does an attacked formation react?'
      reaction-test: Did it pass its reaction test?
      keep: Roll to keep the initiative?
    answers:
      next: Next
      endTurn: End the turn
      handOver: Over to {{side}}
      again: Play the phase again
      activate: Activate {{formation}}
      resume: '{{formation}}: pending order'
      optional:
        play: Yes
        skip: No, skip the phase
      test:
        no-attack: Passed, no attack
        attack: Passed, attacks
        passed: Passed
        failed: Failed
      attack:
        no-attack: No attack
        attack: It attacks
      reaction:
        next: No, go on
      reaction-test:
        passed: Passed
        failed: Failed
      keep:
        no-roll: No roll
        kept: Rolled and kept it
        not-kept: Rolled and failed
    undo: Undo
    redo: Redo
    undone: 'Undone: {{what}}'
    redone: 'Redone: {{what}}'
    deeds:
      choice: “{{answer}}” at {{step}}
      join: adding {{formation}} ({{side}})
      leave: removing {{formation}} ({{side}})
      name: renaming {{name}}
      turns: changing the number of turns
      turn: going to turn {{turn}}
      scenario: picking the scenario
      end: ending the game
      game: starting a new game
    endGame: End the game
    newGame: New game
    again:
      question: Put this game aside and set up a new one?
      yes: Yes, set up a new game
      no: Cancel
    over: The game is over.
    broken: 'The saved game no longer fits the sequence of play: only {{played}} of its {{all}} choices can be replayed. It is kept whole, whichever you choose.'
    salvage: Go on from there
    trial: You are trying out the example. Your own game is untouched.
    leaveTrial: Go to my game
    setup:
      title: Armies and turns
      plain: Sides and turns
      scenario: Scenario
      goTo: Go to the start of a turn
      last: Last turn
      start: Start
      done: Back to the game
      side: Name of side {{number}}
      name: 'Name: {{formation}}'
      add: Add a formation
      remove: Remove {{formation}}
      turns: Number of turns
      noLimit: No limit
      badTurns: Type a whole number from {{min}} to {{max}}, or leave it empty.
  paper:
    steps: The turn
    flow: Who acts next
    length: Length of the game
