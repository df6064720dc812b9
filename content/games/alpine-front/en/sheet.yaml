sheet:
  firepower:
    title: Column
    text: 'Total the firepower, find its band and apply every shift. Then roll one die: low is best for the firer. In defensive fire, the attackers are the target.'
  fire-results:
    title: Result
    text: It falls on the target alone. 1D2T is one step lost in total, two disorganisation points for each unit, and one level off the trench.
  odds:
    title: Column
    text: Attack / defence, rounded down to a column. Apply every shift, then roll one die.
  edges:
    title: Off the table
    text: A final column below 1:2 is 1D2R for the attacker, with no roll. Above 5:1, use 5:1.
  both-sides:
    title: Both results apply
    text: 1D2R is one step lost in total, two disorganisation points for each unit, and a retreat.
  first-step:
    title: First step
    text: Each side takes it from the unit whose morale counted.
