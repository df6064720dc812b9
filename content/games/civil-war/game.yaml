format: 1
original: pl
complete: [en, es, it, pl]
accent: '#5b3f8c'
pages: [turn, tracker, example, rulings]

notes:
  failed-order: ruling
  pending-reaction: ruling
  both-react: ruling
  keep-initiative: ruling
  corps-in-a-row: ruling
  initiative-roll: lost
  order-test: lost
  keep-roll: lost
  pin-removal: lost
  reorganisation-tests: lost

glossary:
  turn: 'turn#turns'
  phase: 'turn#phases'
  simultaneous: 'turn#simultaneous-and-alternating'
  alternating: 'turn#simultaneous-and-alternating'
  player-a: 'turn#player-a'
  command-dice: 'turn#f1-1'
  battle-card: 'turn#f1-2'
  initiative: 'turn#f1-3'
  patrol: 'turn#f2'
  general: 'turn#f3-1'
  order-marker: 'turn#f3-2'
  corps: 'turn#f4'
  activation: 'turn#f4-1'
  order-test: 'turn#f4-1'
  cannonade: 'turn#f4-2'
  counter-battery: 'turn#f4-2'
  attack: 'turn#f4-3'
  reaction: 'turn#f4-3'
  remaining-moves: 'turn#f4-4'
  keep-initiative: 'turn#f4-5'
  active-player: 'turn#f4-6'
  reorganisation: 'turn#f5'
  pinned: 'turn#f5-1'
  rally: 'turn#f5-2'
  cohesion: 'turn#f5-2'
  division: 'turn#f5-3'
  endurance: 'turn#f5-3'
  army-morale: 'turn#f5-4'
  die-roll: 'rulings#gaps'
  combat: 'rulings#no-combat'
  movement-distance: 'rulings#no-movement'
  order-types: 'rulings#no-orders'
  terrain: 'rulings#no-terrain'
  supply: 'rulings#no-supply'
  set-up: 'rulings#no-setup'
  victory: 'rulings#no-victory'
  failed-order: 'rulings#failed-order'
  hand: 'rulings#no-cards'
  scouting: 'rulings#no-patrols'
