strings:
  sequence:
    yes: Sí
    no: No
    play:
      simultaneous: simultánea
      alternating: alterna
  flow:
    label: Diagrama de la fase {{phase}}
    test: ¿Supera el chequeo de orden?
    attack: ¿Ataca?
    noGoTo: 'No: {{step}}'
    reaction: Un chequeo de reacción superado deja la orden pendiente.
    keep: Solo el jugador A, una vez por turno.
    kept: 'Éxito: A repite desde {{step}}'
    notKept: Falla o no tira
    resume: 'Orden pendiente: solo {{steps}}.'
    inFull: 'O activación completa: {{steps}}.'
    more: 'Queda alguno: vuelta a {{step}}'
    allDone: Han actuado todos
    turnEnds: Fin del turno
  turnExample:
    label: Turno de ejemplo
    open: Abrir el asistente en este punto
