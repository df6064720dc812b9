kind: table
table: assault
inputs:
  { attack: 15, defence: 4, trench: 1, climb: 1, cover: wood, attackerMorale: 2, defenderMorale: 1 }
dice: [4]
expect: { column: 2.5 to 1, row: 4, result: D1/D2R }
