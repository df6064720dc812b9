dice: 1d6
inputs:
  - fire
  - firepower
  - cover
  - { id: trench, when: { fire: bombardment } }
  - { id: highMountain, when: { fire: bombardment } }
  - adjacentInfantry
  - higher
  - firerTrench
  - mountainArtillery

columns:
  input: firepower
  shift:
    - { id: target-trench, by: -1, per: trench }
    - { id: cover, by: -1, when: { cover: [village, wood] } }
    - { id: high-mountain, by: -1, when: { highMountain: true } }
    - { id: higher, by: 1, when: { higher: true } }
    - { id: firer-trench, by: 1, per: firerTrench }
  below: nearest
  above: nearest

rows: { roll: total }

followUps: [{ id: again }]

notes:
  - { id: no-t-at-36, cells: [[1, 36..], [2, 36..], [3, 36..], [4, 36..], [6, 36..]] }
  - { id: row-6-at-9-11, cells: [[6, 9..11]] }
  - { id: firepower-rounds-down, at: rounded }
  - { id: shifts-netted, at: netted }
  - { id: bombardment-edges, at: [below-columns, above-columns] }
  - { id: bombardment-edges, at: shifted, when: { firepower: 36.. } }
  - { id: cover-sign, modifiers: [cover] }
  - { id: mountain-artillery-defends, code: T, when: { fire: defensive, mountainArtillery: true } }
