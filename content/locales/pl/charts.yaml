strings:
  chart:
    damaged: Uszkodzone
    yours: z twojej tabeli
    full: Pełny
    most: Najwyżej {{most}}
    round:
      up: '{{share}}, w górę'
      down: '{{share}}, w dół'
      nearest: '{{share}}, do najbliższej całości'
    year: Strona, rok
    otherWeather: Inna pogoda
    cap: '{{box}} ogranicza też całą turę'
    headings: 'Zachowane nagłówki, nieprzypisane do liczb: {{headings}}.'
  aid:
    undo: Cofnij
    copyLink: Kopiuj link
    mend: Popraw zaznaczone pole.
  allowance:
    start: Wpisz wartość jednostki.
  ownGrid:
    complete: Uzupełnij z własnej tabeli
    column: Kolumna {{number}} ({{label}})
    cell: '{{row}}, kolumna {{number}}'
    hint: Nazwij kolumny i wpisz to, czego brakuje. Wpisy zostają w tej przeglądarce i nie służą do żadnych obliczeń.
    key: Puste pole to brak danych.
    keyYours: Kursywa to dane z twojej tabeli.
  budget:
    left: Zostało
    newTurn: Nowa tura
    newTurnHint: 'Nowa tura: sprawdź datę i pogodę.'
    otherMonths: Data nie przypada na te miesiące.
    source:
      no-date: Wybierz datę lub wpisz oba pola z własnej tabeli.
      no-row: Tabela nie ma wiersza dla tej strony i daty. Jeśli twoja go ma, wpisz oba pola.
      lost: Wpisz oba pola z własnej tabeli. Zostaną zapamiętane.
      confirmed: Tabela podaje {{pair}}, a arkusz to potwierdza.
      unconfirmed: Z tabeli odczytujemy {{pair}}. Jeśli u ciebie jest inaczej, wpisz własne liczby.
      own: 'Pola z twojej tabeli: {{pair}}.'
    useChart: Użyj {{pair}} z tabeli
    key: Każda para to pole 1/pole 2. Pogrubione pary są potwierdzone, † oznacza naszą interpretację, a puste pola to brak danych.
