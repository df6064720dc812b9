format: 1
kind: scraps
of: bombers
# What follows the first heading and the first pair of each row, which are in bombers.yaml.
seasons:
  may-dec:
    headings:
      - [clear, light-mud]
      - [clear, mud]
      - [light-mud, light-mud]
      - [light-mud, mud]
      - [light-mud, light-mud]
      - [light-mud, mud]
      - [mud, snow]
    figures:
      german:
        1941: [9, 2, 1, 5, 1, 5]
        1942: [6, 1, 1, 4, 1, 2]
        1943: [3, 1, 0, 2, 1, 1]
        1944: [1, 0, 0, 0, 0, 0]
      soviet:
        1943: [1, 1, 0, 1, 1, 0]
        1944: [2, 1, 1, 1, 1, 1]
        1945: [2, 1, 1, 1, 1, 1]
  jan-apr:
    headings:
      - [light-mud, light-mud]
      - [mud, light-mud]
      - [mud, mud]
      - [snow, light-mud]
      - [snow, mud]
      - [snow, mud]
    figures:
      german:
        1942: [3, 2, 3, 2, 0]
        1943: [2, 1, 2, 1, 0]
        1944: [0, 0, 0, 0, 0]
      soviet:
        1943: [0, 0, 0, 0, 0]
        1944: [1, 1, 0, 0, 0]
        1945: [1, 1, 0, 0, 0]
