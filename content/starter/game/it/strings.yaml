# yaml-language-server: $schema=../../../schemas/strings.json
# Every .yaml file in this folder is merged. Put quotes round text that holds a # or a colon.
title: Due Fiumi
summary: Un gioco inventato che mostra come funziona una cartella di contenuti.
sides: { attacker: Attaccante, defender: Difensore, blue: Blu, red: Rosso }
inputs:
  attack: { label: Attacco }
  defence: { label: Difesa }
  terrain: { label: Terreno, options: { clear: Aperto, woods: Bosco, town: Paese } }
  river: { label: Fiume }
  guns: { label: Artiglieria }
modifiers:
  woods: { label: Bosco, rule: Il difensore è in un bosco }
  town: { label: Paese, rule: Il difensore è in un paese }
  river: { label: Fiume, rule: Tutti gli attaccanti attraversano un fiume }
  guns: { label: Artiglieria, rule: Ogni batteria in appoggio }
legend:
  'A#': 'L’attaccante perde # livelli.'
  'D#': 'Il difensore perde # livelli.'
  R: Il difensore si ritira di un esagono.
orders:
  lose-steps_one: Perde {{count}} livello.
  lose-steps_other: Perde {{count}} livelli.
  retreat: Si ritira di un esagono.
tables:
  combat: { name: Combattimento, rows: Dado, columns: Rapporto }
glossary:
  step:
    term: livello
    definition: Un grado della forza di un’unità.
    aliases: [perdita, step]
