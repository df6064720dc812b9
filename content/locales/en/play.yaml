strings:
  play:
    undo: Undo
    redo: Redo
    undone: 'Undone: {{what}}'
    redone: 'Redone: {{what}}'
    done: The log entry is corrected.
    withEntry: '{{what}}, and its log entry'
    deeds:
      throw: the roll
      step: the change of step
      move: the change of table
      split: keeping both combats
      amend: the correction to the log
    trial: Try-out
    use: Use in my game
    leave: Back to my game
    left: '{{name}}: {{count}} left'
    newTurn: New turn
    close: Done
    copyLink: Copy link
