glossary:
  assault:
    term: assault
    definition: An attack on an enemy hex, resolved by odds and one die.
    aliases: [attack, combat, melee, close combat, storm, charge, fight, how to attack]
  table:
    term: table
    definition: The grid of results; each assault cell has a half for each side.
    aliases:
      [
        chart,
        CRT,
        combat results table,
        assault table,
        cell,
        slash,
        two results,
        top line,
        bottom line,
        white,
        brown,
      ]
  hex:
    term: hex
    definition: One six-sided space of the map.
    aliases: [hexagon, space]
  die-roll:
    term: die roll
    definition: A throw of one six-sided die, which picks the row and is never modified.
    aliases: [dice, d6, 1d6, throw, which die, high or low]
  odds:
    term: odds
    definition: Attack strength against defence strength; by our ruling, rounded down to a column.
    aliases: [ratio, force ratio, combat odds, rounding, round down, round up, which column]
  column-shift:
    term: column shift
    definition: A move of one or more columns on the table; minus is left and plus is right.
    aliases: [shift, modifier, DRM, bonus, penalty, cumulative, terrain effects, left, right]
  trench:
    term: trench level
    definition: How strongly a hex is dug in; each level is one column left against assault or bombardment.
    aliases: [trenches, entrenched, entrenchment, dug in, fortification, fieldworks]
  uphill:
    term: uphill
    definition: Towards a higher terrain level; each level climbed is one column left.
    aliases: [climb, slope, elevation, height, hill, downhill, terrain level, several hexes]
  river:
    term: river
    definition: One column left, but only when all the attackers cross it.
    aliases: [stream, crossing, across water]
  village:
    term: village
    definition: A built-up hex, worth one column left against an assault.
    aliases: [town, buildings, settlement, cover]
    falseFriend: Italian paese is a village here, not a country.
  wood:
    term: wood
    definition: A wooded hex, worth one column left against an assault.
    aliases: [woods, forest, trees]
  high-mountain:
    term: high mountain
    definition: Terrain level 8, worth one column left against assault or bombardment.
    aliases: [peak, summit, level 8, altitude]
  cliff:
    term: cliff hexside
    definition: A hexside that only mountain units may assault across, at three columns left if all the attackers do.
    aliases: [cliff, escarpment, precipice, crag, rock face]
  mountain-unit:
    term: mountain unit
    definition: The only kind of unit that may assault across a cliff.
    aliases: [mountain troops, alpine troops, alpini]
  morale:
    term: morale
    definition: A unit’s current level, worth one column a level to its side in an assault.
    aliases: [morale level, troop quality, lead unit, whose morale]
  automatic-result:
    term: automatic result
    definition: The attacker’s 1D2R, with no roll, when the final odds are below 1:2.
    aliases: [minimum odds, worst odds, less than 1:2, '1:3', '1:4', no roll, auto]
  maximum-odds:
    term: maximum odds
    definition: The 5:1 column, used for any higher final odds.
    aliases: [more than 5:1, over 5:1, last column, '6:1', '7:1', '8:1', overrun, '9:1', '10:1']
  result-code:
    term: result code
    definition: Steps lost, then D and the disorganisation points, then any R or T.
    aliases: [legend, key, abbreviations, letters, what the result means, '#D#R']
  step:
    term: step
    definition: One level of a unit’s strength; results count steps for the whole side, not for each unit.
    aliases: [step loss, losses, casualties, damage, reduce, per unit]
  first-step:
    term: first step
    definition: The loss that must come from the unit whose morale counted.
    aliases: [first loss, who takes the loss, which unit loses, allocate losses, assign casualties]
  disorganisation:
    term: disorganisation point
    definition: What each unit takes from the number after the D.
    aliases: [disorganization, disorganised, disorganized, disruption, disrupted, disorder, DP]
    falseFriend: D1 is one disorganisation point here; in East Front it is a step loss and a retreat.
  retreat:
    term: retreat
    definition: Leaving the hex after a result that ends in R.
    aliases: [withdraw, fall back, pull back, who wins, draw, '13.4.5']
  bombardment:
    term: bombardment
    definition: Artillery fire at a hex, resolved by firepower and one die.
    aliases: [bombard, artillery, arty, barrage, shelling, guns]
  firepower:
    term: firepower
    definition: The firing units’ total, which picks the column of the bombardment table.
    aliases: [fire strength, fire factors, artillery strength, FP, band, fractions]
  asterisk:
    term: asterisk
    definition: 'A result that calls for a second die: 1–3 is D1 and 4–6 is no effect.'
    aliases: [star, reroll, re-roll, second roll, roll again]
    falseFriend: In East Front an asterisk means surrender.
  trench-damage:
    term: trench damage
    definition: The T result, which lowers the target’s trench by one level.
    aliases: [destroy trench, reduce trench, lower trench, letter T]
  mountain-artillery:
    term: mountain artillery
    definition: Artillery that ignores T results when no other kind fires with it.
    aliases: [mountain guns, pack artillery, mountain battery]
  defensive-fire:
    term: defensive fire
    definition: The defender’s fire at the attackers, on the bombardment table with its own shifts.
    aliases: [defender fires, return fire, fire back, reaction fire, DF]
    falseFriend: Not the opportunity fire of Direct Fire.
  adjacent-infantry:
    term: adjacent infantry
    definition: Infantry next to its target; only it gains columns for height and trench in defensive fire.
    aliases: [infantry fire, neighbouring infantry]
  higher-ground:
    term: higher ground
    definition: Any terrain level above the target’s, worth one column right to adjacent infantry’s defensive fire.
    aliases: [high ground, height advantage, firing from above, firing downhill]
  turn:
    term: turn
    definition: One round of play; the sheet does not give its sequence.
    aliases: [sequence of play, phases, turn order, initiative, activation, who goes first]
  counter:
    term: counter
    definition: The playing piece of a unit; the sheet does not give its values.
    aliases: [piece, chit, marker, unit values, combat factors]
  artillery-range:
    term: artillery range
    definition: How far guns can fire; the sheet does not cover it.
    aliases: [LOS, line of sight, spotting, observer, distance]
  digging:
    term: digging trenches
    definition: Building or raising a trench; the sheet does not cover it.
    aliases: [dig in, build trench, repair trench, engineers, maximum trench level]
  rally:
    term: reorganisation
    definition: Removing disorganisation points; the sheet does not cover it.
    aliases: [rally, recover, recovery, reorganize, remove disorganisation]
  advance:
    term: advance after combat
    definition: Entering the hex that the defender has left; the sheet does not cover it.
    aliases: [advance, occupy, take the hex, pursuit, exploitation]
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
  off-table-odds:
    term: off-table odds
    definition: Starting odds above 5:1 or below 1:2, before any shift.
    aliases: [shift before capping, extend the table, extra columns]
  cover:
    term: cover
    definition: A village or a wood in the target’s hex, which shifts fire one column left.
    aliases: [bombard a wood, bombard a village, shell a forest, artillery against a town]
  entrenched-target:
    term: entrenched target
    definition: A target in a trench, which shifts a bombardment one column left for each level.
    aliases: [artillery against a trench, shell a trench, dug-in target]
