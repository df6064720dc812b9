strings:
  storage:
    blocked: Ta przeglądarka blokuje zapis. Możesz grać dalej, ale zmiany przepadną po opuszczeniu strony.
    full: Brak miejsca na zapis. Możesz grać dalej, ale przed opuszczeniem strony zwolnij miejsce lub pobierz kopię zapasową.
    held: Zapisanych danych nie da się odczytać i brak miejsca, by je odłożyć. Pozostają nietknięte, więc bieżąca gra nie jest zapisywana.
    corrupt: Część zapisanych danych była uszkodzona. Ich kopia została odłożona.
    newer: Zapisane dane pochodzą z nowszej wersji serwisu. Ich kopia została odłożona.
    backup: Pobierz kopię zapasową
    manage: Zobacz zapisane dane
    awake: Nie wygaszaj ekranu
    awakeRefused: Ta przeglądarka nie pozwala wyłączyć wygaszania ekranu.
  saved:
    description: Dzienniki, rozgrywki i ustawienia zostają w tej przeglądarce. Pobierz kopię zapasową, aby je zabezpieczyć lub przenieść na inne urządzenie.
    needsScript: Zapisane dane wymagają JavaScriptu.
    import: Wczytaj kopię zapasową
    importHint: Kopia (do {{limit}} MB) jest dołączana do obecnych danych. To, co zastąpi, zostanie odłożone.
    imported: 'Kopia wczytana. Nowe wpisy w dzienniku: {{added}}.'
    replaced: Zastąpione dane są odłożone poniżej.
    unchanged: Niczego nie zmieniono.
    refused:
      too-large: Plik jest większy niż {{limit}} MB.
      unreadable: Nie udało się otworzyć pliku.
      not-a-backup: Ten plik nie jest kopią zapasową Vademecum albo jest niekompletny.
      damaged: Kopia jest uszkodzona w miejscu „{{part}}”.
      newer: Te dane wymagają nowszej wersji serwisu.
      blocked: Ta przeglądarka blokuje zapis.
      full: Brak miejsca na tę kopię. Najpierw wyczyść którąś grę lub usuń odłożone dane.
      held: Najpierw pobierz i usuń nieczytelne dane poniżej.
    games: Co jest zapisane
    nothing: Jeszcze nic.
    log_one: '{{count}} wpis w dzienniku ({{last}})'
    log_few: '{{count}} wpisy w dzienniku (ostatni: {{last}})'
    log_many: '{{count}} wpisów w dzienniku (ostatni: {{last}})'
    log_other: '{{count}} wpisu w dzienniku (ostatni: {{last}})'
    tracker: Rozgrywka w asystencie tury
    settings: Ustawienia
    charts: Twoje liczby i liczniki z tabel
    other: Dane z innej wersji serwisu
    unknownGame: Tej gry nie ma w serwisie. Jej dane są zachowane i trafiają do kopii zapasowych.
    openLog: Otwórz dziennik
    clear: Wyczyść
    cleared: Wyczyszczono. Możesz to cofnąć, dopóki nie opuścisz strony.
    undo: Cofnij
    copies:
      title: Odłożone dane
      corrupt: Uszkodzone dane
      newer: Dane z nowszej wersji
      replaced: Zastąpione przy wczytywaniu kopii
      inPlace: Pobierz je, a potem usuń, aby znów można było zapisywać.
      download: Pobierz
      restore: Przywróć
      discard: Usuń
      confirm: Usunąć te dane na zawsze? Jeśli mogą się przydać, najpierw je pobierz.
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
    noRoll: Bez rzutu
    gone: Tej tabeli nie ma już w serwisie, więc wpisu nie da się otworzyć.
    delete: Usuń
    deleted: Usunięto
    undo: Cofnij
    newest: Najnowsze
    newer: Nowsze
    older: Starsze
    oldest: Najstarsze
