practice:
  ask:
    lowest: Quanto serve su ogni dado per colpire?
    total: Con che somma un colpo a segno causa una perdita?
examples:
  tiger:
    units:
      tiger: Tiger
      gun: Cannone
      kv2: KV-2
      t34: T-34
    sides:
      german:
        name: tedeschi
        tag: TED
      soviet:
        name: sovietici
        tag: SOV
