dice: 1d10
inputs:
  - side
  - impulse
  - attack
  - defence
  - terrain
  - air
  - armourVsInfantry
  - attackerMarshal
  - attackerMountain
  - river
  - defenderMarshal
  - defenderMountain
  - surrounded
  - offTable

columns:
  ratio: [attack, defence]
  countOn: { offTable: extend }
  shift: [{ use: air }]
  below: { result: surrender }
  above: nearest

rows:
  roll: total
  add: [{ use: die }]
  below: nearest
  above: nearest

notes:
  - { id: row-0-at-6-to-1, cells: [[0, 6 to 1]] }
  - { id: d10, when: { natural: 10 } }
  - { id: off-table, switch: offTable }
  - { id: above-7-to-1, at: above-columns }
  - { id: end-rows, at: [below-rows, above-rows] }
  - { id: air-adds-up, modifiers: [stuka, shturmovik], when: { air: 2.. } }
  - { id: one-terrain, modifiers: [city, forest, swamp, mountain] }
  - { id: mountain-troops-add, modifiers: [attacker-mountain, defender-mountain] }
