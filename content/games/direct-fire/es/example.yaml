practice:
  ask:
    lowest: ¿Qué hace falta en cada dado para impactar?
    total: ¿Con qué suma causa baja un impacto?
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
