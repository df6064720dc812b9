format: 1
kind: grid
by: weather
columns: [german, german, axis, finnish, soviet, soviet, axis, soviet]
columnsNote: impulse-2-labels
rows:
  clear: [4, 2, 2, 2, 3, 2, 0, 0]
  light-mud: [2, 2, 2, 2, 2, 2, 0, 0]
  mud: [1, 1, 1, 1, 1, 1, 0, 0]
  snow: [2, 1, 1, 2, '?', 2, 0, 1]
notes: [impulse-2-types, impulse-2-snow, clear-weather-row]
