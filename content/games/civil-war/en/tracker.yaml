tracker:
  sides:
    0: Union
    1: Confederacy
  formation: '{{numeral}} Corps'
  ask:
    initiative: Who won the initiative?
    pick: Which corps acts?
    reaction: '{{side}}: does an attacked corps react?'
  setup:
    add: Add a corps

flow:
  more: 'Corps left: back to {{step}}'
