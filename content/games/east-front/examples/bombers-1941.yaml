# The sheet's first example.
kind: budget
chart: bombers
side: german
date: 1941-09
expect: { boxes: [9, 4], turn: 9 }
cases:
  - { spent: 9, expect: { left: 0 } }
  - { spent: 3, expect: { left: 4, forfeit: 2 } }
