strings:
  replay:
    label: Przykład rozgrywki
    reconstructed: Rekonstrukcja mapy
    invented: Wymyślona sytuacja
    losses: 'Straty: {{losses}}'
    whole: Pokaż całą mapę
    inWords: Opis mapy
    map:
      hex: heks {{hex}}
      square: pole {{hex}}
      reduced: strona osłabiona
      removed: poza mapą
      defence: obrona {{defence}}
      noDefence: obrona nieznana
      spent: strona osłabiona
      pinned: znacznik przygwożdżenia
      eliminated: jednostka wyeliminowana
      range: odległość {{range}} ({{unit}})
    activate: 'Nowa aktywacja: {{side}}.'
    unpin: Zdejmuje się znaczniki przygwożdżenia.
    move: '{{unit}}: przechodzi na pole {{hex}}.'
    flip: '{{unit}}: żeton się odwraca.'
    restore: '{{unit}}: żeton wraca na poprzednią stronę.'
    remove: '{{unit}}: schodzi z mapy.'
    withdraw: '{{unit}}: opuszcza mapę.'
    change: '{{unit}}: ma teraz {{figures}}.'
    mark: '{{unit}}: dostaje znacznik „{{marker}}”.'
    unmark: '{{unit}}: traci znacznik „{{marker}}”.'
    point: 'Wskazano: {{at}}.'
    stay:
      pinned: '{{unit}}: nie może się ruszyć, bo jednostka jest przygwożdżona.'
      eliminated: '{{unit}}: tej jednostki nie ma już na mapie.'
      fired: '{{unit}}: nie może się ruszyć po strzale.'
      too-far: '{{unit}}: nie sąsiaduje z heksem, do którego zmierza.'
      inactive: '{{unit}}: nie może się ruszać w aktywacji wroga.'
    range: Odległość {{range}}
    defence: obrona {{defence}}
    standIn: obrona {{defence}} (zastępczo)
    dice: 'Kostki: {{dice}}'
    die: Kostka {{number}}
    declared: Deklaracja strzału
    noShot: Bez strzału
    unfired: '{{unit}} → {{target}}: ten strzał nie padł, więc nie ma rzutu do sprawdzenia.'
    unchanged: '{{target}} pozostaje bez zmian: {{state}}.'
    open: Twoja decyzja
    unrolled: Przed rzutem
    noResult: Brak wyniku
    obstacles:
      firer-gone: Jednostka, która miała strzelać, została wyeliminowana.
      target-gone: Cel został już wyeliminowany.
      no-new-hex: Cel nie wszedł na kolejny heks, więc nie ma nowej okazji do strzału.
      has-fired: Ta jednostka już strzelała w tej aktywacji.
      out-of-range: Cel jest poza zasięgiem.
      off-table: Tabela nie podaje wyniku dla tego strzału.
    asks:
      reach: Arkusz nie mówi, czy ta jednostka strzela tak daleko.
      dice: Tego strzału nie ma w oryginalnym przykładzie. Wybierz wyniki kostek.
      defence: Wynik zależy od obrony strony osłabionej, której arkusz nie podaje. Wpisz ją.
      more: Ten rzut wymaga kostek, których przykład nie podaje. Wybierz ich wyniki.
    reaches_one: '{{unit}}: czy sięga na {{count}} heks?'
    reaches_few: '{{unit}}: czy sięga na {{count}} heksy?'
    reaches_many: '{{unit}}: czy sięga na {{count}} heksów?'
    reaches_other: '{{unit}}: czy sięga na {{count}} heksu?'
    answers:
      'true': Tak
      'false': Nie
    whatIf: A gdyby?
    invite: Zmień wynik na kostce, a gra potoczy się inaczej.
    try: Zmień wynik na kostce i zobacz, co z niego wychodzi.
    follows: Wynik jest ten sam, więc przykład toczy się dalej jak w oryginale.
    stopped: Tu kończy się oryginalny przykład
    leaves: Oryginalny przykład toczy się dalej od wyniku „{{result}}”, więc już tu nie pasuje. Twojego wyniku nie nanosimy na mapę.
    left: Oryginalny przykład nie pasuje już do twoich rzutów, więc mapa zostaje bez zmian.
    changed: To twój własny wariant.
    reset: Wróć do oryginału
    waits: Najpierw odpowiedz na pytanie w kroku „{{step}}”.
    failed: Nie udało się wczytać wariantów, więc widzisz oryginał. Sprawdź połączenie.
    answer: Odpowiedz
    badDice: Link podaje rzut niemożliwy na tych kostkach, więc go pomijamy.
    resolver: Otwórz ten strzał w kalkulatorze
  board:
    between: między {{one}} a {{other}}
    terrain:
      forest: Las
      woods: Zagajnik
      town: Miasteczko
      village: Wieś
      city: Miasto
      fort: Umocnienia
      hill: Wzgórze
      rough: Trudny teren
      mountain: Góry
      swamp: Bagno
      desert: Pustynia
      water: Woda
      river: Rzeka
      stream: Strumień
      ridge: Grzbiet
      wall: Mur
      road: Droga
      track: Ścieżka
      railway: Linia kolejowa
  guided:
    resolver: Otwórz w kalkulatorze
