strings:
  resolver:
    column: Column
    nextColumn: '{{label}} +{{more}} would make the final column {{header}}.'
    chances: Chances
    compare: 'Compare: {{table}}'
    useThis: Use this one
    instead: 'Go to: {{table}}'
    die: Tap the face you rolled
    dieOfTen: Tap the face you rolled (0 is 10)
    dieNumber: Die {{number}}
    furtherDie: 'Second roll: tap the face'
    tens: Tens die
    units: Units die
    roll: Roll
    automatic: no roll
    next: Next combat
    undo: Undo
    copyLink: Copy link
    carryOn: Carry on with the same hex
    carriedChange: '{{label}}: goes on as {{to}} (it was {{from}}).'
