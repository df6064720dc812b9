title: East Front
summary: Germany against the Soviet Union, 1941–1945. Combat, Blitzkrieg, movement and bombers.
sides: { attacker: Attacker, defender: Defender }

inputs:
  side: { label: Attacking side, options: { german: German, soviet: Soviet } }
  date: { label: Date }
  impulse: { label: Impulse, options: { '1': 1st, '2': 2nd } }
  attack: { label: Attack }
  defence: { label: Defence }
  terrain:
    label: Terrain
    options: { clear: Clear, city: Major city, forest: Forest, swamp: Swamp, mountain: Mountain }
  air: { label: Stukas or Shturmoviks }
  armourOnly: { label: Armour-type units only }
  armourVsInfantry: { label: Armour v infantry only }
  attackerMarshal: { label: Attacking marshal }
  attackerMountain: { label: Mountain troops attack }
  river: { label: All attack across a river }
  defenderMarshal: { label: Defending marshal }
  defenderMountain: { label: Mountain troops defend }
  surrounded: { label: Loser surrounded }
  offTable:
    label: Odds below 1:5
    hint: Counting on lets bombers lift 1:6 or worse onto the table. Stopping means surrender, whatever the shifts.
    options: { extend: Count on, stop: Stop at the edge }
  blitzModifiers:
    label: Die modifiers in a Blitzkrieg
    hint: The sheet does not say whether they apply. If you use them, the roll stays within 1 to 10.

modifiers:
  stuka: { label: Stuka, rule: Each Stuka in a German attack }
  shturmovik: { label: Shturmovik, rule: Each Shturmovik in a Soviet attack }
  attacker-marshal: { label: Attacking marshal, rule: The attacker has placed a field marshal }
  armour: { label: Armour, rule: Armour attacks a hex that holds only infantry }
  attacker-mountain: { label: Mountain troops attack, rule: Mountain troops attack a mountain hex }
  defender-marshal: { label: Defending marshal, rule: The defender has placed a field marshal }
  defender-mountain: { label: Mountain troops defend, rule: Mountain troops defend a mountain hex }
  river: { label: River, rule: Every attacker is across a river }
  city: { label: Major city, rule: The defender is in a major city }
  forest: { label: Forest, rule: The defender is in a forest }
  swamp: { label: Swamp, rule: The defender is in a swamp }
  mountain: { label: Mountain, rule: The defender is in a mountain hex }

legend:
  AE*: Every attacking unit is eliminated. Those that were surrounded surrender at once and never return.
  AE: Every attacking unit is eliminated.
  'A#': 'The attacker loses # steps. Any survivors must retreat 2 hexes.'
  AR: Every attacking unit retreats 1 or 2 hexes.
  BR: The battle rages. Each side loses 1 step and nobody retreats. In impulse 1, the units stay locked in combat for impulse 2.
  'X#': 'Exchange. Each side loses # steps. Any surviving defenders retreat 1 or 2 hexes.'
  DR: Every defending unit retreats 2 hexes.
  'D#': 'The defender loses # steps. Any survivors must retreat 2 hexes.'
  DE: Every defending unit is eliminated.
  DE*: Every defending unit is eliminated. Those that were surrounded surrender at once and never return.
  '+#': 'After the result before the plus sign, the attacker advances # hexes. So D1+2 is D1 and then an advance of two hexes.'
  surrender: Units forced to attack at less than 1:5 surrender, with no roll.
names: { surrender: Surrender }

orders:
  eliminated: Every unit is eliminated.
  surrounded-surrender: Surrounded units surrender and leave the game for good.
  check-surrounded: If any were surrounded, they surrender and leave the game for good.
  lose-steps_one: Loses {{count}} step.
  lose-steps_other: Loses {{count}} steps.
  survivors-retreat-two: Any survivors must retreat 2 hexes.
  survivors-retreat-one-or-two: Any survivors retreat 1 or 2 hexes.
  retreat-one-or-two: Every unit retreats 1 or 2 hexes.
  retreat-two: Every unit retreats 2 hexes.
  lose-one-and-stay: Loses 1 step and does not retreat.
  locked: The units stay locked in combat for impulse 2.
  advance_one: Then advances {{count}} hex.
  advance_other: Then advances {{count}} hexes.
  surrender: Every attacking unit surrenders, with no roll.

meanings:
  lose-steps: Loses some steps
  lose-one-and-stay: Loses some steps
  eliminated: Is eliminated
  survivors-retreat-two: Retreats
  survivors-retreat-one-or-two: Retreats
  retreat-one-or-two: Retreats
  retreat-two: Retreats
  advance: Advances
  surrender: Surrenders

short:
  eliminated: All eliminated.
  surrounded-surrender: Surrounded units surrender for good.
  check-surrounded: Any surrounded surrender for good.
  survivors-retreat-two: Retreats 2 hexes.
  survivors-retreat-one-or-two: Retreats 1–2 hexes.
  retreat-one-or-two: Retreats 1–2 hexes.
  retreat-two: Retreats 2 hexes.
  lose-one-and-stay: Loses 1 step, stays.
  locked: Locked for impulse 2.

