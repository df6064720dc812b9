format: 1
sections:
  - id: combat
    table: combat
    covers: [edges]
    rules:
      odds: [strength-changes, above-7-to-1, off-table]
      die: [d10, end-rows]
  - id: blitzkrieg
    table: blitzkrieg
    # They are the combat table's, and are printed here when that is left out.
    modifiers: []
    covers: [edges, requires]
    rules:
      blitzkrieg: [armour-types]
      blitzkrieg-odds: [above-7-to-1, blitz-air, air-adds-up, d10, blitz-modifiers]
  - id: movement
    charts: [movement, impulse-2]
  - id: bombers
    charts: [bombers]
    rules:
      weather: [weather-chart]
      boxes: []
