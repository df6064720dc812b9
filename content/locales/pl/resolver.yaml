strings:
  resolver:
    column: Kolumna
    nextColumn: '{{label}}: jeszcze {{more}}, a końcową kolumną będzie {{header}}.'
    chances: Szanse
    compare: 'Porównaj: {{table}}'
    useThis: Użyj tego wariantu
    instead: 'Przejdź: {{table}}'
    die: Wskaż wynik rzutu
    dieOfTen: Wskaż wynik rzutu (0 oznacza 10)
    dieNumber: Kostka {{number}}
    furtherDie: 'Drugi rzut: wskaż wynik'
    tens: Kostka dziesiątek
    units: Kostka jedności
    roll: Rzuć
    automatic: bez rzutu
    next: Następna walka
    undo: Cofnij
    copyLink: Kopiuj link
    carryOn: Kontynuuj na tym heksie
    carriedChange: '{{label}}: teraz {{to}} (było {{from}}).'