requires:
  armour-only: Only armour-type units may make a Blitzkrieg attack.
  german-dates: The Germans may make Blitzkrieg attacks only from 1941 to August 1943.
  soviet-dates: The Soviets may make Blitzkrieg attacks only from March 1944 to June 1945.

notes:
  row-0-at-6-to-1:
    title: The D1 in row 0 at 6:1 may be a misprint
    text: The sheet prints D1, and so do we. Nowhere else in this table does D1 follow X2, so X2 or D2 is likelier. Check your chart.
  d10:
    title: The die is a d10, and a face marked 0 is 10
    text: The sheet names a d10 only for the weather and never mentions its 0. The Blitzkrieg rows run from 1 to 10, so we use that die on both tables and read 0 as 10. Only modifiers lead to row 0 of the combat table.
  off-table:
    title: Odds count on below 1:5 before bombers shift them
    text: The sheet does not say whether bombers can save an attack at less than 1:5. We count on (1:6, 1:7…), shift, and only then check for surrender, so 1:6 with a Stuka is 1:5. With “Stop at the edge”, such attacks surrender whatever the shifts.
  above-7-to-1:
    title: Odds above 7:1 use the 7:1 column
    text: Both tables end at 7:1 and the sheet says nothing of higher odds. We use the last column, and you still roll.
  end-rows:
    title: A roll below −1 or above 11 uses the end row
    text: Modifiers can carry the roll off the combat table, and the sheet does not say what happens then. We use the nearest row.
  air-adds-up:
    title: Shifts from several bombers add up
    text: The sheet gives the shift for one counter and states no limit for one attack. We add them, so two Stukas shift two columns.
  one-terrain:
    title: Only one terrain counts in a hex
    text: The sheet lists major city, forest, swamp and mountain without saying whether they combine. We count one of them. A river is counted separately.
  mountain-troops-add:
    title: Mountain troops count on top of the terrain
    text: The sheet lists the troops and the terrain on separate lines, so we apply both. Mountain troops defending a mountain hex give −2 in all.
  blitz-air:
    title: Bombers shift the column in a Blitzkrieg too
    text: The sheet does not tie air shifts to one table. We count them along the combat table’s columns (1:2, 1:1, 2:1, 3:1), so 2:1 with a Stuka reaches 3:1.
  blitz-modifiers:
    title: Die modifiers do not apply to a Blitzkrieg by default
    text: Its rows run exactly from 1 to 10, while the combat table has extra rows for modified rolls. “Die modifiers in a Blitzkrieg” applies them anyway and keeps the roll within 1 to 10.
  slower-units:
    title: Mud never raises a unit’s allowance
    text: For impulse 1 the chart gives all units 4 in light mud and 2 in mud. We read those as limits, so a slower unit keeps its own allowance.
  clear-weather-row:
    title: The clear-weather row is moved back one column
    text: In the scan of the movement chart this row sits one column too far right. We line it up with the other three and change no figure.
  impulse-2-labels:
    title: The nationalities of the impulse 2 columns are our reading
    text: Seven labels survive for eight columns. We read them as German, German, Axis, Finnish, Soviet, Soviet, Axis, Soviet.
  bomber-pairs:
    title: The first two figures of each bomber row belong to the first weather
    text: Each weather heading spanned two boxes. The sheet’s examples confirm this for the German 9/4 of 1941 and 3/4 of 1942, and we read the other rows the same way.
  bomber-turn-cap:
    title: From May to December, box 1 is the limit for the turn
    text: One line of the sheet points to the second column, but its example and its summary both use the first box. We follow those two.
  strength-changes:
    title: The sheet does not say what changes a unit’s strength
    text: Work out the final attack and defence strengths with the game’s rulebook, and enter those.
  armour-types:
    title: The sheet does not list the armour-type units
    text: It allows a Blitzkrieg to units of armour type, without saying which types those are. Check the game’s rulebook.
  impulse-2-types:
    title: The unit types for impulse 2 are lost
    text: The scan does not show which kind of unit each column is for, so we calculate nothing from this grid. Check your own chart.
  impulse-2-snow:
    title: One snow allowance for impulse 2 is lost
    text: The fifth of the eight cells in the snow row is blank in the scan. Take it from your own chart.
  bomber-boxes:
    title: The bomber figures for all other weather are lost
    text: The scan dropped about half of the boxes, so only the first pair of each row can be placed. For any other weather, take the two boxes from your own chart.
  weather-chart:
    title: The weather chart is missing
    text: The sheet has the German player roll a d10 on the weather chart, but does not include that chart. Use the one in your game.

tables:
  combat: { name: Combat results table, rows: Die, columns: Odds }
  blitzkrieg: { name: Blitzkrieg attack table, rows: Die, columns: Odds }
