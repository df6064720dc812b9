format: 1
original: es
accent: '#4d6125'
pages: [fire, opportunity, example, rulings]

inputs:
  range: { type: count, min: 1, required: true }
  defence: { type: number, above: 0 }
  moving: { type: flag, group: target }
  spent: { type: flag, group: target }

legend:
  - code: miss
    orders: [{ say: unharmed }]
  - code: hit
    orders:
      - { say: no-loss }
      - { say: pinned, when: { moving: true } }
      - { say: pin-ignored, when: { moving: false } }
  - code: loss
    orders:
      - { say: flip, when: { spent: false } }
      - { say: eliminated, when: { spent: true } }
      - { say: pinned, when: { spent: false, moving: true } }
      - { say: pin-ignored, when: { spent: false, moving: false } }

notes:
  one-shot: ruling
  pins-off: ruling
  spent-gun-defence: ruling
  maps: lost
  spent-defence: lost
  terrain-effects: lost
  soviet-ranges: lost
