strings:
  play:
    undo: Undo
    redo: Redo
    undone: 'Undone: {{what}}'
    redone: 'Redone: {{what}}'
    done: 'Saved: {{what}}'
    withEntry: '{{what}}, and its log entry'
    deeds:
      throw: the roll
      next: going on to the next
      step: the change of step
      move: the change of table
      split: keeping both combats
      newTarget: the new target
      newTurn: the new turn
      fill: using the try-out
      amend: the correction to the log
    trial: Try-out
    use: Use in my game
    leave: Back to my game
    left: '{{name}}: {{left}} left'
    newTurn: New turn
    close: Done
    copyLink: Copy link
