strings:
  resolver:
    column: Column
    nextColumn: '{{label}} +{{more}} would make the final column {{header}}.'
    chances: Chances
    chancesEach: Each result
    chancesOthers: All the others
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
    net: die {{by}}
    more: More
    steps: Step
    target: Target
    newTarget: New target
    overspent: '{{name}}: {{spent}} used, only {{left}} left. Go on only if that is right.'
    reopened: From your log. “Use in my game” corrects that entry.
    correcting: This corrects the last roll.
    split: No, it is a new one
