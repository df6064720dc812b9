strings:
  resolver:
    column: Colonna
    nextColumn: '{{label}}: con {{more}} in più, la colonna finale sarebbe {{header}}.'
    chances: Probabilità
    chancesEach: Ogni risultato
    chancesOthers: Tutti gli altri
    compare: 'Confronta: {{table}}'
    useThis: Usa questa
    instead: 'Vai a: {{table}}'
    die: Tocca il numero uscito
    dieOfTen: Tocca il numero uscito (0 vale 10)
    dieNumber: Dado {{number}}
    furtherDie: 'Secondo tiro: tocca il numero'
    tens: Dado delle decine
    units: Dado delle unità
    roll: Tira
    automatic: senza tiro
    next: Prossimo combattimento
    net: dado {{by}}
    more: Altro
    steps: Fase
    target: Bersaglio
    newTarget: Nuovo bersaglio
    overspent: '{{name}}: ne usi {{spent}}, ma il limite è {{left}}. Prosegui solo se è giusto.'
    reopened: Viene dal tuo registro. «Usa nella mia partita» corregge quella voce.
    correcting: Così correggi l’ultimo tiro.
    split: No, è un altro
