practice:
  ask:
    lowest: What does each die need to hit?
    total: What total makes a hit a loss?
examples:
  tiger:
    units:
      tiger: Tiger
      gun: Gun
      kv2: KV-2
      t34: T-34
    sides:
      german:
        name: German
        tag: GER
      soviet:
        name: Soviet
        tag: SOV
