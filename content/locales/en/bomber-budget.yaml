strings:
  budget:
    left: Left
    newTurnHint: 'A new turn: check the date and the weather.'
    fought: What you use in a combat is counted here for you.
    forfeited: 'Not used in time, and lost for combat: {{count}}.'
    overspent: '{{phase}}: your combats used more than the limit.'
    source:
      no-date: Choose the date, or enter the two boxes from your own chart.
      no-row: The chart has no row for this side and date. If yours has, enter its two boxes.
      lost: Enter the two boxes from your own chart. We will remember them.
      confirmed: The chart gives {{pair}}, and the sheet confirms it.
      unconfirmed: We read {{pair}} on the chart. If yours differs, type over it.
      own: 'Your own boxes: {{pair}}.'
    useChart: Use the chart’s {{pair}}
    key: Each pair is box 1/box 2. Bold pairs are confirmed, † marks our reading, and empty boxes are lost.
  guided:
    boxes: '{{side}}, {{date}}, {{weather}}: the boxes read {{boxes}}.'
    case: 'Case {{number}}. {{label}}: {{spent}}.'
    tokens:
      free: For the whole turn
      forfeit: Forfeited
