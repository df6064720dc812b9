format: 1
original: es
complete: [en, es, it, pl]
accent: '#9a2a1e'
pages: [combat, blitzkrieg, movement, bombers, on-the-map, examples, rulings]

inputs:
  side: { type: choice, options: [german, soviet], keep: true }
  date: { type: month, years: 1941..1945, turnMonths: 2, keep: true }
  impulse: { type: choice, options: [1, 2], perTurn: true }
  attack: { type: number, above: 0 }
  defence: { type: number, above: 0 }
  terrain: { type: choice, options: [clear, city, forest, swamp, mountain] }
  air: { type: count }
  armourOnly: { type: flag }
  armourVsInfantry: { type: flag }
  attackerMarshal: { type: flag }
  attackerMountain: { type: flag, when: { terrain: mountain } }
  river: { type: flag }
  defenderMarshal: { type: flag }
  defenderMountain: { type: flag, when: { terrain: mountain } }
  surrounded: { type: flag, rare: true }
  offTable: { type: choice, options: [extend, stop], switch: true }
  blitzModifiers: { type: flag, switch: true }

modifiers:
  air:
    - { id: stuka, by: 1, per: air, when: { side: german } }
    - { id: shturmovik, by: 2, per: air, when: { side: soviet } }
  die:
    - { id: attacker-marshal, by: 1, when: { attackerMarshal: true } }
    - { id: armour, by: 1, when: { armourVsInfantry: true } }
    - { id: attacker-mountain, by: 1, when: { attackerMountain: true } }
    - { id: defender-marshal, by: -1, when: { defenderMarshal: true } }
    - { id: defender-mountain, by: -1, when: { defenderMountain: true } }
    - { id: river, by: -1, when: { river: true } }
    - { id: city, by: -1, when: { terrain: city } }
    - { id: forest, by: -1, when: { terrain: forest } }
    - { id: swamp, by: -1, when: { terrain: swamp } }
    - { id: mountain, by: -1, when: { terrain: mountain } }

legend:
  - code: AE*
    orders:
      - { to: attacker, say: eliminated }
      - { to: attacker, say: surrounded-surrender, when: { surrounded: true } }
      - { to: attacker, say: check-surrounded, when: { surrounded: false } }
  - code: AE
    orders: [{ to: attacker, say: eliminated }]
  - code: 'A#'
    orders: [{ to: attacker, say: lose-steps }, { to: attacker, say: survivors-retreat-two }]
  - code: AR
    orders: [{ to: attacker, say: retreat-one-or-two }]
  - code: BR
    orders:
      - { to: attacker, say: lose-one-and-stay }
      - { to: defender, say: lose-one-and-stay }
      - { say: locked, when: { impulse: 1 } }
  - code: 'X#'
    orders:
      - { to: attacker, say: lose-steps }
      - { to: defender, say: lose-steps }
      - { to: defender, say: survivors-retreat-one-or-two }
  - code: DR
    orders: [{ to: defender, say: retreat-two }]
  - code: 'D#'
    orders: [{ to: defender, say: lose-steps }, { to: defender, say: survivors-retreat-two }]
  - code: DE
    orders: [{ to: defender, say: eliminated }]
  - code: DE*
    orders:
      - { to: defender, say: eliminated }
      - { to: defender, say: surrounded-surrender, when: { surrounded: true } }
      - { to: defender, say: check-surrounded, when: { surrounded: false } }
  - code: '+#'
    orders: [{ to: attacker, say: advance }]
  - code: surrender
    orders: [{ to: attacker, say: surrender }]

notes:
  row-0-at-6-to-1: doubtful
  d10: ruling
  off-table: ruling
  above-7-to-1: ruling
  end-rows: ruling
  air-adds-up: ruling
  one-terrain: ruling
  mountain-troops-add: ruling
  blitz-air: ruling
  blitz-modifiers: ruling
  slower-units: ruling
  clear-weather-row: ruling
  impulse-2-labels: ruling
  bomber-pairs: ruling
  bomber-turn-cap: ruling
  strength-changes: lost
  armour-types: lost
  impulse-2-types: lost
  impulse-2-snow: lost
  bomber-boxes: lost
  weather-chart: lost

glossary:
  hex: 'index#hexes-and-counters'
  counter: 'index#hexes-and-counters'
  turn: 'index#impulses'
  impulse: 'index#impulses'
  chart: 'index#source'
  combat-table: combat
  odds: 'combat#odds'
  strength: 'combat#odds'
  die-roll: 'combat#die'
  column-shift: 'combat#shifts'
  modifier: 'combat#modifiers'
  air-support: 'combat#air'
  stuka: 'combat#air'
  shturmovik: 'combat#air'
  terrain: 'combat#terrain'
  major-city: 'combat#terrain'
  forest: 'combat#terrain'
  swamp: 'combat#terrain'
  mountain: 'combat#terrain'
  river: 'combat#river'
  field-marshal: 'combat#marshals'
  armour: 'combat#armour'
  infantry: 'combat#armour'
  mountain-troops: 'combat#mountain-troops'
  result: 'combat#results'
  step: 'combat#step-losses'
  retreat: 'combat#retreats'
  exchange: 'combat#exchange'
  battle-rages: 'combat#battle-rages'
  elimination: 'combat#elimination'
  surrounded: 'combat#surrounded'
  surrender: 'combat#surrender'
  maximum-odds: 'combat#high-odds'
  blitzkrieg: 'blitzkrieg#conditions'
  advance: 'blitzkrieg#advance'
  movement-allowance: 'movement#impulse-1'
  second-impulse: 'movement#impulse-2'
  weather: 'bombers#weather'
  clear-weather: 'movement#clear'
  light-mud: 'movement#light-mud'
  mud: 'movement#mud'
  snow: 'movement#snow'
  bomber: 'bombers#availability'
  box: 'bombers#availability'
  may-dec: 'bombers#may-dec'
  jan-apr: 'bombers#jan-apr'
  unused-bombers: 'bombers#unused'
  supply: 'rulings#no-supply'
  stacking: 'rulings#no-stacking'
  zone-of-control: 'rulings#no-zones-of-control'
  forced-attack: 'rulings#no-forced-attacks'
  loss-allocation: 'rulings#no-loss-allocation'
  retreat-path: 'rulings#no-retreat-paths'
  movement-cost: 'rulings#no-movement-costs'
  reinforcements: 'rulings#no-reinforcements'
  sequence-of-play: 'rulings#no-sequence'
  set-up: 'rulings#no-setup'
  victory: 'rulings#no-victory'
  modified-roll: 'rulings#end-rows'
