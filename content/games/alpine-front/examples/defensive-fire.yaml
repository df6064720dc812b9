kind: table
table: bombardment
inputs: { fire: defensive, firepower: 3, adjacentInfantry: true, higher: true, firerTrench: 1 }
dice: [4, 2]
expect: { column: 6..8, row: 4, result: D1 }
