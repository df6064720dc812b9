strings:
  resolver:
    column: Colonna
    nextColumn: '{{label}}: con {{more}} in più, la colonna finale sarebbe {{header}}.'
    chances: Probabilità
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
    undo: Annulla
    copyLink: Copia link
    carryOn: Continua con lo stesso esagono
    carriedChange: '{{label}}: diventa {{to}} (era {{from}}).'
