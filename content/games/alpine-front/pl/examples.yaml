examples:
  wood:
    units: { guns: Artyleria, trench: Okopy }
    markers: { one: 1 punkt dezorganizacji, two: 2 punkty dezorganizacji }
    short: { one: D1, two: D2 }
