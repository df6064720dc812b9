format: 1
original: it
complete: [en, es, it, pl]
accent: '#1f5a7a'
pages: [bombardment, assault, on-the-map, examples, rulings]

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
  cliff: { type: flag, group: approach, rare: true }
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

glossary:
  assault: 'assault#procedure'
  table: 'assault#cells'
  hex: 'assault#procedure'
  die-roll: 'assault#procedure'
  odds: 'assault#odds'
  column-shift: 'assault#modifiers'
  trench: 'assault#trench'
  uphill: 'assault#climb'
  river: 'assault#river'
  village: 'assault#cover'
  wood: 'assault#cover'
  high-mountain: 'bombardment#high-mountain'
  cliff: 'assault#cliff'
  mountain-unit: 'assault#cliff'
  morale: 'assault#morale'
  automatic-result: 'assault#below-table'
  maximum-odds: 'assault#above-table'
  result-code: 'assault#results'
  step: 'assault#steps'
  first-step: 'assault#first-step'
  disorganisation: 'assault#disorganisation'
  retreat: 'assault#retreat'
  bombardment: 'bombardment#procedure'
  firepower: 'bombardment#firepower'
  asterisk: 'bombardment#asterisk'
  trench-damage: 'bombardment#trench-damage'
  mountain-artillery: 'bombardment#mountain-artillery'
  defensive-fire: 'bombardment#defensive-fire'
  adjacent-infantry: 'bombardment#defensive-fire'
  higher-ground: 'bombardment#higher'
  turn: 'rulings#no-sequence'
  counter: 'rulings#no-strengths'
  artillery-range: 'rulings#no-artillery-range'
  digging: 'rulings#no-digging'
  rally: 'rulings#disorganisation-effects'
  advance: 'rulings#no-advance'
  weather: 'rulings#no-weather'
  supply: 'rulings#no-supply'
  stacking-limit: 'rulings#no-stacking'
  zone-of-control: 'rulings#no-zones-of-control'
  movement-allowance: 'rulings#no-movement'
  victory: 'rulings#no-victory'
  set-up: 'rulings#no-set-up'
  off-table-odds: 'assault#off-table'
  cover: 'bombardment#cover'
  entrenched-target: 'bombardment#trench'
