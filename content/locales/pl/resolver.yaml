strings:
  resolver:
    column: Kolumna
    nextColumn: '{{label}}: jeszcze {{more}}, a końcową kolumną będzie {{header}}.'
    chances: Szanse
    chancesEach: Poszczególne wyniki
    chancesOthers: Wszystkie pozostałe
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
    net: rzut {{by}}
    more: Więcej
    steps: Etap
    target: Cel
    newTarget: Nowy cel
    overspent: '{{name}}: używasz {{spent}}, a do użycia masz {{left}}. Kontynuuj, jeśli to nie pomyłka.'
    reopened: To wpis z dziennika. „Użyj w mojej grze” go poprawi.
    correcting: To poprawka ostatniego rzutu.
    split: Nie, to nowy rzut
