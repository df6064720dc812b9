strings:
  pages:
    log:
      title: Dziennik
      description: Wszystkie twoje rzuty. Każdy możesz otworzyć ponownie.
  search:
    names:
      log: historia, poprzednie rzuty
  log:
    empty: Kości jeszcze nie zostały rzucone
    emptyHint: 'Rozstrzygnij walkę, a pojawi się tutaj. Otworzysz ją ponownie, gdy ktoś zapyta: „ile wypadło?”.'
    count_one: '{{count}} wpis'
    count_few: '{{count}} wpisy'
    count_many: '{{count}} wpisów'
    count_other: '{{count}} wpisu'
    page: strona {{page}} z {{pages}}
    manage: Kopia i czyszczenie
    real: Własne kostki
    rolled: Rzut wirtualny
    unfinished: Nie dokończono
    noRoll: Bez rzutu
    gone: Tej tabeli nie ma już w serwisie, więc wpisu nie da się otworzyć.
    delete: Usuń
    deleted: Usunięto
    undo: Cofnij
    kept: Przywróć usunięte wpisy ({{number}})
    noCopy: Nie da się zachować kopii tego wpisu. Usunąć go mimo to?
    newest: Najnowsze
    newer: Nowsze
    older: Starsze
    oldest: Najstarsze
    column: Kolumna {{header}}
    byTurn: Grupuj według tur
    byDay: Grupuj według dni
    noTurn: Bez daty
    csv: Zapisz jako CSV
    columns:
      time: Czas
      turn: Tura
      moment: Stan gry
      table: Tabela
      inputs: Sytuacja
      column: Kolumna
      dice: Kostki
      roller: Kto rzucał
      result: Wynik
      marks: Oznaczenia
