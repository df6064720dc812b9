strings:
  values:
    roll: Rzut
    natural: Rzut bez modyfikatorów
    doubles: Dublet
    pairs: Wygrane pary
  aspects:
    natural: bez modyfikatorów
    modified: po modyfikacji
    doubles: dublet
    sum: suma oczek
    lowest: najniższa kostka
    highest: najwyższa kostka
    first: pierwsza kostka
    second: druga kostka
    third: trzecia kostka
    number: liczba
    ties: remisy
  steps:
    roll: '{{name}}: rzuć {{dice}}.'
    rollPlain: Rzuć {{dice}}.
    symbolDice_one: '{{count}} kostką'
    symbolDice_few: '{{count}} kostkami'
    symbolDice_many: '{{count}} kostkami'
    symbolDice_other: '{{count}} kostki'
    shown: 'Wypadło: {{faces}}.'
    follow: Teraz rozpatrz wynik „{{code}}”.
    result: To daje wynik „{{result}}”.
    also: Dochodzi wynik „{{result}}”.
    code:
      first: Liczba w wyniku
      second: Druga liczba w wyniku
      third: Trzecia liczba w wyniku
    round:
      down: 'Po zaokrągleniu w dół: {{value}}.'
      up: 'Po zaokrągleniu w górę: {{value}}.'
      nearest: 'Po zaokrągleniu: {{value}}.'
    check:
      passed: Wynik {{roll}} to sukces.
      failed: Wynik {{roll}} to porażka.
    pool:
      'on': '„{{label}}” przy wyniku: {{faces}}.'
      more: '{{label}}: {{value}}, razem {{all}}.'
      never: Żadna ścianka nie liczy się jako „{{label}}”.
    pair:
      one: '{{first}} przeciw {{second}}'
      all: 'Pary: {{pairs}}.'
      ties: 'Remisy wygrywa: {{side}}.'
    value:
      least: najmniejsza z wartości {{terms}}
      greatest: największa z wartości {{terms}}
      limit: 'Po uwzględnieniu limitu: {{value}}.'
    units:
      lot: '{{reason}}: {{from}} liczy się jako {{to}}.'
    call:
      to: Przejdź do tabeli „{{table}}”.
  throws:
    all: Rzuty
    each: Albo dotknij kolejno wyrzuconych kostek
    back: Cofnij ostatnią kostkę
    left_one: została {{count}}
    left_few: zostały {{count}}
    left_many: zostało {{count}}
    left_other: zostało {{count}}
    howManyCount: '{{name}} ({{faces}}): ile wypadło?'
    howManyShow: Na ilu kostkach wypadło {{faces}}?
  procedure:
    title: Krok po kroku
    code: Przy wyniku „{{code}}”
    named: „{{name}}”
    withValue: '{{code}}, gdzie # to {{names}}'
    withValues: '{{code}}, gdzie kolejne znaki # to {{names}}'
    otherwise: 'W przeciwnym razie:'
    roll: Rzuć {{dice}}.
    rollModified: Rzuć {{dice}} i dolicz modyfikatory.
    rollPer: Rzuć {{dice}} tyle razy, ile wynosi „{{per}}”.
    rollPerModified: Rzuć {{dice}} tyle razy, ile wynosi „{{per}}”, i dolicz modyfikatory.
    count: '{{name}}: 1 za każdą kostkę z wynikiem {{faces}}'
    countTotals: '{{name}}: 1 za każdy rzut o sumie {{faces}}'
    unmodified: '{{faces}} bez modyfikatorów'
    always: zawsze przy naturalnym wyniku {{faces}}
    never: nigdy przy naturalnym wyniku {{faces}}
    at-least: co najmniej {{target}}
    at-most: najwyżej {{target}}
    needs: 'Potrzebny wynik: {{need}}'
    harder: liczba w wyniku utrudnia rzut
    pass: 'Sukces: {{result}}.'
    fail: 'Porażka: {{result}}.'
    read: Odczytaj tabelę „{{grid}}”
    columns: 'kolumna: {{what}}'
    rows: 'wiersz: {{what}}'
    pair: Ułóż kostki każdej strony od najwyższej i porównaj je parami. Wygrywa wyższa kostka.
    most: 'Największa liczba porównywanych par: {{most}}.'
    noTies: Remisu nie wygrywa nikt.
    modified: z modyfikatorami
    units: '{{name}}: zsumuj jednostki, każdą z jej własnymi zmianami'
    rounds:
      each: siłę każdej jednostki {{round}}
      alike: jednostki o tych samych zmianach zsumuj, a wynik {{round}}
      total: sumę {{round}}
    least: żadna jednostka nie spada poniżej {{least}}
    call: Rozpatrz tabelę „{{table}}”
    result: 'Wynik: {{result}}.'
    also: 'Dodaj do wyniku: {{result}}.'
