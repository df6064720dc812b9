# yaml-language-server: $schema=../../../schemas/strings.json
# Every .yaml file in this folder is merged. Put quotes round text that holds a # or a colon.
title: Dos Ríos
summary: Un juego inventado que muestra cómo funciona una carpeta de contenido.
sides: { attacker: Atacante, defender: Defensor, blue: Azul, red: Rojo }
inputs:
  attack: { label: Ataque }
  defence: { label: Defensa }
  terrain: { label: Terreno, options: { clear: Despejado, woods: Bosque, town: Pueblo } }
  river: { label: Río }
  guns: { label: Artillería }
modifiers:
  woods: { label: Bosque, rule: El defensor está en un bosque }
  town: { label: Pueblo, rule: El defensor está en un pueblo }
  river: { label: Río, rule: Todos los atacantes cruzan un río }
  guns: { label: Artillería, rule: Cada batería de apoyo }
legend:
  'A#': 'El atacante pierde # pasos.'
  'D#': 'El defensor pierde # pasos.'
  R: El defensor se retira un hexágono.
orders:
  lose-steps_one: Pierde {{count}} paso.
  lose-steps_other: Pierde {{count}} pasos.
  retreat: Se retira un hexágono.
tables:
  combat: { name: Combate, rows: Dado, columns: Proporción }
glossary:
  step:
    term: paso
    definition: Un nivel de fuerza de una unidad.
    aliases: [pérdida, baja]
