# yaml-language-server: $schema=../../schemas/game.json
# An invented game to edit, copy or delete. This file holds what is the same in every language.
# Words go in each language's folder. Run "vademecum check" after a change.
format: 1
original: en # The language that the others are translated from.
accent: '#2f5d50'
pages: [basics, turns, movement, combat, victory] # The order of the pages. Those not listed follow.

# What a player enters. Each table lists the inputs that it uses.
inputs:
  attack: { type: number, above: 0 }
  defence: { type: number, above: 0 }
  terrain: { type: choice, options: [clear, woods, town] }
  river: { type: flag }
  guns: { type: count, max: 3 }

# The codes in the cells. # stands for a number, and "say" names a string under "orders".
legend:
  - code: 'A#'
    orders: [{ to: attacker, say: lose-steps }]
  - code: 'D#'
    orders: [{ to: defender, say: lose-steps }]
  - code: R
    orders: [{ to: defender, say: retreat }]

# Each term, with the rule that defines it.
glossary:
  step: 'combat#steps'
