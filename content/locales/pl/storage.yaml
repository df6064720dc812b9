strings:
  storage:
    blocked: Ta przeglądarka blokuje zapis. Możesz grać dalej, ale zmiany przepadną po opuszczeniu strony.
    full: Brak miejsca na zapis. Możesz grać dalej, ale przed opuszczeniem strony zwolnij miejsce lub pobierz kopię zapasową.
    held: Zapisanych danych nie da się odczytać i brak miejsca, by je odłożyć. Pozostają nietknięte, więc bieżąca gra nie jest zapisywana.
    corrupt: Część zapisanych danych była uszkodzona. Ich kopia została odłożona.
    newer: Zapisane dane pochodzą z nowszej wersji serwisu. Ich kopia została odłożona.
    unsaved: Gra nie jest zapisywana
    unread: Nie udało się odczytać części danych
    leave: Ostatnie ruchy nie są zapisane i przepadną, jeśli opuścisz stronę. Wyjść mimo to?
    advice: Zrób kopię zapisanych gier
    fragile: Ta przeglądarka może usunąć zapisane gry, na przykład po tygodniu bez odwiedzin. Pobierz kopię zapasową albo dodaj serwis do ekranu głównego i tam wczytaj kopię.
    dismiss: Zamknij
    backup: Pobierz kopię zapasową
    manage: Zobacz zapisane dane
    awake: Nie wygaszaj ekranu
    awakeRefused: Ta przeglądarka nie pozwala wyłączyć wygaszania ekranu.
  saved:
    description: Dzienniki, rozgrywki, ustawienia, zakładki, notatki i własne tabele zostają w tej przeglądarce. Pobierz kopię zapasową, aby je zabezpieczyć lub przenieść na inne urządzenie.
    needsScript: Zapisane dane wymagają JavaScriptu.
    import: Wczytaj kopię zapasową
    importHint: Kopia (do {{limit}} MB) jest dołączana do obecnych danych. To, co zastąpi, zostanie odłożone.
    imported: 'Kopia wczytana. Nowe wpisy w dzienniku: {{added}}.'
    replaced: 'Zastąpione dane są odłożone poniżej:'
    unchanged: Niczego nie zmieniono.
    refused:
      too-large: Plik jest większy niż {{limit}} MB.
      too-many: Liczba ustawień, wartości i zakładek w pliku przekracza {{most}}.
      offline: Nie udało się wczytać zasad potrzebnych do sprawdzenia kopii.
      unreadable: Nie udało się otworzyć pliku.
      not-a-backup: Ten plik nie jest kopią zapasową Vademecum albo jest niekompletny.
      damaged: Kopia jest uszkodzona w miejscu „{{part}}”.
      newer: Te dane wymagają nowszej wersji serwisu.
      blocked: Ta przeglądarka blokuje zapis.
      full: Brak miejsca. Najpierw pobierz i usuń odłożone dane albo wyczyść którąś grę i usuń jej kopię.
      held: Najpierw pobierz i usuń nieczytelne dane poniżej.
    games: Co jest zapisane
    nothing: Jeszcze nic.
    log_one: '{{count}} wpis w dzienniku ({{last}})'
    log_few: '{{count}} wpisy w dzienniku (ostatni: {{last}})'
    log_many: '{{count}} wpisów w dzienniku (ostatni: {{last}})'
    log_other: '{{count}} wpisu w dzienniku (ostatni: {{last}})'
    target: Atakowany heks lub jednostka
    tracker: Rozgrywka w asystencie tury
    settings: Ustawienia, wszystkie domyślne
    charts: Twoje liczby i liczniki z tabel
    other: Dane z innej wersji serwisu
    unknownGame: Tej gry nie ma w serwisie. Jej dane są zachowane i trafiają do kopii zapasowych.
    openLog: Otwórz dziennik
    clear: Wyczyść
    cleared: Wyczyszczono. Kopia jest odłożona poniżej.
    undo: Cofnij czyszczenie
    checking: Sprawdzanie kopii…
    retry: Spróbuj ponownie
    asks: 'Ta kopia zastąpi:'
    asksHint: Zastąpione dane zostaną odłożone i będzie można je przywrócić.
    replace: Wczytaj i zastąp
    cancel: Anuluj
    change: '{{what}}: {{from}} → {{to}}'
    restored: Przywrócono.
    differing: 'Wpisy, dla których obecne tabele dają inny wynik: {{number}}. Pozostają takie, jak je zapisano.'
    faults:
      move: '{{title}}: ruch nr {{where}} w asystencie tury, „{{text}}”, nie jest w tym momencie możliwy.'
      armies: '{{title}}: jedna ze stron w asystencie tury ma za dużo formacji ({{text}}).'
      dice: '{{title}}: wpis z {{where}} zawiera rzut, który nie pasuje do tabeli ({{text}}).'
      input: '{{title}}: wpis z {{where}} zawiera wartość, której tabela nie dopuszcza ({{text}}).'
      result: '{{title}}: wpis z {{where}} zawiera wynik, którego nie ma w tabeli ({{text}}).'
      setting: '{{title}}: jedno z ustawień ma wartość, której gra nie dopuszcza ({{text}}).'
      figure: '{{title}}: jedna z tabel zawiera niedozwoloną wartość ({{text}}).'
    older: Czy od zrobienia tej kopii zmieniły się zasady?
    olderHint: Jeśli tak, możesz przyjąć ją bez zmian. Dziennik pozostanie taki, jak go zapisano, a asystent zaproponuje grę od ostatniego poprawnego ruchu.
    asItIs: Przyjmij bez zmian
    turn: tura {{turn}}
    turnOf: tura {{turn}} z {{turns}}
    over: koniec gry
    moves_one: '{{count}} ruch'
    moves_few: '{{count}} ruchy'
    moves_many: '{{count}} ruchów'
    moves_other: '{{count}} ruchu'
    column: kolumna {{number}}
    confirmClear: Wyczyścić wszystkie dane gry „{{title}}”? Kopia zostanie odłożona i będzie można ją przywrócić.
    confirmClearOwn: Wyczyścić zapisaną rozgrywkę w grze {{title}}? Tabele zostaną. Kopia zostanie odłożona i będzie można ją przywrócić.
    confirmNoCopy: Może zabraknąć miejsca na odłożenie kopii. Pobrać kopię zapasową i mimo to wyczyścić grę?
    discarded: Kopia usunięta. Możesz ją odzyskać w tej karcie, dopóki nie zamkniesz karty ani nie usuniesz kolejnej kopii.
    bringBack: Odzyskaj
    copies:
      title: Odłożone dane
      corrupt: Uszkodzone dane
      newer: Dane z nowszej wersji
      replaced: Zastąpione przy wczytywaniu lub przywracaniu
      cleared: Wyczyszczona gra
      deleted: Wpis usunięty z dziennika
      restarted: Zastąpiona nową rozgrywką
      shared: Zapisane przez starszą wersję, tutaj lub w innym serwisie pod tym adresem
      inPlace: Pobierz je, a potem usuń, aby znów można było zapisywać.
      download: Pobierz
      restore: Przywróć
      discard: Usuń
      confirm: Usunąć tę kopię? Jeśli może się przydać, najpierw ją pobierz.
