strings:
  play:
    undo: Cofnij
    redo: Ponów
    undone: 'Cofnięto: {{what}}'
    redone: 'Ponowiono: {{what}}'
    done: Wpis w dzienniku poprawiony.
    withEntry: '{{what}} oraz wpis w dzienniku'
    deeds:
      throw: rzut
      step: zmiana etapu
      move: zmiana tabeli
      split: zachowanie obu walk
      amend: poprawka w dzienniku
    trial: Próba
    use: Użyj w mojej grze
    leave: Wróć do mojej gry
    left: '{{name}} do użycia: {{count}}'
    newTurn: Nowa tura
    close: Gotowe
    copyLink: Kopiuj link
