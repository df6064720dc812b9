glossary:
  direct-fire:
    term: direct fire
    definition: A shot at an enemy unit in range and sight, resolved with two dice.
    aliases: [ranged fire, shoot, shooting, shot, attack, combat, how to fire]
  die-roll:
    term: dice roll
    definition: A throw of two six-sided dice, read singly for the hit and together for the loss.
    aliases: [die roll, 2d6, d6, throw, how many dice]
  hex:
    term: hex
    definition: One six-sided space of the map, and the unit of range.
    aliases: [hexagon, space]
  range:
    term: range
    definition: The hexes to the target, counting its hex and not the firer’s.
    aliases: [distance, count hexes, measure, adjacent, own hex]
    falseFriend: The Spanish sheet says alcance both for this distance and for maximum range.
  maximum-range:
    term: maximum range
    definition: The farthest that a unit can fire.
    aliases: [reach, how far, out of range, in range, Tiger range]
  hit:
    term: hit
    definition: A shot with both dice above the range; it pins a moving unit but is not always a loss.
    aliases: [to hit, to-hit number, roll needed, each die, accuracy, chance to hit]
  miss:
    term: miss
    definition: A shot with at least one die not above the range; it has no effect.
    aliases: [missed, fail, no effect]
  loss:
    term: loss
    definition: Damage from a hit whose dice total at least defence plus range.
    aliases: [damage, casualties, step loss, penetrate, penetration, sum, total, tie]
  defence:
    term: defence
    definition: The green number on a counter, which is added to the range to see whether a hit is a loss.
    aliases: [defense, defence strength, defence factor, armour, armor, green number, protection]
  counter:
    term: counter
    definition: The playing piece of a unit, with a fresh side and a spent side.
    aliases: [piece, chit, token]
  anti-tank-gun:
    term: anti-tank gun
    definition: The Soviet gun in the example, with defence 5 when fresh.
    aliases: [AT gun, ATG, antitank]
  spent:
    term: spent
    definition: Flipped to its damaged side after one loss.
    aliases: [flip, flipped, reduced, damaged, back of the counter, fresh]
    falseFriend: Here it means damaged, not already activated.
  eliminated:
    term: eliminated
    definition: Removed from the map after a loss taken while spent.
    aliases: [destroy, destroyed, kill, killed, knocked out, dead, second loss]
  opportunity-fire:
    term: opportunity fire
    definition: A shot at an enemy unit as it moves, during the enemy’s activation.
    aliases: [op fire, opfire, reaction fire, overwatch, interrupt movement, enemy turn]
    falseFriend: Not the defensive fire of Alpine Front.
  stack:
    term: stack
    definition: Several units in one hex; when they move together, opportunity fire picks only one.
    aliases: [stacked, pile, group, move together, choose the target]
  pinned:
    term: pinned
    definition: Stopped by a hit while moving; the unit may still fire.
    aliases: [pin, pin marker, pinning, suppressed, suppression, immobilised, halted]
  pin-removal:
    term: pin removal
    definition: Taking off all pin markers; by our ruling, as the next activation starts.
    aliases: [unpin, remove pins, how long a pin lasts, pin ends]
  return-fire:
    term: return fire
    definition: Firing back in your own activation, which pinned and spent units may do.
    aliases: [shoot back, fire while pinned, can a pinned tank shoot, fire while spent]
  move-and-fire:
    term: move and fire
    definition: Moving first and firing afterwards; the other order is not allowed.
    aliases: [fire then move, shoot and scoot, move after shooting, fire on the move]
  activation:
    term: activation
    definition: One side’s go to move and fire; it is not a whole turn.
    aliases: [activate, own activation, shots per activation, fire twice, rate of fire, ROF]
  line-of-sight:
    term: line of sight
    definition: A view from firer to target that no terrain blocks.
    aliases: [LOS, line of fire, visibility, see the target, blocked, obstacle]
  terrain:
    term: terrain
    definition: What a hex holds; the sheet does not give its effects.
    aliases: [cover, woods, forest, town, hill, buildings, terrain modifier]
  turn:
    term: turn
    definition: One round of play; the sheet does not give its sequence.
    aliases: [sequence of play, phases, turn order, initiative, who goes first]
  close-combat:
    term: close combat
    definition: Fighting at close quarters; the sheet gives no rule for it.
    aliases: [melee, close assault, overrun, ramming]
  indirect-fire:
    term: indirect fire
    definition: Fire at a target that the firer cannot see; the sheet does not cover it.
    aliases: [mortar, off-map artillery, smoke, air strike]
  facing:
    term: facing
    definition: The direction in which a unit points; the sheet does not cover it.
    aliases: [flank, side armour, rear armour, arc of fire, turret]
  recovery:
    term: recovery
    definition: Bringing a spent unit back to fresh; the sheet does not cover it.
    aliases: [rally, repair, refit, flip back]
  weather:
    term: weather
    definition: Conditions such as rain, fog or snow; the sheet gives no rule for them.
    aliases: [rain, snow, fog, mud, winter, night, weather roll]
  supply:
    term: supply
    definition: Keeping units provided for; the sheet does not cover it.
    aliases: [supply line, out of supply, OOS, logistics, ammunition, ammo, isolated]
  stacking-limit:
    term: stacking limit
    definition: How many units may share a hex; the sheet does not say.
    aliases: [stacking, overstacking, units per hex, maximum stack]
  zone-of-control:
    term: zone of control
    definition: A unit’s hold on the hexes around it; the sheet does not cover it.
    aliases: [ZOC, EZOC]
  movement-allowance:
    term: movement allowance
    definition: How far a unit may move; the sheet does not say.
    aliases: [movement points, MP, movement cost, speed, roads]
  victory:
    term: victory conditions
    definition: How the game is won; the sheet does not say.
    aliases: [victory points, VP, how to win, scoring, end of the game]
  set-up:
    term: set-up
    definition: Placing the units before play; the sheet does not cover it.
    aliases: [setup, deployment, scenario, starting positions, reinforcements, replacements]
  repeated-fire:
    term: repeated opportunity fire
    definition: One opportunity shot for each hex that an enemy enters in range and in sight.
    aliases:
      [
        op fire every hex,
        how often op fire,
        op fire limit,
        fire again at a moving unit,
        how many shots at a moving unit,
      ]
  stationary-target:
    term: stationary target
    definition: A unit that is not moving when it is hit, and so is not pinned.
    aliases: [stationary unit pinned, pin ignored, pin a unit that did not move, parked]
