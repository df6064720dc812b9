strings:
  replay:
    label: Worked example
    reconstructed: Reconstructed map
    invented: Invented position
    losses: 'Losses: {{losses}}'
    whole: Show the whole map
    inWords: The map in words
    map:
      hex: hex {{hex}}
      square: square {{hex}}
      reduced: reduced
      removed: taken off the map
      defence: defence {{defence}}
      noDefence: defence unknown
      spent: spent
      pinned: pinned
      eliminated: eliminated
      range: range {{range}} ({{unit}})
    activate: 'New activation: {{side}}.'
    unpin: The pin markers come off.
    move: '{{unit}}: moves to {{hex}}.'
    flip: '{{unit}}: is flipped.'
    restore: '{{unit}}: is flipped back.'
    remove: '{{unit}}: is taken off the map.'
    withdraw: '{{unit}}: leaves the map.'
    change: '{{unit}}: now has {{figures}}.'
    mark: '{{unit}}: gets the marker “{{marker}}”.'
    unmark: '{{unit}}: loses the marker “{{marker}}”.'
    point: 'Pointed out: {{at}}.'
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
    unfired: '{{unit}} → {{target}}: this shot was not fired earlier, so there is no roll to check.'
    unchanged: '{{target}} stays as it was: {{state}}.'
    open: Over to you
    unrolled: Before the roll
    noResult: No result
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
      more: This roll calls for dice that the example does not give. Pick them.
    reaches_one: '{{unit}}: does it reach {{count}} hex?'
    reaches_other: '{{unit}}: does it reach {{count}} hexes?'
    answers:
      'true': Yes
      'false': No
    whatIf: What if?
    invite: Change a die, and play follows from there.
    try: Change a die to see the real result.
    follows: The result is the same, so the example goes on as written.
    stopped: The example stops here
    leaves: The example goes on from “{{result}}”, so it no longer follows. Your result is not applied to the map.
    left: The example no longer follows from your dice, so the map stays as it was.
    changed: This is your own line of play.
    reset: Back to the example
    waits: This step depends on a question that is still open in “{{step}}”.
    failed: The what-ifs could not be loaded, so this is the example as written. Check your connection.
    answer: Answer it
    badDice: The link gives a roll that these dice cannot show, so it is ignored.
    resolver: Open this shot in the resolver
  board:
    between: between {{one}} and {{other}}
    terrain:
      forest: Forest
      woods: Woods
      town: Town
      village: Village
      city: City
      fort: Fort
      hill: Hill
      rough: Rough ground
      mountain: Mountain
      swamp: Swamp
      desert: Desert
      water: Water
      river: River
      stream: Stream
      ridge: Ridge
      wall: Wall
      road: Road
      track: Track
      railway: Railway
  guided:
    resolver: Open it in the resolver
