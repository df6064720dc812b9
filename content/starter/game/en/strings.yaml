# yaml-language-server: $schema=../../../schemas/strings.json
# Every .yaml file in this folder is merged. Put quotes round text that holds a # or a colon.
title: Two Rivers
summary: An invented game that shows how a content folder works.
sides: { attacker: Attacker, defender: Defender, blue: Blue, red: Red }
inputs:
  attack: { label: Attack }
  defence: { label: Defence }
  terrain: { label: Terrain, options: { clear: Clear, woods: Woods, town: Town } }
  river: { label: River }
  guns: { label: Guns }
modifiers:
  woods: { label: Woods, rule: The defender is in woods }
  town: { label: Town, rule: The defender is in a town }
  river: { label: River, rule: All attackers cross a river }
  guns: { label: Guns, rule: Each supporting battery }
legend:
  'A#': 'The attacker loses # steps.'
  'D#': 'The defender loses # steps.'
  R: The defender retreats one hex.
orders:
  lose-steps_one: Loses {{count}} step.
  lose-steps_other: Loses {{count}} steps.
  retreat: Retreats one hex.
tables:
  combat: { name: Combat, rows: Die, columns: Odds }
glossary:
  step:
    term: step
    definition: One level of a unit’s strength.
    aliases: [loss, casualty]
