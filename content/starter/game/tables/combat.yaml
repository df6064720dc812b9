# yaml-language-server: $schema=../../../schemas/table.json
# How to read combat.tsv, which opens in any spreadsheet.
dice: 1d6
inputs: [attack, defence, terrain, river, guns]

columns:
  ratio: [attack, defence]
  # Column shifts: minus is left. Each id names a string under "modifiers".
  shift:
    - { id: woods, by: -1, when: { terrain: woods } }
    - { id: town, by: -2, when: { terrain: town } }
  # Past each end: nearest, unavailable, or a fixed result.
  below: { result: A2 }
  above: nearest

rows:
  roll: total
  # Die modifiers. The end rows are open (..1 and 6..), so no roll falls off the table.
  add:
    - { id: river, by: -1, when: { river: true } }
    - { id: guns, by: 1, per: guns }
