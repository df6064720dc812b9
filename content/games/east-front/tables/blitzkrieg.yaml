dice: 1d10
inputs:
  - side
  - impulse
  - date
  - attack
  - defence
  - { id: terrain, when: { blitzModifiers: true } }
  - air
  - armourOnly
  - { id: armourVsInfantry, when: { blitzModifiers: true } }
  - { id: attackerMarshal, when: { blitzModifiers: true } }
  - attackerMountain
  - { id: river, when: { blitzModifiers: true } }
  - { id: defenderMarshal, when: { blitzModifiers: true } }
  - defenderMountain
  - blitzModifiers

requires:
  - { id: armour-only, when: { armourOnly: true } }
  - { id: german-dates, when: [{ side: soviet }, { date: 1941-01..1943-08 }] }
  - { id: soviet-dates, when: [{ side: german }, { date: 1944-03..1945-06 }] }
instead: combat

columns:
  ratio: [attack, defence]
  countOn: true
  shift: [{ use: air }]
  below: unavailable
  above: nearest

rows:
  roll: total
  add: [{ use: die }]
  below: nearest
  above: nearest

notes:
  - { id: blitz-modifiers }
  - { id: d10, when: { natural: 10 } }
  - { id: blitz-air, modifiers: [stuka, shturmovik] }
  - { id: above-7-to-1, at: above-columns }
  - { id: air-adds-up, modifiers: [stuka, shturmovik], when: { air: 2.. } }
  - { id: one-terrain, modifiers: [city, forest, swamp, mountain] }
  - { id: mountain-troops-add, modifiers: [attacker-mountain, defender-mountain] }
