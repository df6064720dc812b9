strings:
  sequence:
    yes: Sì
    no: No
    play:
      simultaneous: simultanea
      alternating: alternata
  flow:
    label: Diagramma della fase {{phase}}
    test: Test dell’ordine superato?
    attack: Attacca?
    noGoTo: 'No: {{step}}'
    reaction: Una reazione riuscita lascia l’ordine in sospeso.
    keep: Solo il giocatore A, una volta per turno.
    kept: 'Successo: ancora A, da {{step}}'
    notKept: Fallisce o non tira
    resume: 'Ordine in sospeso: solo {{steps}}.'
    inFull: 'O attivazione completa: {{steps}}.'
    more: 'Ne restano: si torna a {{step}}'
    allDone: Hanno agito tutti
    turnEnds: Fine del turno
  turnExample:
    label: Turno di esempio
    open: Apri l’assistente a questo punto
