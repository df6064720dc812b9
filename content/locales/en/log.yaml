strings:
  pages:
    log:
      title: Log
      description: Every roll that you have resolved, ready to reopen.
  search:
    names:
      log: history, past rolls
  log:
    empty: No dice on the table yet
    emptyHint: Resolve a combat and it will be here, ready to reopen when someone asks “what did I roll?”
    count_one: '{{count}} entry'
    count_other: '{{count}} entries'
    page: page {{page}} of {{pages}}
    manage: Back up or clear
    real: Real dice
    rolled: Rolled here
    unfinished: Not finished
    noRoll: No roll
    gone: This table is no longer on the site, so the entry cannot be reopened.
    delete: Delete
    deleted: Deleted
    undo: Undo
    kept: Restore deleted entries ({{number}})
    noCopy: A copy of this entry cannot be kept. Delete it anyway?
    newest: Newest
    newer: Newer
    older: Older
    oldest: Oldest
    column: Column {{header}}
    byTurn: Group by turn
    byDay: Group by day
    noTurn: No date
    csv: Save as CSV
    columns:
      time: Time
      turn: Turn
      moment: State of the game
      table: Table
      inputs: Situation
      column: Column
      dice: Dice
      roller: Who rolled
      result: Result
      marks: Marks
