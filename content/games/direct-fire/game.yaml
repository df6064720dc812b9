format: 1
original: es
complete: [en, es, it, pl]
accent: '#4d6125'
pages: [fire, opportunity, example, rulings]

inputs:
  range: { type: count, min: 1, required: true }
  defence: { type: number, above: 0 }
  spent: { type: flag, group: target }
  pinned: { type: flag, group: target }
  moving: { type: flag, group: target, when: { pinned: false } }

legend:
  - code: miss
    orders: [{ say: unharmed }]
  - code: hit
    orders:
      - { say: no-loss }
      - { say: pinned, when: { moving: true }, set: { pinned: true } }
      - { say: pin-ignored, when: { moving: false } }
  - code: loss
    orders:
      # Its spent side shows another defence.
      - { say: flip, when: { spent: false }, set: { spent: true }, forget: [defence] }
      - { say: eliminated, when: { spent: true }, ends: true }
      - { say: pinned, when: { spent: false, moving: true }, set: { pinned: true } }
      - { say: pin-ignored, when: { spent: false, moving: false } }

chain:
  - { id: fire, table: fire, carry: [defence, spent, pinned] }

notes:
  one-shot: ruling
  pins-off: ruling
  spent-gun-defence: ruling
  maps: lost
  spent-defence: lost
  terrain-effects: lost
  soviet-ranges: lost

glossary:
  direct-fire: 'fire#procedure'
  die-roll: 'fire#procedure'
  hex: 'fire#range'
  range: 'fire#range'
  maximum-range: 'fire#maximum-range'
  hit: 'fire#hit'
  miss: 'fire#hit'
  loss: 'fire#loss'
  defence: 'fire#defence'
  counter: 'fire#defence'
  anti-tank-gun: 'fire#defence'
  spent: 'fire#spent'
  eliminated: 'fire#eliminated'
  opportunity-fire: 'opportunity#opportunity-fire'
  stack: 'opportunity#stacks'
  pinned: 'opportunity#pinned'
  pin-removal: 'opportunity#pins-off'
  return-fire: 'opportunity#who-may-fire'
  move-and-fire: 'opportunity#move-and-fire'
  activation: 'opportunity#one-shot'
  line-of-sight: 'opportunity#line-of-sight'
  terrain: 'rulings#terrain-effects'
  turn: 'rulings#no-sequence'
  close-combat: 'rulings#no-close-combat'
  indirect-fire: 'rulings#no-indirect-fire'
  facing: 'rulings#no-facing'
  recovery: 'rulings#no-recovery'
  weather: 'rulings#no-weather'
  supply: 'rulings#no-supply'
  stacking-limit: 'rulings#no-stacking'
  zone-of-control: 'rulings#no-zones-of-control'
  movement-allowance: 'rulings#no-movement'
  victory: 'rulings#no-victory'
  set-up: 'rulings#no-set-up'
  repeated-fire: 'opportunity#each-hex'
  stationary-target: 'opportunity#pin-ignored'
