# The position and the counters are made up. The rolls are those of the three guided examples.
kind: replay
map:
  columns: 5
  rows: 4
  invented: true
  terrain:
    hill: [D1, E1, C2, D2, E2, E3]
    woods: [C2, D1]
    village: A4

figures: [strength, morale]
colours: { attacker: green, defender: grey }
units:
  a: { name: A, side: attacker, hex: B4, symbol: mountain, figures: 8-2, reduced: 4-2 }
  b: { name: B, side: attacker, hex: D4, symbol: infantry, figures: 7-1, reduced: 4-1 }
  guns: { side: attacker, hex: A3, symbol: artillery, figures: { firepower: 27 } }
  c: { name: C, side: defender, hex: C2, symbol: infantry, figures: 7-1, reduced: 4-1 }
  trench: { hex: C2, symbol: trench, small: true, figures: { level: 2 } }

steps:
  - id: position
    actions:
      - { do: point, at: c }
  - id: bombardment
    actions:
      - do: resolve
        table: bombardment
        attackers: guns
        defenders: c
        inputs:
          firepower: { of: attackers }
          trench: { of: trench, figure: level }
          cover: wood
        dice: [1]
        expect: { column: 12..15, row: 1, result: 1D2T }
      - { do: flip, units: c }
      - { do: mark, units: c, marker: two }
      - { do: change, units: trench, figures: { level: 1 } }
  - id: approach
    actions:
      - { do: move, units: a, to: C3 }
      - { do: move, units: b, to: D3 }
  - id: defensive-fire
    actions:
      - do: resolve
        table: bombardment
        attackers: c
        defenders: a
        inputs:
          fire: defensive
          firepower: 3
          adjacentInfantry: true
          higher: true
          firerTrench: { of: trench, figure: level }
        dice: [4, 2]
        expect: { column: 6..8, row: 4, result: D1 }
      - { do: mark, units: a, marker: one }
  - id: assault
    notes: [disorganisation-effects]
    actions:
      - do: resolve
        table: assault
        attackers: [a, b]
        defenders: c
        inputs:
          attack: { of: attackers, figure: strength }
          defence: { of: defenders, figure: strength }
          attackerMorale: { of: a, figure: morale }
          defenderMorale: { of: c, figure: morale }
          trench: { of: trench, figure: level }
          climb: 1
          cover: wood
        dice: [4]
        expect: { column: 2.5 to 1, row: 4, result: D1/D2R }
  - id: retreat
    notes: [retreat-rule]
    actions:
      - { do: mark, units: [a, b], marker: one }
      - { do: mark, units: c, marker: two }
      - { do: move, units: c, to: D1 }
