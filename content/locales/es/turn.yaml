strings:
  pages:
    turn:
      title: Asistente de turno
      description: Lleva la cuenta del turno y dice a quién le toca.
  sequence:
    yes: Sí
    no: No
    play:
      simultaneous: simultánea
      alternating: alterna
    erratum: tiene una errata
    playerTurns: Turnos de jugador
    playerTurn: Turno de jugador
    optional: opcional
    starts: 'empieza: {{side}}'
    turn: Turno {{turn}}
    span: Turnos {{from}}–{{to}}
    side:
      first: el bando que juega primero
      second: el bando que juega segundo
      other: el rival
    repeat:
      then: '{{before}}, luego {{side}}'
      by-initiative: cada bando, por orden de iniciativa
      at-will: se puede repetir
      times_one: una vez
      times_other: '{{count}} veces'
    when:
      turn: en el turno {{list}}
      turns: en los turnos {{list}}
      from: a partir del turno {{turn}}
      odd: en los turnos impares
      even: en los turnos pares
      first: en el primer turno
      last: en el último turno
      named: en los turnos de «{{name}}»
      every_one: cada turno ({{list}}…)
      every_other: cada {{count}} turnos ({{list}}…)
      months: en {{list}}
      except: salvo {{turns}}
      scenarios: 'solo en: {{list}}'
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
    whole: Diagrama del turno
    phaseEnds: Fin de la fase
    again:
      each-side: Se repite para el siguiente bando
      at-will: Se repite si el jugador quiere
      times_one: Una vez en total
      times_other: Se repite, {{count}} veces en total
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
    all: Todos los jugadores
    during: '{{who}} (jugador en turno: {{side}})'
    notNow: este turno no
    read: Leer la regla
    resolve: 'Resolver: {{table}}'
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
      initiative: ¿Quién juega primero?
      optional: ¿Se juega «{{phase}}»?
      pick: ¿Qué formación actúa?
      test: ¿Ha superado el chequeo de orden?
      attack: ¿Ataca?
      reaction: '{{side}}: ¿reacciona alguna formación atacada?'
      reaction-test: ¿Ha superado el chequeo de reacción?
      keep: ¿Tira para mantener la iniciativa?
    answers:
      next: Siguiente
      endTurn: Terminar el turno
      handOver: 'Le toca a: {{side}}'
      again: Repetir la fase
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
      turn: ir al turno {{turn}}
      scenario: elegir el escenario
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
      plain: Bandos y turnos
      scenario: Escenario
      goTo: Ir al principio de un turno
      last: Último turno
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
    length: Duración de la partida
