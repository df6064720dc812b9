strings:
  play:
    undo: Annulla
    redo: Ripeti
    undone: 'Annullato: {{what}}'
    redone: 'Ripetuto: {{what}}'
    done: Voce del registro corretta.
    withEntry: '{{what}} e la sua voce nel registro'
    deeds:
      throw: il tiro
      step: il cambio di fase
      move: il cambio di tabella
      split: tenere entrambi i combattimenti
      amend: la correzione del registro
    trial: Prova
    use: Usa nella mia partita
    leave: Torna alla mia partita
    left_one: '{{name}}: ne resta {{count}}'
    left_other: '{{name}}: ne restano {{count}}'
    newTurn: Nuovo turno
    close: Fatto
    copyLink: Copia link
