examples:
  wood:
    units: { guns: Artiglieria, trench: Trincea }
    markers: { one: 1 punto di disorganizzazione, two: 2 punti di disorganizzazione }
    short: { one: D1, two: D2 }
