sheet:
  sections:
    movement: Movement
  odds:
    title: Column
    text: Attack / defence, rounded down; then shift. Above 7:1, use 7:1. Below 1:5, the attackers surrender.
  die:
    title: Row
    text: Roll a d10 and add every modifier that applies.
  blitzkrieg:
    title: Armour-type units only
    text: German from 1941 to August 1943; Soviet from March 1944 to June 1945.
  blitzkrieg-odds:
    title: At least 3:1
    text: Round the odds down, shift for bombers, then roll an unmodified d10.
  weather:
    title: Weather
    text: The German player rolls a d10 each turn for both impulses. Each pair below is box 1/box 2.
  boxes:
    title: Limits
    text: Each box caps its own impulse. Bombers over the caps cannot fight but organise as normal.
