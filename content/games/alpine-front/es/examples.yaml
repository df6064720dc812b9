examples:
  wood:
    units: { guns: Artillería, trench: Trinchera }
    markers: { one: 1 punto de desorganización, two: 2 puntos de desorganización }
    short: { one: D1, two: D2 }
