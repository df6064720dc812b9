# yaml-language-server: $schema=../../../schemas/example.json
# A board with one step is a diagram: movement.mdx shows it.
kind: replay
map:
  shape: flat
  from: 0101 # The numbers of the top left and the bottom right hex.
  to: 0503
  terrain: { woods: [0101, 0102], town: 0502 }
  edges:
    river: [0301/0401, 0302/0401, 0302/0402, 0303/0402, 0303/0403] # Each lies between two hexes.
units:
  guard: { name: A, side: blue, hex: 0302, symbol: infantry, figures: 6-3 }
colours: { blue: blue }
steps:
  - id: zone
    actions:
      - { do: point, at: [0301, 0201, 0202, 0303] }
