kind: table
table: bombardment
inputs: { firepower: 27, trench: 2, cover: wood }
dice: [1]
expect: { column: 12..15, row: 1, result: 1D2T }
