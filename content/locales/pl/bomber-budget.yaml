strings:
  budget:
    left: Zostało
    newTurnHint: 'Nowa tura: sprawdź datę i pogodę.'
    fought: To, co podasz przy rozstrzyganiu walki, liczy się tutaj samo.
    forfeited: 'Nieużyte w porę, przepadają dla walki: {{count}}.'
    overspent: '{{phase}}: twoje walki przekroczyły limit.'
    source:
      no-date: Wybierz datę lub wpisz oba pola z własnej tabeli.
      no-row: Tabela nie ma wiersza dla tej strony i daty. Jeśli twoja go ma, wpisz oba pola.
      lost: Wpisz oba pola z własnej tabeli. Zostaną zapamiętane.
      confirmed: Tabela podaje {{pair}}, a arkusz to potwierdza.
      unconfirmed: Z tabeli odczytujemy {{pair}}. Jeśli u ciebie jest inaczej, wpisz własne liczby.
      own: 'Pola z twojej tabeli: {{pair}}.'
    useChart: Użyj {{pair}} z tabeli
    key: Każda para to pole 1/pole 2. Pogrubione pary są potwierdzone, † oznacza naszą interpretację, a puste pola to brak danych.
  guided:
    boxes: '{{side}}, {{date}}, {{weather}}: pola podają {{boxes}}.'
    case: 'Wariant {{number}}. {{label}}: {{spent}}.'
    tokens:
      free: Na całą turę
      forfeit: Przepada
