tracker:
  sides:
    0: Unia
    1: Konfederacja
  formation: '{{numeral}} Korpus'
  ask:
    initiative: Kto zdobył inicjatywę?
    pick: Który korpus działa?
    reaction: '{{side}}: czy zaatakowany korpus reaguje?'
  setup:
    add: Dodaj korpus

flow:
  more: 'Zostały korpusy: powrót do {{step}}'
