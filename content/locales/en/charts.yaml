strings:
  chart:
    damaged: Damaged
    yours: from your own chart
    full: Full
    most: '{{most}} at most'
    round:
      up: '{{share}}, rounded up'
      down: '{{share}}, rounded down'
      nearest: '{{share}}, to the nearest whole'
    year: Side, year
    otherWeather: Other weather
    cap: '{{box}} also limits the whole turn'
    headings: 'Headings that survive, not in line with the figures: {{headings}}.'
  aid:
    undo: Undo
    copyLink: Copy link
    mend: Mend the marked field.
  allowance:
    start: Enter the unit’s number.
  ownGrid:
    complete: Complete it from your own chart
    column: Column {{number}} ({{label}})
    cell: '{{row}}, column {{number}}'
    hint: Name the columns and fill in what is lost. It is saved in this browser, and nothing is calculated from it.
    key: An empty box is lost.
    keyYours: Italics are from your own chart.
  budget:
    left: Left
    newTurn: New turn
    newTurnHint: 'A new turn: check the date and the weather.'
    otherMonths: The date is not in these months.
    source:
      no-date: Choose the date, or enter the two boxes from your own chart.
      no-row: The chart has no row for this side and date. If yours has, enter its two boxes.
      lost: Enter the two boxes from your own chart. We will remember them.
      confirmed: The chart gives {{pair}}, and the sheet confirms it.
      unconfirmed: We read {{pair}} on the chart. If yours differs, type over it.
      own: 'Your own boxes: {{pair}}.'
    useChart: Use the chart’s {{pair}}
    key: Each pair is box 1/box 2. Bold pairs are confirmed, † marks our reading, and empty boxes are lost.
