# The sheet's second example.
kind: budget
chart: bombers
side: german
date: 1942-03
expect: { boxes: [3, 4], turn: 4 }
cases:
  - { spent: 0, expect: { left: 4 } }
  - { spent: 2, expect: { left: 2 } }
  - { spent: 3, expect: { left: 1 } }
