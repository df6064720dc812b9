format: 1
original: it
accent: '#1f5a7a'
pages: [bombardment, assault, examples, rulings]

inputs:
  attack: { type: number, above: 0 }
  defence: { type: number, above: 0 }
  fire: { type: choice, options: [bombardment, defensive] }
  firepower: { type: number, min: 0 }
  cover: { type: choice, options: [none, village, wood], group: hex }
  trench: { type: count, group: hex }
  highMountain: { type: flag, group: hex }
  climb: { type: count, group: approach }
  river: { type: flag, group: approach }
  cliff: { type: flag, group: approach }
  attackerMorale: { type: count, group: morale }
  defenderMorale: { type: count, group: morale }
  adjacentInfantry: { type: flag, group: firers, when: { fire: defensive } }
  higher: { type: flag, group: firers, when: { adjacentInfantry: true } }
  firerTrench: { type: count, group: firers, when: { adjacentInfantry: true } }
  mountainArtillery: { type: flag, group: firers }
  offTable: { type: choice, options: [extend, stop], switch: true }

legend:
  - code: '#'
    orders: [{ say: lose-steps }]
  - code: 'D#'
    orders: [{ say: disorganise }]
  - code: R
    orders: [{ say: retreat }]
  - code: T
    orders:
      - { say: trench-ignored, when: { mountainArtillery: true } }
      - {
          say: trench-down,
          when: { mountainArtillery: false, trench: 1.. },
          change: { trench: -1 },
        }
      - { say: trench-if-any, when: { mountainArtillery: false, trench: 0 } }
  - code: '*'
    roll: { dice: 1d6, results: { 1..3: D1, 4..6: '-' } }

chain:
  - id: bombardment
    table: bombardment
    set: { fire: bombardment }
    carry: [trench, cover, highMountain]
  # The sides swap: the assaulted hex fires, and the attackers' cover is asked afresh.
  - id: defensive-fire
    table: bombardment
    set: { fire: defensive }
    suggest: { adjacentInfantry: true }
    borrow: { firerTrench: trench }
  - id: assault
    table: assault
    carry: [trench, cover, highMountain]

notes:
  row-1-at-2-5-to-1: doubtful
  row-1-at-5-to-1: doubtful
  no-t-at-36: doubtful
  row-6-at-9-11: doubtful
  odds-round-down: ruling
  shifts-netted: ruling
  off-table: ruling
  firepower-rounds-down: ruling
  bombardment-edges: ruling
  cover-sign: ruling
  mountain-artillery-defends: ruling
  retreat-rule: lost
  disorganisation-effects: lost
  morale-scale: lost
