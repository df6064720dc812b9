glossary:
  hex:
    term: hex
    definition: One space of the map; retreats and advances are counted in hexes.
    aliases: [hexagon, hexes, map space]
  counter:
    term: counter
    definition: A playing piece that stands for a unit or a bomber.
    aliases: [piece, chit, token, marker]
  turn:
    term: turn
    definition: A round of play, made up of two impulses.
    aliases: [game turn, round]
  impulse:
    term: impulse
    definition: One of the two parts of a turn, each with its own weather.
    aliases: [impulses, pulse, how many impulses]
  chart:
    term: chart
    definition: A grid in which you look up a result or an allowance.
    aliases: [table, player aid, reference sheet, source, Russia Besieged]
    falseFriend: The Spanish sheet’s “Carta” is a chart, not a card.
  combat-table:
    term: combat results table
    definition: The table that turns the odds and a die roll into a result.
    aliases: [CRT, combat table, combat chart, resolve an attack, resolve combat]
  odds:
    term: odds
    definition: Attack strength against defence strength, rounded down to a column.
    aliases:
      [
        ratio,
        odds ratio,
        combat ratio,
        force ratio,
        rounding,
        round down,
        fractions,
        which column,
        calculate odds,
      ]
    falseFriend: Here odds are a ratio of strengths, not the chance of a result.
  strength:
    term: strength
    definition: The attack or defence value that goes into the odds.
    aliases:
      [
        combat factor,
        attack factor,
        defence factor,
        defense strength,
        combat strength,
        strength points,
        SP,
      ]
  die-roll:
    term: die roll
    definition: One throw of a ten-sided die; by our ruling, its 0 counts as 10.
    aliases: [dice, d10, 1d10, ten-sided, throw, zero, which die, natural roll]
  column-shift:
    term: column shift
    definition: A move to another odds column; right favours the attacker.
    aliases: [shift, shifts, odds shift, shift right, 1R, 2R]
    falseFriend: A shift changes the column; a die roll modifier changes the row.
  modifier:
    term: die roll modifier
    definition: A number added to the roll or subtracted from it.
    aliases: [DRM, DRMs, modifiers, mods, bonus, penalty, plus one, minus one]
  air-support:
    term: air support
    definition: Bombers that shift an attack to the right.
    aliases: [aircraft, planes, air power, air strike, ground support, CAS, air shift, Luftwaffe]
  stuka:
    term: Stuka
    definition: A German bomber, worth one column to the right.
    aliases: [Stukas, Ju 87, dive bomber]
  shturmovik:
    term: Shturmovik
    definition: A Soviet bomber, worth two columns to the right.
    aliases: [Sturmovik, Stormovik, Shturmoviks, Il-2]
  terrain:
    term: terrain
    definition: The ground in the defender’s hex, which may subtract 1 from the roll.
    aliases: [terrain effects, TEC, cover, clear terrain, open ground, defensive terrain]
  major-city:
    term: major city
    definition: A large city; it subtracts 1 from the roll of an attack on it.
    aliases: [city, cities, town, urban, minor city]
  forest:
    term: forest
    definition: Terrain that subtracts 1 from the roll of an attack on it.
    aliases: [woods, wood, trees]
  swamp:
    term: swamp
    definition: Terrain that subtracts 1 from the roll of an attack on it.
    aliases: [marsh, bog, wetland]
  mountain:
    term: mountain
    definition: Terrain that subtracts 1 from the roll, and where mountain troops count.
    aliases: [mountains, mountain hex]
  river:
    term: river
    definition: Subtracts 1 from the roll when every attacker is across it.
    aliases: [river crossing, across a river, behind a river, cross-river attack]
  field-marshal:
    term: field marshal
    definition: A commander worth +1 to the roll in attack and −1 in defence.
    aliases: [marshal, marshall, leader, general, commander]
  armour:
    term: armour
    definition: Armour adds 1 against a hex of infantry only. A Blitzkrieg is for armour-type units, which the sheet does not list.
    aliases: [armor, armoured, armored, tank, tanks, panzer, panzers]
  infantry:
    term: infantry
    definition: Foot troops; alone in a hex, they give attacking armour +1.
    aliases: [infantry only, lone infantry, foot soldiers]
  mountain-troops:
    term: mountain troops
    definition: Units worth +1 attacking a mountain hex and −1 defending one.
    aliases: [mountain units, mountain infantry, alpine troops, Gebirgsjäger]
  result:
    term: combat result
    definition: The code in a cell of the table, which says who loses steps or retreats.
    aliases: [result codes, legend, key, abbreviations, letters, outcome]
  step:
    term: step
    definition: The measure in which a unit’s losses are counted.
    aliases: [step loss, steps, losses, casualties, damage, reduce, flip]
    falseFriend: D1 here is a step loss and a retreat; in Alpine Front it is a disorganisation point.
  retreat:
    term: retreat
    definition: A move of 1 or 2 hexes away, forced by a combat result.
    aliases:
      [withdraw, fall back, pull back, attacker retreats, defender retreats, how far to retreat]
    falseFriend: In the Spanish sheet, “retirar” can also mean to remove from play.
  exchange:
    term: exchange
    definition: A result in which both sides lose steps and the surviving defenders retreat.
    aliases: [EX, both sides lose, mutual losses]
    falseFriend: X2 is two steps each, not double losses.
  battle-rages:
    term: battle rages
    definition: 'The BR result: each side loses 1 step and nobody retreats.'
    aliases:
      [locked, locked in combat, engaged, contact, stalemate, draw, undecided, combat continues]
    falseFriend: BR means breakthrough in other games, but not here.
  elimination:
    term: elimination
    definition: The loss of all of one side’s units in the combat.
    aliases: [eliminated, destroyed, killed, wiped out, attacker eliminated, defender eliminated]
  surrounded:
    term: surrounded
    definition: Said of a unit that surrenders for good on a result with an asterisk.
    aliases:
      [
        encircled,
        encirclement,
        pocket,
        pocketed,
        cut off,
        asterisk,
        star,
        starred result,
        permanently eliminated,
      ]
  surrender:
    term: surrender
    definition: What befalls units that attack below 1:5, or are surrounded on a starred result; the surrounded leave the game for good.
    aliases:
      [
        capitulate,
        give up,
        automatic surrender,
        minimum odds,
        lowest odds,
        worse than 1:5,
        '1:6',
        '1:7',
        '1:8',
        '1:10',
      ]
  maximum-odds:
    term: maximum odds
    definition: The 7:1 column, which we also use for any higher odds.
    aliases:
      [
        highest odds,
        more than 7:1,
        '8:1',
        '9:1',
        '10:1',
        overrun,
        automatic victory,
        off the table,
        '11:1',
        '12:1',
        '15:1',
        '20:1',
      ]
  blitzkrieg:
    term: Blitzkrieg attack
    definition: An attack by armour-type units alone, on its own table and within set dates.
    aliases: [blitz, lightning war, armour only, tank attack, blitz dates, when can I blitz]
  advance:
    term: advance after combat
    definition: The attacker’s move of 1 to 3 hexes after some Blitzkrieg results.
    aliases: [pursuit, exploit, exploitation, breakthrough, follow up, Aván, plus sign]
  movement-allowance:
    term: movement allowance
    definition: How far a unit may move in an impulse.
    aliases: [MA, MP, movement points, movement factor, speed, how far can I move, first impulse]
  second-impulse:
    term: second impulse
    definition: The second part of a turn, with fixed movement allowances of 0 to 4.
    aliases: [2nd impulse, second movement, Finnish, Finns, Axis allies, Russian movement]
  weather:
    term: weather
    definition: The conditions in each impulse, rolled by the German player at the start of the turn.
    aliases: [weather roll, weather chart, weather table, climate, who rolls weather]
  clear-weather:
    term: clear weather
    definition: Weather that allows full movement in impulse 1.
    aliases: [good weather, fair, dry, sunny]
  light-mud:
    term: light mud
    definition: Weather that limits movement to 4 in impulse 1.
    aliases: [partial mud, lt mud, thaw]
  mud:
    term: mud
    definition: Weather that limits movement to 2 in impulse 1.
    aliases: [muddy, rasputitsa, heavy mud, rain]
  snow:
    term: snow
    definition: Weather that halves movement in impulse 1, rounding up.
    aliases: [winter, snowy, half movement, halved, round up]
  bomber:
    term: bomber
    definition: A Stuka or Shturmovik counter; months, year and weather set how many may fly.
    aliases: [bomber availability, how many planes, sorties, missions, air units, flown]
    falseFriend: The Spanish sheet’s “bombardeos” (raids) means these bombers, not artillery fire.
  box:
    term: box
    definition: One of the two figures under a weather in a bomber chart, one for each impulse.
    aliases: [first box, second box, bomber limit, bomber cap]
  may-dec:
    term: May–December chart
    definition: The bomber chart on which box 1 limits the turn.
    aliases: [May, June, July, August, September, October, November, December, summer, autumn]
  jan-apr:
    term: January–April chart
    definition: The bomber chart on which box 2 limits the turn.
    aliases: [January, February, March, April, spring]
  unused-bombers:
    term: unused bombers
    definition: Bombers that fly in neither impulse; they are lost for combat but organise as normal.
    aliases: [unflown, leftover bombers, spare planes, save bombers, carry over, organize]
  supply:
    term: supply
    definition: Not covered by the sheet; see the game’s rulebook.
    aliases: [out of supply, OOS, supply line, unsupplied, logistics, isolated, attrition]
  stacking:
    term: stacking
    definition: How many units may share a hex; not covered by the sheet.
    aliases: [stack, stacking limit, overstacked, units per hex]
  zone-of-control:
    term: zone of control
    definition: Not covered by the sheet; see the game’s rulebook.
    aliases: [ZOC, EZOC, ZOCs]
  forced-attack:
    term: forced attack
    definition: An attack that must be made; the sheet does not say when.
    aliases: [mandatory attack, compulsory combat, must attack, soak off]
  loss-allocation:
    term: loss allocation
    definition: Choosing the units that lose steps; not covered by the sheet.
    aliases: [who chooses losses, assign losses, distribute losses]
  retreat-path:
    term: retreat path
    definition: The hexes through which a unit retreats; not covered by the sheet.
    aliases: [cannot retreat, blocked retreat, retreat direction, retreat route]
  movement-cost:
    term: movement cost
    definition: What it costs to enter a hex; not covered by the sheet, nor are rail and sea moves.
    aliases: [terrain cost, rail, railway, railroad, train, road, sea, naval, strategic movement]
  reinforcements:
    term: reinforcements
    definition: New or rebuilt units; not covered by the sheet.
    aliases: [replacements, rebuild, refit, new units, production]
  sequence-of-play:
    term: sequence of play
    definition: The order of a turn; the sheet does not give it in full.
    aliases: [SOP, turn order, phases, who goes first]
  set-up:
    term: set-up
    definition: Placing the units before play; not covered by the sheet.
    aliases: [setup, deployment, scenario, starting positions, order of battle]
  victory:
    term: victory conditions
    definition: How the game is won; not covered by the sheet.
    aliases: [win, winner, winning, victory points, VP, end of the game]
  modified-roll:
    term: modified roll
    definition: The die plus its modifiers, which gives the row; past −1 or 11, our ruling is to use the end row.
    aliases: [net roll, roll of 12, roll of 13, negative roll, last row, missing row]
