format: 1
kind: allowance
of: allowance
by: weather
follows: weather1
rows:
  clear: {}
  light-mud: { most: 4, noteBelow: slower-units }
  mud: { most: 2, noteBelow: slower-units }
  snow: { divide: 2, round: up }
