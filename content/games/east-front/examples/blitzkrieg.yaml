kind: table
table: blitzkrieg
inputs: { date: 1942-07, armourOnly: true, attack: 17, defence: 4, air: 1 }
dice: [8]
expect: { column: 5 to 1, row: 7..9, result: D2+2 }
