tracker:
  sides:
    0: Unión
    1: Confederación
  formation: '{{numeral}} Cuerpo'
  ask:
    initiative: ¿Quién ha ganado la iniciativa?
    pick: ¿Qué cuerpo actúa?
    reaction: '{{side}}: ¿reacciona algún cuerpo atacado?'
  setup:
    add: Añadir un cuerpo

flow:
  more: 'Quedan cuerpos: vuelta a {{step}}'
