strings:
  pages:
    turn:
      title: Asystent tury
      description: Pilnuje miejsca w turze i podpowiada, czyja kolej.
  sequence:
    yes: Tak
    no: Nie
    play:
      simultaneous: równocześnie
      alternating: naprzemiennie
    erratum: ma erratę
    playerTurns: Tury graczy
    playerTurn: Tura gracza
    optional: opcjonalnie
    starts: 'zaczyna: {{side}}'
    turn: Tura {{turn}}
    span: Tury {{from}}–{{to}}
    side:
      first: strona grająca pierwsza
      second: strona grająca druga
      other: przeciwnik
    repeat:
      then: '{{before}}, potem {{side}}'
      by-initiative: każda strona, według inicjatywy
      at-will: można powtarzać
      times_one: raz
      times_few: '{{count}} razy'
      times_many: '{{count}} razy'
      times_other: '{{count}} razy'
    when:
      turn: w turze {{list}}
      turns: w turach {{list}}
      from: od tury {{turn}}
      odd: w turach nieparzystych
      even: w turach parzystych
      first: w pierwszej turze
      last: w ostatniej turze
      named: w turach „{{name}}”
      every_one: co turę ({{list}}…)
      every_few: co {{count}} tury ({{list}}…)
      every_many: co {{count}} tur ({{list}}…)
      every_other: co {{count}} tury ({{list}}…)
      months: 'tylko {{list}}'
      except: nie {{turns}}
      scenarios: 'tylko: {{list}}'
  flow:
    label: Schemat fazy {{phase}}
    test: Test rozkazu zdany?
    attack: Czy atakuje?
    noGoTo: 'Nie: {{step}}'
    reaction: Po zdanym teście reakcji rozkaz czeka na wykonanie.
    keep: Tylko gracz A, raz na turę.
    kept: 'Sukces: znów A, od {{step}}'
    notKept: Porażka lub brak rzutu
    resume: 'Oczekujący rozkaz: tylko {{steps}}.'
    inFull: 'Albo pełna aktywacja: {{steps}}.'
    more: 'Coś zostało: powrót do {{step}}'
    allDone: Wszystkie aktywowane
    turnEnds: Koniec tury
    whole: Schemat tury
    phaseEnds: Koniec fazy
    again:
      each-side: Od nowa dla następnej strony
      at-will: Od nowa, jeśli gracz chce
      times_one: Tylko raz
      times_few: Od nowa, łącznie {{count}} razy
      times_many: Od nowa, łącznie {{count}} razy
      times_other: Od nowa, łącznie {{count}} razy
  turnExample:
    label: Przykładowa tura
    open: Otwórz asystenta w tym miejscu
  tracker:
    label: Asystent tury
    withoutJs: Asystent wymaga JavaScriptu.
    readSteps: Możesz przeczytać opis kroków.
    turn: Tura {{turn}}
    turnOf: Tura {{turn}} z {{turns}}
    upcoming: Potem
    both: Obaj gracze
    starts: 'Na zmianę. Zaczyna: {{side}}'
    all: Wszyscy gracze
    during: '{{who}} (gracz aktywny: {{side}})'
    notNow: nie w tej turze
    read: Przeczytaj zasadę
    resolve: 'Rozstrzygnij: {{table}}'
    first: gracz A
    second: gracz B
    sides:
      0: Strona 1
      1: Strona 2
    formation: Formacja {{numeral}}
    states:
      free: przed aktywacją
      pending: rozkaz czeka
      acting: działa teraz
      done: po aktywacji
    roll:
      label: 'Rzut na utrzymanie inicjatywy:'
      unused: niezużyty
      spent: zużyty
    ask:
      initiative: Kto zaczyna?
      optional: Rozegrać fazę „{{phase}}”?
      pick: Która formacja działa?
      test: Czy test rozkazu został zdany?
      attack: Czy atakuje?
      reaction: '{{side}}: czy zaatakowana formacja reaguje?'
      reaction-test: Czy test reakcji został zdany?
      keep: Rzut na utrzymanie inicjatywy?
    answers:
      next: Dalej
      endTurn: Zakończ turę
      handOver: 'Teraz: {{side}}'
      again: Powtórz fazę
      activate: 'Aktywuj: {{formation}}'
      resume: '{{formation}}: oczekujący rozkaz'
      optional:
        play: Tak
        skip: Nie, pomiń fazę
      test:
        no-attack: Zdany, bez ataku
        attack: Zdany, atakuje
        passed: Zdany
        failed: Niezdany
      attack:
        no-attack: Bez ataku
        attack: Atakuje
      reaction:
        next: Nie, dalej
      reaction-test:
        passed: Zdany
        failed: Niezdany
      keep:
        no-roll: Bez rzutu
        kept: Rzut udany
        not-kept: Rzut nieudany
    undo: Cofnij
    redo: Ponów
    undone: 'Cofnięto: {{what}}'
    redone: 'Ponowiono: {{what}}'
    deeds:
      choice: „{{answer}}” w kroku {{step}}
      join: dodanie formacji „{{formation}}” ({{side}})
      leave: usunięcie formacji „{{formation}}” ({{side}})
      name: zmiana nazwy „{{name}}”
      turns: zmiana liczby tur
      turn: przejście do tury {{turn}}
      scenario: wybór scenariusza
      end: zakończenie gry
      game: rozpoczęcie nowej gry
    endGame: Zakończ grę
    newGame: Nowa gra
    again:
      question: Odłożyć tę grę i przygotować nową?
      yes: Tak, przygotuj nową grę
      no: Anuluj
    over: Koniec gry.
    broken: 'Zapisana gra nie pasuje już do przebiegu tury. Decyzje, które da się odtworzyć: {{played}} z {{all}}. Cokolwiek wybierzesz, zapis zostanie zachowany w całości.'
    salvage: Graj od tego miejsca
    trial: Wypróbowujesz przykład. Twoja gra pozostaje nietknięta.
    leaveTrial: Przejdź do mojej gry
    setup:
      title: Armie i tury
      plain: Strony i tury
      scenario: Scenariusz
      goTo: Przejdź na początek tury
      last: Ostatnia tura
      start: Rozpocznij
      done: Wróć do gry
      side: Nazwa strony {{number}}
      name: 'Nazwa: {{formation}}'
      add: Dodaj formację
      remove: 'Usuń: {{formation}}'
      turns: Liczba tur
      noLimit: Bez limitu
      badTurns: Wpisz liczbę całkowitą od {{min}} do {{max}} albo zostaw pole puste.
  paper:
    steps: Przebieg tury
    flow: Czyja kolej
    length: Długość gry
