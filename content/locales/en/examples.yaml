strings:
  replay:
    label: Worked example
    reconstructed: Reconstructed map
    losses: 'Losses: {{losses}}'
    inWords: The map in words
    map:
      hex: hex {{hex}}
      defence: defence {{defence}}
      noDefence: defence unknown
      spent: spent
      pinned: pinned
      eliminated: eliminated
      range: range {{range}} ({{unit}})
    activate: 'New activation: {{side}}.'
    unpin: The pin markers come off.
    move: '{{unit}}: moves to {{hex}}.'
    stay:
      pinned: '{{unit}}: cannot move, because it is pinned.'
      eliminated: '{{unit}}: is no longer on the map.'
      fired: '{{unit}}: cannot move after firing.'
      too-far: '{{unit}}: is not next to the hex that it was heading for.'
      inactive: '{{unit}}: cannot move in the enemy’s activation.'
    range: Range {{range}}
    defence: defence {{defence}}
    standIn: defence {{defence}} (stand-in)
    dice: 'Dice: {{dice}}'
    die: Die {{number}}
    declared: Fire declared
    noShot: No shot
    open: Over to you
    obstacles:
      firer-gone: The firing unit has been eliminated.
      target-gone: The target has already been eliminated.
      no-new-hex: The target has not entered a new hex, so there is no more opportunity fire.
      has-fired: This unit has already fired in this activation.
      out-of-range: The target is beyond its maximum range.
      off-table: The table gives no result for this shot.
    asks:
      reach: The sheet does not say whether this unit can fire that far.
      dice: This shot is not in the printed example. Pick its dice.
      defence: The outcome depends on the defence of the spent side, which the sheet does not give. Enter it.
    reaches_one: '{{unit}}: does it reach {{count}} hex?'
    reaches_other: '{{unit}}: does it reach {{count}} hexes?'
    answers:
      'true': Yes
      'false': No
    whatIf: What if?
    invite: Change a die, and play follows from there.
    changed: This is your own line of play.
    reset: Back to the printed line
    waits: This step depends on a question that is still open in “{{step}}”.
    failed: The what-ifs could not be loaded, so this is the printed line. Check your connection.
    answer: Answer it
    badDice: The link gives a roll that these dice cannot show, so it is ignored.
    resolver: Open this shot in the resolver
  guided:
    resolver: Open it in the resolver
    open: Try it with your own figures
    boxes: '{{side}}, {{date}}, {{weather}}: the boxes read {{boxes}}.'
    case: 'Case {{number}}. {{label}}: {{spent}}.'
    tokens:
      free: For the whole turn
      forfeit: Forfeited
  practice:
    needsScript: Practice needs JavaScript. The tables and the worked examples are complete without it.
    table: Table
    intro: Work it out on the chart.
    score: 'Without a slip: {{right}} of {{done}}'
    situation: The situation
    furtherRoll: Second roll
    ask:
      column: Which column do you read?
      lowest: What does each die need?
      highest: What does the highest die need?
      total: What total is needed?
      result: What is the result?
    offTable: Off the table
    right: 'Right: {{right}}'
    doubtful: '{{given}} is no slip. The chart gives {{right}}, but that is in doubt.'
    ruling: '{{given}} is no slip: it follows the other reading of the rules. Ours gives {{right}}.'
    wrong: Not {{given}}, but {{right}}
    next: Next situation
    resolver: Open it in the resolver
    unknownTable: This game has no table called “{{table}}”. Choose one above.
    noDeal: No situation that this table can resolve came up.
    failed: This table could not be loaded. Check your connection.
