format: 1
sections:
  - id: bombardment
    table: bombardment
    covers: [edges]
    rules:
      firepower: [firepower-rounds-down, shifts-netted, bombardment-edges]
      fire-results: [disorganisation-effects]
  - id: assault
    table: assault
    covers: [edges]
    newSide: true
    rules:
      odds: [odds-round-down, shifts-netted, morale-scale]
      edges: [off-table]
      both-sides: [disorganisation-effects, retreat-rule]
      first-step: []
    explain: [off-table]
