strings:
  play:
    undo: Annulla
    redo: Ripeti
    undone: 'Annullato: {{what}}'
    redone: 'Ripetuto: {{what}}'
    done: 'Salvato: {{what}}'
    withEntry: '{{what}} e la sua voce nel registro'
    deeds:
      throw: il tiro
      next: il passaggio al prossimo
      step: il cambio di fase
      move: il cambio di tabella
      split: tenere entrambi i combattimenti
      newTarget: il nuovo bersaglio
      newTurn: il nuovo turno
      fill: l’uso della prova
      amend: la correzione del registro
    trial: Prova
    use: Usa nella mia partita
    leave: Torna alla mia partita
    left: '{{name}}: {{left}}'
    newTurn: Nuovo turno
    close: Fatto
    copyLink: Copia link
