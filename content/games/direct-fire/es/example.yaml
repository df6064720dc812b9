examples:
  tiger:
    units:
      tiger: Tiger
      gun: Cañón
      kv2: KV-2
      t34: T-34
    sides:
      german:
        name: alemanes
        tag: ALE
      soviet:
        name: soviéticos
        tag: SOV
