# The sheet's example of play. Its maps are lost: these hexes fit the ranges that its text gives.
kind: replay
table: fire
map: { columns: 5, rows: 4, note: maps }
inputs: { range: range, defence: defence, moving: moving, spent: spent }
effects: { pinned: pinned, spent: flip, eliminated: eliminated }
reachNote: soviet-ranges

units:
  tiger: { side: german, symbol: heavy-tank, hex: A1, defence: 6, reach: 4 }
  gun:
    side: soviet
    symbol: gun
    hex: E2
    defence: 5
    reach: 3..
    standIn: { defence: 5, note: spent-gun-defence }
  kv2: { side: soviet, symbol: assault-tank, hex: D4, defence: 3, reach: ..3 }
  t34: { side: soviet, symbol: tank, hex: D4, defence: 6, reach: 3.. }

steps:
  - id: a
    actions:
      - { do: activate, side: soviet }
      - { do: move, units: [gun], to: D2 }
      - { do: aim, unit: tiger, at: gun, expect: { range: 4 } }
  - id: b
    actions:
      - { do: fire, id: b1, unit: tiger, at: gun, dice: [5, 3], expect: { range: 4, result: miss } }
      - { do: move, units: [gun], to: D1 }
      - do: fire
        id: b2
        unit: tiger
        at: gun
        dice: [4, 4]
        hold: hit
        expect: { range: 3, result: loss, effects: [pinned, spent] }
  - id: c
    actions:
      - { do: settle, shot: b2 }
  - id: d
    actions:
      - { do: move, units: [kv2, t34], to: C4 }
      - { do: aim, unit: tiger, at: kv2, expect: { range: 4 } }
  - id: e
    actions:
      - do: fire
        id: e
        unit: tiger
        at: kv2
        dice: [5, 6]
        expect: { range: 4, result: loss, effects: [pinned, spent] }
  - id: f
    actions:
      - { do: move, units: [kv2, t34], to: B4, expect: { stay: [kv2] } }
      - do: fire
        id: f
        unit: tiger
        at: t34
        dice: [4, 4]
        expect: { range: 3, result: hit, effects: [pinned] }
  - id: g
    notes: [one-shot]
    actions:
      - { do: fire, id: g1, unit: gun, at: tiger, dice: [3, 1], expect: { range: 3, result: miss } }
      - { do: fire, id: g2, unit: kv2, at: tiger, expect: { range: 4, obstacle: out-of-range } }
      - { do: fire, id: g3, unit: t34, at: tiger, dice: [4, 4], expect: { range: 3, result: hit } }
  - id: h
    notes: [pins-off, one-shot]
    actions:
      - { do: activate, side: german }
      - do: fire
        id: h
        unit: tiger
        at: gun
        dice: [6, 6]
        expect: { range: 3, result: loss, effects: [eliminated] }
  - id: i
    actions:
      - { do: activate, side: soviet }
      - do: fire
        id: i
        unit: t34
        at: tiger
        dice: [5, 6]
        expect: { range: 3, result: loss, effects: [spent] }

expect:
  losses: { german: 1, soviet: 3 }
