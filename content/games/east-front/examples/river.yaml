# The position and the counters are made up. The combat is that of combat.yaml.
kind: replay
table: combat
map:
  shape: flat
  from: 0101
  to: 0603
  invented: true
  terrain:
    forest: [0402, 0501, 0403]
    swamp: 0603
  edges:
    river: [0301/0401, 0302/0401, 0302/0402, 0303/0402, 0303/0403]

figures: strength
units:
  a: { name: A, side: german, hex: 0101, symbol: armour, figures: 8, reduced: 4 }
  b: { name: B, side: german, hex: 0103, symbol: armour, figures: 5, reduced: 3 }
  c: { name: C, side: soviet, hex: 0402, symbol: infantry, figures: 2, reduced: 1 }
  d: { name: D, side: soviet, hex: 0402, symbol: infantry, figures: 2, reduced: 1 }
  stuka: { name: Stuka, side: german, symbol: aircraft, small: true }

steps:
  - id: approach
    actions:
      - { do: move, units: a, to: [0201, 0302] }
      - { do: move, units: b, to: [0202, 0303] }
      - { do: move, units: stuka, to: 0402 }
  - id: attack
    actions:
      - do: resolve
        attackers: [a, b]
        defenders: [c, d]
        inputs:
          attack: { of: attackers, figure: strength }
          defence: { of: defenders, figure: strength }
          air: { of: stuka, take: count }
          terrain: forest
          river: true
          armourVsInfantry: true
        dice: [6]
        expect: { column: 4 to 1, row: 5, result: D2 }
  - id: losses
    actions:
      - { do: withdraw, units: stuka }
      - { do: flip, units: [c, d] }
  - id: retreat
    actions:
      - { do: move, units: [c, d], to: [0502, 0602] }
