format: 1
sections:
  - id: combat
    table: combat
    rules:
      odds: [strength-changes, above-7-to-1, off-table]
      die: [d10, end-rows]
  - id: blitzkrieg
    table: blitzkrieg
    # The die modifiers apply only by a switch.
    modifiers: []
    rules:
      blitzkrieg: [armour-types]
      blitzkrieg-odds: [above-7-to-1, blitz-air, d10, blitz-modifiers]
  - id: movement
    charts: [movement, impulse-2]
  - id: bombers
    charts: [bombers]
    rules:
      weather: [weather-chart]
      boxes: []
