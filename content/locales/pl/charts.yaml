strings:
  allowance:
    start: Wpisz wartość jednostki.
    mend: Popraw zaznaczone pole.
  ownGrid:
    complete: Uzupełnij z własnej tabeli
    column: Kolumna {{number}} ({{label}})
    cell: '{{row}}, kolumna {{number}}'
    hint: Nazwij kolumny i wpisz to, czego brakuje. Wpisy zostają w tej przeglądarce i nie służą do żadnych obliczeń.
    key: Puste pole to brak danych.
    keyYours: Kursywa to dane z twojej tabeli.
