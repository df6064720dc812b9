strings:
  storage:
    blocked: This browser blocks saving. You can play on, but it lasts only until you leave this page.
    full: There is no room left to save. You can play on, but make room or download a backup before you leave this page.
    held: The saved data cannot be read, and there is no room to keep it aside. It is left untouched, so new play is not being saved.
    corrupt: Some saved data was damaged. A copy has been kept aside.
    newer: The saved data comes from a newer version of this site. A copy has been kept aside.
    backup: Download a backup
    manage: See saved data
    awake: Keep the screen on
    awakeRefused: This browser will not keep the screen on.
  saved:
    description: Logs, trackers and settings stay in this browser. Download a backup to keep them safe or to take them to another device.
    needsScript: Saved data needs JavaScript.
    import: Import a backup
    importHint: A backup of up to {{limit}} MB is added to what is here. Anything that it replaces is kept aside.
    imported: 'Imported. New log entries: {{added}}.'
    replaced: What it replaced is kept aside below.
    unchanged: Nothing was changed.
    refused:
      too-large: That file is larger than {{limit}} MB.
      unreadable: That file could not be opened.
      not-a-backup: That file is not a Vademecum backup, or it is cut short.
      damaged: That backup is damaged at “{{part}}”.
      newer: That data needs a newer version of this site.
      blocked: This browser blocks saving.
      full: There is no room for that backup. Clear a game or discard a copy first.
      held: First download and discard the unreadable data below.
    games: What is saved
    nothing: Nothing yet.
    log_one: '{{count}} log entry ({{last}})'
    log_other: '{{count}} log entries (latest: {{last}})'
    tracker: A game in the turn tracker
    settings: Settings
    charts: Your own chart figures and counts
    other: Data from another version of this site
    unknownGame: This game is not on this site. Its data is kept, and goes into backups.
    openLog: Open the log
    clear: Clear
    cleared: Cleared. You can undo this until you leave the page.
    undo: Undo
    copies:
      title: Kept aside
      corrupt: Damaged data
      newer: Data from a newer version
      replaced: Replaced by an import
      inPlace: Download it, then discard it so that play is saved again.
      download: Download
      restore: Restore
      discard: Discard
      confirm: Discard this data for good? Download it first if you may want it.
  log:
    empty: No dice on the table yet
    emptyHint: Resolve a combat and it will be here, ready to reopen when someone asks “what did I roll?”
    count_one: '{{count}} entry'
    count_other: '{{count}} entries'
    page: page {{page}} of {{pages}}
    manage: Back up or clear
    real: Real dice
    rolled: Rolled here
    noRoll: No roll
    gone: This table is no longer on the site, so the entry cannot be reopened.
    delete: Delete
    deleted: Deleted
    undo: Undo
    newest: Newest
    newer: Newer
    older: Older
    oldest: Oldest
