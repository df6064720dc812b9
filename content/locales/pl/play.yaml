strings:
  play:
    undo: Cofnij
    redo: Ponów
    undone: 'Cofnięto: {{what}}'
    redone: 'Ponowiono: {{what}}'
    done: 'Zapisano: {{what}}'
    withEntry: '{{what}} oraz wpis w dzienniku'
    deeds:
      throw: rzut
      next: przejście dalej
      step: zmiana etapu
      move: zmiana tabeli
      split: zachowanie obu walk
      newTarget: nowy cel
      newTurn: nowa tura
      fill: użycie próby
      amend: poprawka w dzienniku
    trial: Próba
    use: Użyj w mojej grze
    leave: Wróć do mojej gry
    left: '{{name}}: {{left}}'
    newTurn: Nowa tura
    close: Gotowe
    copyLink: Kopiuj link
