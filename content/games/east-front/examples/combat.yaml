kind: table
table: combat
inputs: { attack: 13, defence: 4, air: 1, armourVsInfantry: true, river: true, terrain: forest }
dice: [6]
expect: { column: 4 to 1, row: 5, result: D2 }
