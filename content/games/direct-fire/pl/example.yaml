practice:
  ask:
    lowest: Ile trzeba na każdej kostce, żeby trafić?
    total: Przy jakiej sumie trafienie zadaje stratę?
examples:
  tiger:
    units:
      tiger: Tygrys
      gun: Działo
      kv2: KW-2
      t34: T-34
    sides:
      german:
        name: Niemcy
        tag: NIEM
      soviet:
        name: Sowieci
        tag: ZSRR
