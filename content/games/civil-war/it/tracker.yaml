tracker:
  sides:
    0: Unione
    1: Confederazione
  formation: '{{numeral}} Corpo'
  ask:
    initiative: Chi ha vinto l’iniziativa?
    pick: Quale corpo agisce?
    reaction: '{{side}}: un corpo attaccato reagisce?'
  setup:
    add: Aggiungi un corpo

flow:
  more: 'Restano corpi: si torna a {{step}}'
