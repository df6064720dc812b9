strings:
  storage:
    blocked: This browser blocks saving. You can play on, but it lasts only until you leave this page.
    full: There is no room left to save. You can play on, but make room or download a backup before you leave this page.
    held: The saved data cannot be read, and there is no room to keep it aside. It is left untouched, so new play is not being saved.
    corrupt: Some saved data was damaged. A copy has been kept aside.
    newer: The saved data comes from a newer version of this site. A copy has been kept aside.
    unsaved: Your play is not being saved
    unread: Some saved data could not be read
    leave: Your latest play is not saved, and will be lost if you leave this page. Leave anyway?
    advice: Back up your saved games
    fragile: This browser may erase your saved games, for instance after a week without a visit. Download a backup, or add this site to your home screen and import the backup there.
    dismiss: Close
    backup: Download a backup
    manage: See saved data
    awake: Keep the screen on
    awakeRefused: This browser will not keep the screen on.
  saved:
    description: Logs, trackers, settings, bookmarks, notes and your own charts stay in this browser. Download a backup to keep them safe or to take them to another device.
    needsScript: Saved data needs JavaScript.
    import: Import a backup
    importHint: A backup of up to {{limit}} MB is added to what is here. Anything that it replaces is kept aside.
    imported: 'Imported. New log entries: {{added}}.'
    replaced: 'What gave way is kept aside below:'
    unchanged: Nothing was changed.
    refused:
      too-large: That file is larger than {{limit}} MB.
      too-many: That file holds more than {{most}} settings, figures and bookmarks.
      offline: The rules to check that backup against could not be loaded.
      unreadable: That file could not be opened.
      not-a-backup: That file is not a Vademecum backup, or it is cut short.
      damaged: That backup is damaged at “{{part}}”.
      newer: That data needs a newer version of this site.
      blocked: This browser blocks saving.
      full: There is no room for that. Download and discard a copy first, or clear a game and discard its copy.
      held: First download and discard the unreadable data below.
    games: What is saved
    nothing: Nothing yet.
    log_one: '{{count}} log entry ({{last}})'
    log_other: '{{count}} log entries (latest: {{last}})'
    target: The hex or unit under attack
    tracker: A game in the turn tracker
    settings: Settings, all at their defaults
    charts: Your own chart figures and counts
    other: Data from another version of this site
    unknownGame: This game is not on this site. Its data is kept, and goes into backups.
    openLog: Open the log
    clear: Clear
    cleared: Cleared. A copy is kept aside below.
    undo: Undo the clearing
    checking: Checking the backup…
    retry: Try again
    asks: 'This backup will replace:'
    asksHint: What gives way is kept aside, and you can restore it.
    replace: Import and replace
    cancel: Cancel
    change: '{{what}}: {{from}} → {{to}}'
    restored: Restored.
    differing: 'Log entries for which today’s tables give another answer: {{number}}. They stay as they were logged.'
    faults:
      move: '{{title}}: move {{where}} in the turn tracker, “{{text}}”, cannot be played there.'
      armies: '{{title}}: a side in the turn tracker has too many formations ({{text}}).'
      dice: '{{title}}: the log entry of {{where}} has dice that do not fit its table ({{text}}).'
      input: '{{title}}: the log entry of {{where}} has a value that its table does not allow ({{text}}).'
      result: '{{title}}: the log entry of {{where}} has a result that its table does not have ({{text}}).'
      setting: '{{title}}: a setting has a value that the game does not allow ({{text}}).'
      figure: '{{title}}: a chart has a figure that it does not allow ({{text}}).'
    older: Have the rules changed since this backup?
    olderHint: If so, you can take it as it stands. The log stays as it was written, and the tracker offers to go on from the last move that fits.
    asItIs: Take it as it stands
    turn: turn {{turn}}
    turnOf: turn {{turn}} of {{turns}}
    over: game over
    moves_one: '{{count}} move'
    moves_other: '{{count}} moves'
    column: column {{number}}
    confirmClear: Clear all that is saved for {{title}}? A copy is kept aside, and you can restore it.
    confirmClearOwn: Clear the saved play of {{title}}? Its charts stay. A copy is kept aside, and you can restore it.
    confirmNoCopy: There may be no room to keep a copy. Download a backup and clear the game anyway?
    discarded: The copy is discarded. This tab can bring it back until you close it or discard another.
    bringBack: Bring it back
    copies:
      title: Kept aside
      corrupt: Damaged data
      newer: Data from a newer version
      replaced: Replaced by an import or a restore
      cleared: Cleared
      deleted: Deleted from the log
      restarted: Replaced by a new game
      shared: Saved by an older version, here or on another site at this address
      inPlace: Download it, then discard it so that play is saved again.
      download: Download
      restore: Restore
      discard: Discard
      confirm: Discard this copy? Download it first if you may want it.
