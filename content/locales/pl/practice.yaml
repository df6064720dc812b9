strings:
  pages:
    practice:
      title: Ćwiczenia
      description: Sprawdź się na tabelach i zobacz, gdzie robisz błędy.
  search:
    names:
      practice: quiz, trening, ćwiczyć
  practice:
    needsScript: Ćwiczenia wymagają JavaScriptu. Tabele i przykłady da się w całości przeczytać bez niego.
    table: Tabela
    intro: Rozstrzygnij według tabeli.
    score: 'Bez błędu: {{right}} z {{done}}'
    situation: Sytuacja
    furtherRoll: Drugi rzut
    ask:
      column: Którą kolumnę odczytasz?
      lowest: Ile trzeba na każdej kostce?
      highest: Ile trzeba na najwyższej kostce?
      total: Jaka suma jest potrzebna?
      result: Jaki jest wynik?
    offTable: Poza tabelą
    automatic: 'Poza tabelą się nie rzuca: wynik to {{result}}.'
    right: 'Dobrze: {{right}}'
    doubtful: '{{given}} nie liczy się jako błąd. Tabela podaje {{right}}, ale to wątpliwe.'
    ruling: '{{given}} nie liczy się jako błąd: wynika z drugiej interpretacji. Nasza daje {{right}}.'
    wrong: Nie {{given}}, tylko {{right}}
    next: Następna sytuacja
    resolver: Otwórz w kalkulatorze
    unknownTable: W tej grze nie ma tabeli „{{table}}”. Wybierz jedną z powyższych.
    noDeal: Nie udało się wylosować sytuacji, którą ta tabela rozstrzyga.
    failed: Nie udało się wczytać tej tabeli. Sprawdź połączenie.
