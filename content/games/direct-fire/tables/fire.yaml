dice: 2d6
inputs: [range, defence, spent, pinned, moving]

# Each die is above the range exactly when the lower one is.
rows:
  roll: lowest
  add:
    - { id: range, by: -1, per: range }

columns:
  roll: total
  add:
    - { id: range, by: -1, per: range }
    - { id: defence, by: -1, per: defence }

view: { needs: range, values: 1..6 }

followUps:
  - { id: closer, change: { range: -1 }, set: { moving: true }, when: { pinned: false } }

notes:
  - { id: spent-defence, when: { spent: true } }
