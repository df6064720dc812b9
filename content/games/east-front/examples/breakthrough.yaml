# The position and the counters are made up. The combat is that of blitzkrieg.yaml.
kind: replay
table: blitzkrieg
map:
  shape: flat
  from: 0101
  to: 0603
  invented: true
  terrain:
    forest: [0101, 0501]
    city: 0602

figures: strength
units:
  a: { name: A, side: german, hex: 0202, symbol: armour, figures: 9, reduced: 5 }
  b: { name: B, side: german, hex: 0201, symbol: armour, figures: 8, reduced: 4 }
  c: { name: C, side: soviet, hex: 0302, symbol: infantry, figures: 4, reduced: 2 }
  stuka: { name: Stuka, side: german, hex: 0302, symbol: aircraft, small: true }

steps:
  - id: spearhead
    actions:
      - { do: point, at: [a, b] }
  - id: blitzkrieg
    actions:
      - do: resolve
        attackers: [a, b]
        defenders: c
        inputs:
          attack: { of: attackers, figure: strength }
          defence: { of: defenders, figure: strength }
          air: { of: stuka, take: count }
          date: 1942-07
          armourOnly: true
        dice: [8]
        expect: { column: 5 to 1, row: 7..9, result: D2+2 }
      - { do: remove, units: c }
  - id: advance
    actions:
      - { do: withdraw, units: stuka }
      - { do: move, units: [a, b], to: [0302, 0402] }
