examples:
  wood:
    units: { guns: Artyleria, trench: Okopy }
    sides:
      attacker: { name: Atakujący }
      defender: { name: Obrońca }
    markers: { one: 1 punkt dezorganizacji, two: 2 punkty dezorganizacji }
    short: { one: D1, two: D2 }
