strings:
  pages:
    turn:
      title: Assistente di turno
      description: Tiene il segno nel turno e dice a chi tocca.
  sequence:
    yes: Sì
    no: No
    play:
      simultaneous: simultanea
      alternating: alternata
    erratum: ha un’errata corrige
    playerTurns: Turni dei giocatori
    playerTurn: Turno del giocatore
    optional: facoltativa
    starts: 'comincia: {{side}}'
    turn: Turno {{turn}}
    span: Turni {{from}}–{{to}}
    side:
      first: chi gioca per primo
      second: chi gioca per secondo
      other: l’avversario
    repeat:
      then: '{{before}}, poi {{side}}'
      by-initiative: ogni fazione, in ordine di iniziativa
      at-will: si può ripetere
      times_one: una volta
      times_other: '{{count}} volte'
    when:
      turn: nel turno {{list}}
      turns: nei turni {{list}}
      from: dal turno {{turn}} in poi
      odd: nei turni dispari
      even: nei turni pari
      first: nel primo turno
      last: nell’ultimo turno
      named: nei turni di «{{name}}»
      every_one: ogni turno ({{list}}…)
      every_other: ogni {{count}} turni ({{list}}…)
      months: in {{list}}
      except: tranne {{turns}}
      scenarios: 'solo in: {{list}}'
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
    whole: Diagramma del turno
    phaseEnds: Fine della fase
    again:
      each-side: Si ripete per la fazione successiva
      at-will: Si ripete, se il giocatore vuole
      times_one: Una volta in tutto
      times_other: Si ripete, {{count}} volte in tutto
  turnExample:
    label: Turno di esempio
    open: Apri l’assistente a questo punto
  tracker:
    label: Assistente di turno
    withoutJs: L’assistente richiede JavaScript.
    readSteps: Puoi leggere i passi.
    turn: Turno {{turn}}
    turnOf: Turno {{turn}} di {{turns}}
    upcoming: A seguire
    both: Entrambi i giocatori
    starts: 'A turno. Comincia: {{side}}'
    all: Tutti i giocatori
    during: '{{who}} (giocatore di turno: {{side}})'
    notNow: non in questo turno
    read: Leggi la regola
    resolve: 'Risolvi: {{table}}'
    first: giocatore A
    second: giocatore B
    sides:
      0: Fazione 1
      1: Fazione 2
    formation: Formazione {{numeral}}
    states:
      free: deve agire
      pending: ordine in sospeso
      acting: sta agendo
      done: ha agito
    roll:
      label: 'Tiro per mantenere l’iniziativa:'
      unused: non usato
      spent: usato
    ask:
      initiative: Chi gioca per primo?
      optional: Si gioca «{{phase}}»?
      pick: Quale formazione agisce?
      test: Ha superato il test dell’ordine?
      attack: Attacca?
      reaction: '{{side}}: una formazione attaccata reagisce?'
      reaction-test: Ha superato il test di reazione?
      keep: Tira per mantenere l’iniziativa?
    answers:
      next: Avanti
      endTurn: Termina il turno
      handOver: 'Tocca a: {{side}}'
      again: Ripeti la fase
      activate: 'Attiva: {{formation}}'
      resume: '{{formation}}: ordine in sospeso'
      optional:
        play: Sì
        skip: No, salta la fase
      test:
        no-attack: Sì, e non attacca
        attack: Sì, e attacca
        passed: Superato
        failed: Fallito
      attack:
        no-attack: Non attacca
        attack: Attacca
      reaction:
        next: No, prosegui
      reaction-test:
        passed: Superato
        failed: Fallito
      keep:
        no-roll: Non tira
        kept: Tira e la mantiene
        not-kept: Tira e fallisce
    undo: Annulla
    redo: Ripeti
    undone: 'Annullato: {{what}}'
    redone: 'Ripetuto: {{what}}'
    deeds:
      choice: «{{answer}}» al passo {{step}}
      join: aggiunta di «{{formation}}» ({{side}})
      leave: rimozione di «{{formation}}» ({{side}})
      name: cambio del nome «{{name}}»
      turns: cambio del numero di turni
      turn: passaggio al turno {{turn}}
      scenario: scelta dello scenario
      end: fine della partita
      game: inizio di una nuova partita
    endGame: Termina la partita
    newGame: Nuova partita
    again:
      question: Lasciare questa partita e prepararne una nuova?
      yes: Sì, preparane una nuova
      no: No, resta qui
    over: La partita è finita.
    broken: 'La partita salvata non corrisponde più alla sequenza di gioco. Scelte che si possono ripercorrere: {{played}} su {{all}}. In ogni caso viene conservata per intero.'
    salvage: Riprendi da lì
    trial: Stai provando l’esempio. La tua partita resta intatta.
    leaveTrial: Vai alla mia partita
    setup:
      title: Armate e turni
      plain: Fazioni e turni
      scenario: Scenario
      goTo: Vai all’inizio di un turno
      last: Ultimo turno
      start: Inizia
      done: Torna alla partita
      side: Nome della fazione {{number}}
      name: 'Nome: {{formation}}'
      add: Aggiungi una formazione
      remove: 'Togli: {{formation}}'
      turns: Numero di turni
      noLimit: Nessun limite
      badTurns: Scrivi un numero intero da {{min}} a {{max}}, oppure lascia vuoto.
  paper:
    steps: Il turno
    flow: A chi tocca
    length: Durata della partita
