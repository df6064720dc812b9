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
  tracker:
    label: Asistente de turno
    withoutJs: El asistente necesita JavaScript.
    readSteps: Puedes leer los pasos.
    turn: Turno {{turn}}
    turnOf: Turno {{turn}} de {{turns}}
    upcoming: A continuación
    both: Ambos jugadores
    starts: 'Fase alterna. Empieza: {{side}}'
    first: jugador A
    second: jugador B
    sides:
      0: Bando 1
      1: Bando 2
    formation: Formación {{numeral}}
    states:
      free: por actuar
      pending: orden pendiente
      acting: actuando
      done: ya ha actuado
    roll:
      label: 'Tirada para mantener la iniciativa:'
      unused: sin usar
      spent: gastada
    ask:
      initiative: ¿Quién ha ganado la iniciativa?
      pick: ¿Qué formación actúa?
      test: ¿Ha superado el chequeo de orden?
      attack: ¿Ataca?
      reaction: '{{side}}: ¿reacciona alguna formación atacada?'
      reaction-test: ¿Ha superado el chequeo de reacción?
      keep: ¿Tira para mantener la iniciativa?
    answers:
      next: Siguiente
      endTurn: Terminar el turno
      activate: 'Activar: {{formation}}'
      resume: '{{formation}}: orden pendiente'
      optional:
        play: Sí
        skip: No, saltar la fase
      test:
        no-attack: Sí, y no ataca
        attack: Sí, y ataca
        passed: Superado
        failed: Ha fallado
      attack:
        no-attack: No ataca
        attack: Ataca
      reaction:
        next: No, seguir
      reaction-test:
        passed: Superado
        failed: Ha fallado
      keep:
        no-roll: No tira
        kept: Tira y la mantiene
        not-kept: Tira y falla
    undo: Deshacer
    redo: Rehacer
    undone: 'Deshecho: {{what}}'
    redone: 'Rehecho: {{what}}'
    deeds:
      choice: «{{answer}}» en {{step}}
      join: añadir {{formation}} ({{side}})
      leave: quitar {{formation}} ({{side}})
      name: cambiar el nombre de {{name}}
      turns: cambiar el número de turnos
      end: terminar la partida
      game: empezar una partida nueva
    endGame: Terminar la partida
    newGame: Nueva partida
    again:
      question: ¿Dejar esta partida y preparar una nueva?
      yes: Sí, preparar una nueva
      no: Cancelar
    over: La partida ha terminado.
    broken: 'La partida guardada ya no encaja con la secuencia de juego. Decisiones que se pueden reproducir: {{played}} de {{all}}. Elijas lo que elijas, se conserva entera.'
    salvage: Seguir desde ahí
    trial: Estás probando el ejemplo. Tu partida sigue intacta.
    leaveTrial: Ir a mi partida
    setup:
      title: Ejércitos y turnos
      start: Empezar
      done: Volver a la partida
      side: Nombre del bando {{number}}
      name: 'Nombre: {{formation}}'
      add: Añadir una formación
      remove: 'Quitar: {{formation}}'
      turns: Número de turnos
      noLimit: Sin límite
      badTurns: Escribe un número entero de {{min}} a {{max}}, o déjalo vacío.
  paper:
    steps: El turno
    flow: A quién le toca
