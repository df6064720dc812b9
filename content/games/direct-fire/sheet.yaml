format: 1
sections:
  - id: fire
    table: fire
    across: { input: defence, values: 1..10 }
    rules:
      target: [terrain-effects, soviet-ranges]
      range: []
      hit: []
      loss: [spent-defence]
  - id: opportunity
    rules:
      opportunity-fire: []
      stacks: []
      pinned: [pins-off]
      not-moving: []
      own-activation: [one-shot]
      who-may-fire: []
omit: [maps, spent-gun-defence]
