strings:
  pages:
    practice:
      title: Practice
      description: Test yourself on the tables, and see where you slipped.
  search:
    names:
      practice: quiz, training, exercises
  practice:
    needsScript: Practice needs JavaScript. The tables and the worked examples are complete without it.
    table: Table
    intro: Work it out on the chart.
    score: 'Without a slip: {{right}} of {{done}}'
    situation: The situation
    furtherRoll: Second roll
    ask:
      column: Which column do you read?
      lowest: What does each die need?
      highest: What does the highest die need?
      total: What total is needed?
      result: What is the result?
    offTable: Off the table
    automatic: 'Off the table nobody rolls: the result is {{result}}.'
    right: 'Right: {{right}}'
    doubtful: '{{given}} is no slip. The chart gives {{right}}, but that is in doubt.'
    ruling: '{{given}} is no slip: it follows the other reading of the rules. Ours gives {{right}}.'
    wrong: Not {{given}}, but {{right}}
    next: Next situation
    resolver: Open it in the resolver
    unknownTable: This game has no table called “{{table}}”. Choose one above.
    noDeal: No situation that this table can resolve came up.
    failed: This table could not be loaded. Check your connection.
