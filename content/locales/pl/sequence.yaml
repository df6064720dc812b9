strings:
  sequence:
    yes: Tak
    no: Nie
    play:
      simultaneous: równocześnie
      alternating: naprzemiennie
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
  turnExample:
    label: Przykładowa tura
    open: Otwórz asystenta w tym miejscu
