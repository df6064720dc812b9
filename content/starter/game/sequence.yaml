# yaml-language-server: $schema=../../schemas/sequence.json
# The turn, for the tracker, the outline and the sheet. A phase takes its title and text from its rule.
format: 1
sides: [blue, red] # In the order in which they play. Their names are in strings.yaml.
lastTurn: 6
calendar: { start: 1745-04, by: 1 month }

phases:
  - repeat: each-side # Blue plays these three, and then Red does.
    phases:
      - movement
      - { rule: combat, table: combat } # It links to the table's resolver too.
      - turns#recovery
  - { rule: victory#winning, turns: last }
