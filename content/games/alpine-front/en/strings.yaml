title: Alpine Front
summary: Trench warfare in the mountains, 1916. Bombardment, defensive fire and assault.
sides: { attacker: Attacker, defender: Defender }
groups: { hex: Target hex, approach: Approach, morale: Morale, firers: Firing units }
inputs:
  attack: { label: Attack }
  defence: { label: Defence }
  fire:
    label: Kind of fire
    options: { bombardment: Bombardment, defensive: Defensive fire }
  firepower: { label: Firepower }
  cover:
    label: Cover
    options: { none: None, village: Village, wood: Wood }
  trench: { label: Trench level }
  highMountain: { label: High mountain }
  climb: { label: Levels climbed }
  river: { label: All across a river }
  cliff: { label: All across a cliff }
  attackerMorale: { label: Attacker’s morale }
  defenderMorale: { label: Defender’s morale }
  adjacentInfantry: { label: Adjacent infantry }
  higher: { label: Firing from above }
  firerTrench: { label: Firers’ trench, hint: 'If their levels differ, use the lowest.' }
  mountainArtillery: { label: Mountain artillery only }
  offTable:
    label: Odds beyond the table
    options: { extend: Count on, stop: Stop at the edge }
modifiers:
  trench: { label: Trench, rule: Each trench level in the defender’s hex }
  climb:
    label: Climb
    rule: Each terrain level climbed; from several hexes, the case best for the defender
  river: { label: River, rule: All the attackers cross a river }
  defender-terrain:
    label: Terrain
    rule: The defender is in a village, a wood or high mountain (once only)
  cliff: { label: Cliff, rule: All the attackers cross a cliff hexside (mountain units only) }
  defender-morale:
    label: Defender’s morale
    rule: Each level of current morale of the unit that the defender chooses
  attacker-morale:
    label: Attacker’s morale
    rule: Each level of current morale of the unit that the attacker chooses
  target-trench:
    label: Trench
    rule: Each trench level in the target hex (not for defensive fire)
  cover: { label: Cover, rule: The target is in a village or a wood }
  high-mountain:
    label: High mountain
    rule: The target is in high mountain, level 8 (not for defensive fire)
  higher:
    label: Higher ground
    rule: Defensive fire by adjacent infantry, with at least one firer higher than the target
  firer-trench:
    label: Firers’ trench
    rule: Defensive fire by adjacent infantry, each level of the firers’ trench (the lowest, if they differ)
legend:
  '#': A number in front is the steps lost by the hex in total, not by each unit.
  'D#': 'Disorganisation points for each unit: D2 is two points.'
  R: The units must retreat from their hex.
  T: Any trench in the hex drops one level, unless only mountain artillery fired.
  '*': 'Roll one more die, unmodified: 1–3 is D1 and 4–6 is no effect.'
orders:
  lose-steps_one: The target loses {{count}} step in total.
  lose-steps_other: The target loses {{count}} steps in total.
  disorganise_one: Each unit takes {{count}} disorganisation point.
  disorganise_other: Each unit takes {{count}} disorganisation points.
  retreat: Every unit retreats from its hex.
  trench-ignored: Only mountain artillery fired, so the T is ignored.
  trench-down: The trench drops one level.
  trench-if-any: Any trench in the target hex drops one level.
meanings:
  lose-steps: Loses steps
  disorganise: Is disorganised
  retreat: Retreats
  trench-down: The trench drops
short:
  lose-steps_one: '−{{count}} step.'
  lose-steps_other: '−{{count}} steps.'
  disorganise: Disorg. +{{count}} each.
  retreat: Retreats.
  trench-ignored: T is ignored.
  trench-down: Trench −1.
  trench-if-any: Any trench −1.
resolver:
  target: Hex
  newTarget: New hex
followUps:
  again: The same fire again
chain: { bombardment: Bombardment, defensive-fire: Defensive fire, assault: Assault }
notes:
  row-1-at-2-5-to-1:
    title: On a 1 at 2.5:1, the attacker’s D1 may be 1D1
    text: The sheet prints D1, and so do we. 1D1 is likelier, since the same roll costs the attacker a step at the better odds of 3:1, and so does the better roll of 2 at 2.5:1.
  row-1-at-5-to-1:
    title: On a 1 at 5:1, the defender’s 1D1R may be 1D2R
    text: The sheet prints 1D1R, and so do we. 1D2R is likelier, since the cells on the same diagonal (a 2 at 4:1, a 3 at 3.5:1, a 4 at 3:1) all give it.
  no-t-at-36:
    title: Column 36+ may have lost its T
    text: The sheet prints no T in this column, and neither do we. The neighbouring cells and the diagonals predict one on rolls of 1–4 and 6, so the edge of the page may have been cropped.
  row-6-at-9-11:
    title: On a 6 at 9–11, no effect may be *
    text: The sheet prints no effect, and so do we. An asterisk is likelier, since every other cell on that diagonal has one.
  odds-round-down:
    title: Odds round down, in the defender’s favour
    text: The sheet does not say how to round. We take the highest column that is not above the true ratio, so 10 against 11 is 1:1.25. Strengths are above zero and may be fractions.
  shifts-netted:
    title: Shifts are netted before the table’s edge applies
    text: The sheet makes all shifts cumulative but gives no order for them. We set left against right, move the column by the difference, and apply the edge once, at the end.
  off-table:
    title: Odds beyond the table count on before they are shifted
    text: The sheet does not say where such odds start. By default the columns carry on (6:1, 7:1… and 1:2.25, 1:2.5…), so 8:1 with three shifts left is 5:1. With “Stop at the edge” that assault starts at 5:1 and ends at 3:1, and odds below 1:2 take the automatic result whatever the shifts.
  firepower-rounds-down:
    title: Fractions of firepower round down
    text: The columns are whole numbers and the sheet is silent on fractions. We drop the fraction from the total, so 8.5 fires on 6–8.
  bombardment-edges:
    title: Shifts stop at 0 and at 36+
    text: The sheet does not say what lies past the ends of this table, so we keep the end column. Any total of 36 or more starts from 36+, so 50 with one shift left fires on 31–35.
  cover-sign:
    title: A village or wood shifts fire one column left
    text: Our copy of the sheet has lost the sign of this shift, and the line speaks of the defender. We read −1, as in an assault, and apply it to the target’s hex in both kinds of fire.
  mountain-artillery-defends:
    title: Mountain artillery alone ignores T in defensive fire too
    text: The sheet makes this exception for bombardment and is silent on defensive fire. The two share one table and one key, so we apply it to both.
  retreat-rule:
    title: The retreat rule is not on the sheet
    text: The sheet only points to rule 13.4.5 of the game’s rulebook. Look there for how far and where units retreat, and for what happens if they cannot.
  disorganisation-effects:
    title: The effects of disorganisation are not on the sheet
    text: The sheet says how many points each unit takes, but not what they do or how they are removed. See the game’s rulebook.
  morale-scale:
    title: The morale scale is not on the sheet
    text: The sheet gives one shift for each level of current morale, but not the levels or what changes them. Take the figure from your own game.
tables:
  bombardment: { name: Bombardment and defensive fire, rows: Die, columns: Firepower }
  assault:
    name: Assault
    rows: Die
    columns: Odds
    groups: { hex: Defender’s hex }
    orders:
      lose-steps_one: Loses {{count}} step, from the unit whose morale counted.
      lose-steps_other: Loses {{count}} steps in total, the first from the unit whose morale counted.
