format: 1
kind: budget
side: side
date: date
phase: impulse
spentBy: air
weathers: [clear, light-mud, mud, snow]
unconfirmed: bomber-pairs
lost: bomber-boxes
seasons:
  may-dec:
    months: [5, 6, 7, 8, 9, 10, 11, 12]
    cap: 1
    capNote: bomber-turn-cap
    weather: [clear, clear]
    boxes:
      german: { 1941: [9, 4], 1942: [6, 3], 1943: [3, 1], 1944: [1, 0] }
      soviet: { 1943: [1, 1], 1944: [2, 1], 1945: [2, 2] }
    confirmed: { german: [1941] }
  jan-apr:
    months: [1, 2, 3, 4]
    cap: 2
    weather: [light-mud, clear]
    boxes:
      german: { 1942: [3, 4], 1943: [2, 2], 1944: [0, 1] }
      soviet: { 1943: [0, 1], 1944: [1, 2], 1945: [1, 2] }
    confirmed: { german: [1942] }
