format: 1
sections:
  - id: combat
    table: combat
    rules:
      odds: [strength-changes, above-7-to-1, off-table]
      die: [end-rows]
  - id: blitzkrieg
    table: blitzkrieg
    # The die modifiers apply only by a switch.
    modifiers: []
    rules:
      blitzkrieg: []
      blitzkrieg-odds: [above-7-to-1, blitz-air, blitz-modifiers]
  - id: movement
    charts: [movement, impulse-2]
  - id: bombers
    charts: [bombers]
    rules:
      weather: [weather-chart]
      boxes: []
