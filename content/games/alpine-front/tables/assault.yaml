dice: 1d6
sides: [attacker, defender]
inputs:
  - attack
  - defence
  - cover
  - trench
  - highMountain
  - climb
  - river
  - cliff
  - attackerMorale
  - defenderMorale
  - offTable

columns:
  ratio: [attack, defence]
  countOn: { offTable: extend }
  shift:
    - { id: trench, by: -1, per: trench }
    - { id: climb, by: -1, per: climb }
    - { id: river, by: -1, when: { river: true } }
    - { id: defender-terrain, by: -1, when: [{ cover: [village, wood] }, { highMountain: true }] }
    - { id: cliff, by: -3, when: { cliff: true } }
    - { id: defender-morale, by: -1, per: defenderMorale }
    - { id: attacker-morale, by: 1, per: attackerMorale }
  below: { result: 1D2R/- }
  above: nearest

rows: { roll: total }

notes:
  - { id: row-1-at-2-5-to-1, cells: [[1, 2.5 to 1]], side: attacker }
  - { id: row-1-at-5-to-1, cells: [[1, 5 to 1]], side: defender }
  - { id: odds-round-down, at: rounded }
  - { id: shifts-netted, at: netted }
  - { id: off-table, switch: offTable }
