examples:
  wood:
    units: { guns: Artillery, trench: Trench }
    markers: { one: 1 disorganisation point, two: 2 disorganisation points }
    short: { one: D1, two: D2 }
